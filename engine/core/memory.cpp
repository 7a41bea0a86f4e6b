#include "engine/core/memory.h"

#include <fstream>
#include <string>
#include <string_view>

namespace tabscope {
namespace {

/// The number after `label` in one of Linux's status files, or its first word if there is no label.
/// Elsewhere these files do not exist, and nothing is known.
std::optional<double> numberIn(const char* path, std::string_view label = {}) {
    std::ifstream file(path);
    for (std::string word; !label.empty() && file >> word && word != label;) {
    }
    double number = 0;
    return file >> number ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<double> availableMemory() {
    const std::optional<double> kibibytes = numberIn("/proc/meminfo", "MemAvailable:");
    if (!kibibytes) {
        return std::nullopt;
    }
    double bytes = *kibibytes * 1024;
    if (const auto containerLimit = numberIn("/sys/fs/cgroup/memory.max")) {
        bytes = std::min(bytes, *containerLimit - numberIn("/sys/fs/cgroup/memory.stat", "anon").value_or(0));
    }
    if (const auto addressLimit = numberIn("/proc/self/limits", "space")) {
        bytes = std::min(bytes, *addressLimit - 1024 * numberIn("/proc/self/status", "VmSize:").value_or(0));
    }
    return bytes;
}

} // namespace tabscope
