#include "engine/table/column_names.h"

#include "engine/table/values/text.h"

#include <map>
#include <set>

namespace tabscope {
namespace {

constexpr std::string_view madeUpPrefix = "column ";

std::string onOneLine(std::string_view text) {
    std::string name;
    for (const char c : trimmed(text)) {
        if (c != '\n' && c != '\r') {
            name += c;
        } else if (!name.ends_with(' ')) {
            name += ' ';
        }
    }
    return name;
}

} // namespace

std::vector<std::string> distinctNames(std::span<const std::string> header, std::vector<Message>& warnings) {
    std::vector<std::string> names(header.size());
    std::ranges::transform(header, names.begin(), onOneLine);
    std::set<std::string> taken(names.begin(), names.end());
    std::map<std::string, int> uses;
    bool warned = false;
    for (std::size_t index = 0; index < names.size(); ++index) {
        std::string& name = names[index];
        const bool repeated = !name.empty() && ++uses[name] > 1;
        if (!name.empty() && !repeated) {
            continue;
        }
        const std::string stem = repeated ? name : std::string(madeUpPrefix) + std::to_string(index + 1);
        int copy = repeated ? uses[name] - 1 : 1;
        for (name = stem; !taken.insert(name).second;) {
            name = stem + " (" + std::to_string(++copy) + ")";
        }
        if (repeated && !warned) {
            warned = true;
            warnings.push_back(
                Message::tr("The header repeats the name “%1”, so the repeat is called “%2”.").with(stem, name));
        }
    }
    return names;
}

bool isMadeUpName(std::string_view name) {
    return name.starts_with(madeUpPrefix) && std::ranges::all_of(name.substr(madeUpPrefix.size()), isDigit);
}

std::vector<std::string> avoidClashes(std::vector<std::string> names, std::span<const std::string> fixed) {
    const std::set<std::string> reserved(fixed.begin(), fixed.end());
    std::set<std::string> taken(names.begin(), names.end());
    taken.insert(fixed.begin(), fixed.end());
    for (std::string& name : names) {
        if (reserved.contains(name)) {
            while (!taken.insert(name).second) {
                name += "_input";
            }
        }
    }
    return names;
}

} // namespace tabscope
