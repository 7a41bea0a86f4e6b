#include "engine/features/other_spellings.h"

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
        if (!text.empty() && std::ranges::all_of(text, isDigit)) {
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

} // namespace tabscope
