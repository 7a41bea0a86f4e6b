#include "engine/table/checks/level_aliases.h"

#include "engine/table/checks/class_labels.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

bool isAllDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// The same for 00666, 666 and 666.0.
std::string aliasKey(std::string_view text) {
    std::string key = levelKey(text);
    if (const std::size_t mark = key.find('.'); mark != std::string::npos && mark + 1 < key.size() &&
                                                key.find_first_not_of('0', mark + 1) == std::string::npos &&
                                                isAllDigits(key.substr(0, mark))) {
        key.resize(mark);
    }
    return isAllDigits(key) ? key.substr(std::min(key.find_first_not_of('0'), key.size() - 1)) : key;
}

} // namespace

LevelAliases::LevelAliases(std::span<const std::string> levels) {
    for (const std::string& level : levels) {
        if (const std::string key = aliasKey(level); isAllDigits(key) && !levels_.emplace(key, level).second) {
            levels_[key].clear();
        }
    }
    addTruths(levels);
    std::erase_if(levels_, [](const auto& entry) { return entry.second.empty(); });
}

void LevelAliases::addTruths(std::span<const std::string> levels) {
    std::array<std::vector<std::string>, 2> byTruth;
    bool hasOtherCodes = false; // Beside 2 or "S", 1 and "N" are codes and not answers.
    for (const std::string& level : levels) {
        if (const std::optional<bool> truth = yesOrNo(level)) {
            byTruth.at(*truth ? 1 : 0).push_back(level);
        } else {
            hasOtherCodes = hasOtherCodes || level.size() == 1 || isAllDigits(level);
        }
    }
    if (hasOtherCodes || byTruth[0].size() != 1 || byTruth[1].size() != 1) {
        return;
    }
    for (const bool truth : {false, true}) {
        for (const std::string_view word : wordsFor(truth)) {
            levels_.emplace(word, byTruth.at(truth ? 1 : 0).front());
        }
    }
}

std::optional<std::string> LevelAliases::find(std::string_view text) const {
    const auto found = levels_.empty() ? levels_.end() : levels_.find(aliasKey(text));
    return found == levels_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace tabscope
