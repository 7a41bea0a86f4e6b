#include "engine/features/other_spellings.h"

#include "engine/table/checks/class_labels.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <array>
#include <charconv>
#include <cmath>

namespace tabscope {
namespace {

/// Spreadsheets write numbers from this size on with an exponent.
constexpr double leastLongCode = 1e11;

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

/// 2.00471E+12
std::string asSpreadsheetsRound(double code) {
    constexpr int digits = 6;
    std::array<char, 32> buffer{};
    std::string text(buffer.data(),
                     std::to_chars(buffer.begin(), buffer.end(), code, std::chars_format::general, digits).ptr);
    std::ranges::replace(text, 'e', 'E');
    return text;
}

} // namespace

std::set<std::string> usualSpellings(std::span<const std::string> texts) {
    UErrorCode status = U_ZERO_ERROR;
    const std::array forms{icu::Normalizer2::getNFCInstance(status), icu::Normalizer2::getNFDInstance(status)};
    const icu::Locale& locale = icu::Locale::getRoot();
    std::set<std::string> spellings(texts.begin(), texts.end());
    for (const std::string& text : texts) {
        std::array<icu::UnicodeString, 4> cases;
        cases.fill(icu::UnicodeString::fromUTF8(text));
        cases[1].toLower(locale);
        cases[2].toUpper(locale);
        cases[3].toTitle(nullptr, locale);
        for (const icu::UnicodeString& cased : cases) {
            for (const icu::Normalizer2* form : forms) {
                std::string spelling;
                spellings.insert(form->normalize(cased, status).toUTF8String(spelling));
            }
        }
        if (isAllDigits(text)) {
            spellings.insert(text + ".0");
            spellings.insert(asSpreadsheetsRound(parseNumber(text, DecimalMark::Point)));
        }
    }
    return spellings;
}

void LongCodes::add(double value, std::string spelling) {
    if (value >= leastLongCode && value == std::floor(value)) {
        codes_.emplace(value, std::move(spelling));
    }
}

std::optional<Respelling> LongCodes::restore(std::string_view text) const {
    const std::size_t exponent = empty() ? std::string_view::npos : text.find_first_of("Ee");
    if (exponent == std::string_view::npos) {
        return std::nullopt;
    }
    const bool hasComma = text.find(',') != std::string_view::npos;
    const double value = parseNumber(text, hasComma ? DecimalMark::Comma : DecimalMark::Point);
    if (std::isnan(value) || value < leastLongCode) {
        return std::nullopt;
    }
    const auto digits = static_cast<double>(std::ranges::count_if(text.substr(0, exponent), isDigit));
    const double rounding = std::pow(10.0, std::floor(std::log10(value)) + 1 - digits) / 2;
    const auto first = codes_.lower_bound(value - rounding);
    const auto end = codes_.upper_bound(value + rounding);
    if (first == end) {
        return std::nullopt;
    }
    return Respelling{std::next(first) == end ? first->second : ""};
}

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
