#include "engine/table/checks/class_labels.h"

#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <array>

namespace tabscope {
namespace {

bool isNegationOf(const std::string& key, const std::string& plain) {
    static constexpr auto prefixes = std::to_array<std::string_view>({"not", "non", "no", "didnot", "非", "未"});
    if (!key.ends_with(plain)) {
        return false;
    }
    std::string prefix = key.substr(0, key.size() - plain.size());
    std::erase_if(prefix, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    return isAmong(prefix, prefixes);
}

enum class Slip { None, Swapped, Doubled, Other };

/// How one typing mistake would turn `meant` into `typed`. Digits and signs carry meaning, so only letters can slip.
Slip slipBetween(std::string_view typed, std::string_view meant) {
    char before = 0;
    while (!typed.empty() && !meant.empty() && typed.front() == meant.front()) {
        before = typed.front();
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    if (!std::ranges::all_of(typed, isLetter) || !std::ranges::all_of(meant, isLetter)) {
        return Slip::None;
    }
    if (typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0]) {
        return Slip::Swapped;
    }
    if (typed.size() > 1 || meant.size() > 1 || typed == meant) {
        return Slip::None;
    }
    return meant.empty() && typed[0] == before ? Slip::Doubled : Slip::Other;
}

/// Words, unlike codes such as "PSP", "AA" or "stage II", where one letter makes another class.
bool isMadeOfWords(std::string_view label) {
    constexpr std::size_t shortestWord = 3;
    constexpr std::size_t longestAbbreviation = 4;
    const std::string_view last = label.substr(label.find_last_of(" _-") + 1);
    const bool hasLowerCase = std::ranges::any_of(last, [](char c) { return c >= 'a' && c <= 'z'; });
    const bool isRomanNumeral = folded(last).find_first_not_of("ivx") == std::string::npos;
    return last.size() >= shortestWord && (hasLowerCase || last.size() > longestAbbreviation) && !isRomanNumeral;
}

bool isTypoOf(std::string_view typed, std::string_view meant) {
    constexpr std::size_t shortestDistinctiveWord = 5; // "Bat" is no typo of "cat".
    const Slip slip = slipBetween(levelKey(typed), levelKey(meant));
    if (slip == Slip::None) {
        return false;
    }
    if (yesOrNo(meant) && meant.size() > 1) {
        return true;
    }
    return isMadeOfWords(meant) && (slip != Slip::Other || meant.size() >= shortestDistinctiveWord);
}

/// The one frequent level of which `level` is a typo, if there is exactly one.
std::optional<int> levelMeant(const Column& labels, int level) {
    constexpr int leastRatio = 20;
    std::optional<int> meant;
    for (int other = 0; other < labels.levelCount(); ++other) {
        if (labels.levelRows(other) / leastRatio >= labels.levelRows(level) &&
            isTypoOf(labels.levelName(level), labels.levelName(other))) {
            if (meant) {
                return std::nullopt;
            }
            meant = other;
        }
    }
    return meant;
}

/// If all levels that stand for themselves say yes or no, each comes to stand for the commonest that says the same.
void mergeYesAndNo(const Column& labels, std::vector<int>& meant) {
    std::array<int, 2> commonest{-1, -1};
    for (const int level : meant) {
        const std::optional<bool> answer = yesOrNo(labels.levelName(level));
        if (!answer) {
            return;
        }
        int& best = commonest.at(*answer ? 1 : 0);
        best = best < 0 || labels.levelRows(level) > labels.levelRows(best) ? level : best;
    }
    if (commonest[0] >= 0 && commonest[1] >= 0) {
        for (int& level : meant) {
            level = commonest.at(*yesOrNo(labels.levelName(level)) ? 1 : 0);
        }
    }
}

} // namespace

std::span<const std::string_view> wordsFor(bool answer) {
    static constexpr auto yes =
        std::to_array<std::string_view>({"yes", "y", "true", "t", "1", "on", "ja", "oui", "si", "sí", "sim", "wahr",
                                         "vrai", "verdadero", "はい", "有", "あり", "是"});
    static constexpr auto no =
        std::to_array<std::string_view>({"no", "n", "false", "f", "0", "off", "nein", "nee", "non", "não", "falsch",
                                         "faux", "falso", "いいえ", "無", "なし", "否"});
    return answer ? yes : std::span<const std::string_view>(no);
}

std::optional<bool> yesOrNo(std::string_view label) {
    const std::string key = levelKey(label);
    if (isAmong(key, wordsFor(true))) {
        return true;
    }
    return isAmong(key, wordsFor(false)) ? std::optional(false) : std::nullopt;
}

std::optional<int> findSameAnswer(std::string_view label, std::span<const std::string> classes) {
    if (classes.size() != 2 || !yesOrNo(classes[0]) || yesOrNo(classes[1]) != !*yesOrNo(classes[0]) ||
        !yesOrNo(label)) {
        return std::nullopt;
    }
    return yesOrNo(label) == yesOrNo(classes[0]) ? 0 : 1;
}

std::optional<int> whichIsYes(std::string_view first, std::string_view second) {
    static constexpr auto pairs = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"1", "-1"}, {"positive", "negative"}, {"pos", "neg"}, {"present", "absent"}, {"陽性", "陰性"}});
    const auto isPair = [](const std::string& yes, const std::string& no) {
        const std::pair<std::string_view, std::string_view> both(yes, no);
        return (yesOrNo(yes) == true && yesOrNo(no) == false) || isNegationOf(no, yes) ||
               std::ranges::find(pairs, both) != pairs.end();
    };
    if (isPair(levelKey(first), levelKey(second))) {
        return 0;
    }
    return isPair(levelKey(second), levelKey(first)) ? std::optional(1) : std::nullopt;
}

std::vector<Misspelling> findMisspellings(const Column& labels) {
    constexpr int mostLevels = 200;
    if (labels.levelCount() > mostLevels) {
        return {};
    }
    std::vector<int> meant = allRows(labels.levelCount());
    for (int& level : meant) {
        level = levelMeant(labels, level).value_or(level);
    }
    mergeYesAndNo(labels, meant);
    std::vector<Misspelling> found;
    for (int level = 0; level < labels.levelCount(); ++level) {
        if (meant[level] != level) {
            found.push_back({level, meant[meant[level]]});
        }
    }
    return found;
}

} // namespace tabscope
