#include "engine/table/values/spellings.h"

#include "engine/table/values/text.h"

#include <array>

namespace tabscope {
namespace {

constexpr auto certainGaps = std::to_array<std::string_view>(
    {"n/a",     "nan",     "null",  "?",     "<na>",   "#n/a",   "#na",     "n.a.",    "\\n",    "(null)", "<null>",
     "(blank)", "#div/0!", "#ref!", "#num!", "#name?", "#null!", "#value!", "#spill!", "#calc!", "-nan",   "#nv"});
constexpr auto dashGaps =
    std::to_array<std::string_view>({"-", "--", "---", ".", "..", "...", "—", "–", "―", "−", "ー"});
/// What databases and .NET write for "no date".
constexpr auto zeroDates = std::to_array<std::string_view>(
    {"0000-00-00", "0001-01-01", "00.00.0000", "01.01.0001", "00/00/0000", "01/01/0001"});
constexpr auto wordGaps = std::to_array<std::string_view>(
    {"none", "nil",           "missing",        "unknown", "undefined", "nat",   "n.a",  "n/d", "nd",          "n.d.",
     "k.a.", "not available", "not applicable", "no data", "blank",     "empty", "??",   "???", "欠損",        "不明",
     "なし", "<lod",          "< lod",          "<loq",    "< loq",     "<dl",   "<mdl", "bdl", "not detected"});

/// "1.50" as "1.5" and "+2,0" as "2". Anything but a plain decimal number stays as it is.
std::string withoutIdleDigits(std::string text) {
    const std::size_t start = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::size_t mark = std::min(text.find_first_not_of("0123456789", start), text.size());
    if (mark == start) {
        return text;
    }
    if (mark < text.size()) {
        const std::string_view fraction = std::string_view(text).substr(mark + 1);
        const bool isMark = text[mark] == '.' || (text[mark] == ',' && fraction.size() != 3);
        if (!isMark || fraction.empty() || !std::ranges::all_of(fraction, isDigit)) {
            return text;
        }
        text[mark] = '.';
        const std::size_t last = text.find_last_not_of('0');
        text.resize(last == mark ? mark : last + 1);
    }
    return text.starts_with('+') ? text.substr(1) : text;
}

} // namespace

GapSpelling gapSpelling(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) {
        return GapSpelling::Certain;
    }
    if (text.size() >= 10 && text.front() == '0' && isAmong(text.substr(0, 10), zeroDates)) {
        return GapSpelling::Word;
    }
    if (text.size() > 15 || isDigit(text.front()) || isDigit(text.back())) {
        return GapSpelling::None;
    }
    if (text == "Na" || text == "Nan") { // Sodium, and a name.
        return GapSpelling::Word;
    }
    const std::string key = folded(text);
    if (key == "na") {
        return GapSpelling::Code;
    }
    if (isAmong(key, certainGaps)) {
        return GapSpelling::Certain;
    }
    if (isAmong(key, dashGaps)) {
        return GapSpelling::Dash;
    }
    return isAmong(key, wordGaps) ? GapSpelling::Word : GapSpelling::None;
}

std::vector<std::string> gapsAmongLabels() {
    std::vector<std::string> spellings{"", "na"};
    spellings.insert(spellings.end(), certainGaps.begin(), certainGaps.end());
    spellings.insert(spellings.end(), dashGaps.begin(), dashGaps.end());
    return spellings;
}

std::vector<std::string> furtherGapsAmongNumbers() {
    return {wordGaps.begin(), wordGaps.end()};
}

bool isDash(std::string_view text) {
    text = trimmed(text);
    return !text.starts_with('.') && isAmong(text, dashGaps);
}

std::string_view withoutFormulaGuard(std::string_view text) {
    if (text.size() < 2 || text.front() != '\'' || text.back() == '\'') {
        return text;
    }
    const std::string_view rest = text.substr(1);
    const std::string start = narrowed(trimmed(rest).substr(0, 3));
    const bool guarded = rest.front() == '\t' || rest.front() == '\r' || start.find_first_of("=@+-") == 0;
    return guarded ? rest : text;
}

bool startsLikeLimit(std::string_view text) {
    static constexpr auto signs = std::to_array<std::string_view>({"<", ">", "≤", "≥", "＜", "＞"});
    const auto starts = [&](std::string_view sign) { return text.starts_with(sign); };
    return std::ranges::any_of(signs, starts) && (isDigit(text.back()) || gapSpelling(text) == GapSpelling::Word);
}

std::string levelKey(std::string_view text) {
    std::string key = folded(withoutFormulaGuard(text));
    if (key.size() > 2 && key.ends_with('.') && !key.ends_with("..")) {
        key.pop_back();
    }
    return withoutIdleDigits(std::move(key));
}

void LabelIndex::add(const std::string& label, int number) {
    exact_.emplace(label, number);
    byKey_.emplace(levelKey(label), number);
}

int LabelIndex::find(std::string_view text) const {
    if (const auto found = exact_.find(trimmed(text)); found != exact_.end()) {
        return found->second;
    }
    if (const auto found = byKey_.find(levelKey(text)); found != byKey_.end()) {
        return found->second;
    }
    return gapSpelling(text) > GapSpelling::Word ? gap : unknown;
}

} // namespace tabscope
