#include "engine/kernels/isa.h"

#include "engine/kernels/targets.h"

#include <hwy/targets.h>

namespace tabscope::kernels {
namespace {

const std::vector<std::int64_t>& targets() {
    static const std::vector<std::int64_t> supported = hwy::SupportedAndGeneratedTargets();
    return supported;
}

} // namespace

std::vector<std::string> instructionSets() {
    std::vector<std::string> names;
    for (const std::int64_t target : targets()) {
        names.emplace_back(hwy::TargetName(target));
    }
    return names;
}

void useInstructionSet(const std::string& name) {
    std::int64_t chosen = 0;
    for (const std::int64_t target : targets()) {
        if (name == hwy::TargetName(target)) {
            chosen = target;
        }
    }
    hwy::SetSupportedTargetsForTest(chosen);
}

} // namespace tabscope::kernels
