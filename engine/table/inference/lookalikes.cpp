#include "engine/table/inference/lookalikes.h"

#include "engine/table/values/dates.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <array>
#include <bitset>
#include <cmath>

namespace tabscope {
namespace {

/// What a spreadsheet shows of a long number: up to six digits and an exponent.
bool isRoundedNumber(std::string_view text) {
    const std::size_t exponent = text.find("E+");
    return exponent <= 7 && exponent + 4 == text.size() && (exponent == 1 || text[1] == '.' || text[1] == ',');
}

/// The 10 of 3.10. Empty for any other kind of cell.
std::string_view minorPartOf(std::string_view text) {
    const std::size_t mark = text.find_first_not_of("0123456789");
    if (mark == 0 || mark == std::string_view::npos || (text[mark] != '.' && text[mark] != ',')) {
        return {};
    }
    return std::ranges::all_of(text.substr(mark + 1), isDigit) ? text.substr(mark + 1) : std::string_view();
}

/// 3.10 and 3.20, but not 3.0 or 3.00.
bool endsInTens(std::string_view text) {
    return text.size() >= 4 && text.back() == '0' && text[text.size() - 2] != '0' && minorPartOf(text).size() == 2;
}

bool isNamedLikeVersions(const ColumnFacts& column) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"version", " ver ", "release", "firmware", "revision", "clause", "section", "chapter", "バージョン", "版"});
    return column.isNamedWith(words);
}

} // namespace

bool areCodes(const NumberEvidence& numbers) {
    if (numbers.plainDigits < 0.95 * numbers.count()) {
        return false;
    }
    const int zeros = numbers.leadingZero.count;
    return numbers.longDigits > numbers.count() / 2 ||
           (zeros > 0 && (zeros >= 0.01 * numbers.count() || numbers.fewestDigits == numbers.mostDigits));
}

bool areRoundedCodes(const ColumnFacts& column, const NumberEvidence& numbers) {
    static constexpr auto words = std::to_array<std::string_view>(
        {" id ",  " no ",  " nr ", " num ", "number", "nummer", "code",  " key ",  " ref ",    "card", "phone",
         " ean ", " upc ", "gtin", "iban",  "imei",   "isbn",   " sku ", "serial", "tracking", "番号", "コード"});
    const Tally& values = numbers.certain;
    if (values.count == 0 || values.min <= 0 || values.max < 1e11 || values.max > 1e30) {
        return false;
    }
    int rounded = 0;
    for (int row = 0; row < column.cells.size(); ++row) {
        rounded += isRoundedNumber(column.cells[row]) ? 1 : 0;
    }
    // Large amounts are saved the same way, but they vary in size, while codes are all of one length.
    const bool oneLength = std::floor(std::log10(values.min)) == std::floor(std::log10(values.max));
    const bool alike = oneLength && (values.max < 1.5 * values.min || (values.min >= 1e14 && values.max < 1e20));
    return rounded * 2 > values.count && (alike || column.isNamedWith(words));
}

bool areCompactDates(const Cells& cells, const NumberEvidence& numbers) {
    const double latest = numbers.certain.max;
    if (numbers.plainDigits != numbers.count() || numbers.certain.min < 19000101 ||
        (latest > 20991231 && latest != 99991231)) {
        return false;
    }
    for (int row = 0; row < cells.size(); ++row) {
        if (!scanDate(cells[row]) && gapSpelling(cells[row]) == GapSpelling::None) {
            return false;
        }
    }
    return true;
}

bool couldBeDayCounts(const NumberEvidence& numbers) {
    const Tally& values = numbers.certain;
    return values.count > 0 && values.count == numbers.count() && values.min >= 25'000 && values.max <= 60'000 &&
           numbers.currency.empty();
}

bool isNamedLikeDates(const ColumnFacts& column) {
    static constexpr auto words = std::to_array<std::string_view>({" date ", "datum ", " fecha ", "日付", "年月日"});
    static constexpr auto amounts = std::to_array<std::string_view>({" to date "});
    return (column.isNamedWith(words) && !column.isNamedWith(amounts)) || folded(column.name) == "day" ||
           column.name.ends_with("日");
}

std::optional<Sighting> findMonths(const Cells& cells) {
    Sighting months;
    std::bitset<13> monthsOfYear;
    Tally years;
    int others = 0;
    for (int row = 0; row < cells.size(); ++row) {
        if (const std::optional<WrittenMonth> written = scanMonth(cells[row])) {
            months.add(cells[row], row, 1);
            monthsOfYear.set(written->month);
            years.add(written->year, 1);
        } else if (gapSpelling(cells[row]) == GapSpelling::None && ++others > 2 + months.count / 4) {
            return std::nullopt;
        }
    }
    // Aug-24 and 08/24 are days if their numbers fill a month.
    if (months.count <= others || (years.min <= 5 && years.max >= 28 && years.max <= 31)) {
        return std::nullopt;
    }
    // Digits may fit by chance, so all of them must fit, and there must be enough of them.
    const bool enough = months.count >= 6 && monthsOfYear.count() >= 3 && years.max > 12;
    return !isDigit(months.text.front()) || (others == 0 && enough) ? std::optional(months) : std::nullopt;
}

bool trailingZerosMatter(const ColumnFacts& column, std::span<const Spellings::Entry> spellings) {
    bool tens = false;
    bool units = false;
    bool likeCents = false; // No version is numbered 3.05, and few reach 3.40.
    for (const Spellings::Entry& entry : spellings) {
        const std::string_view minor = minorPartOf(entry.text);
        tens = tens || endsInTens(entry.text);
        units = units || (minor.size() == 1 && minor != "0");
        likeCents = likeCents || minor.size() > 2 || (minor.size() == 2 && (minor[0] == '0' || minor[0] >= '4'));
    }
    return tens && units && column.allows(Correction::Versions) && (!likeCents || isNamedLikeVersions(column));
}

std::optional<Sighting> findVersions(const ColumnFacts& column, const NumberEvidence& numbers) {
    constexpr int mostVersions = 60;
    if (!numbers.fractions || !numbers.mayEndInTens || numbers.certain.min < 0) {
        return std::nullopt;
    }
    const bool named = isNamedLikeVersions(column);
    const std::optional<Spellings> spellings = countSpellings(column.cells, named ? 1000 : mostVersions);
    if (!spellings || !trailingZerosMatter(column, spellings->entries)) {
        return std::nullopt;
    }
    const auto rowsOf = [&](const std::string& text) {
        const auto found = std::ranges::find(spellings->entries, text, &Spellings::Entry::text);
        return found == spellings->entries.end() ? 0 : found->rows;
    };
    // Whoever pads 3.1 to 3.10 also pads 3.2 to 3.20.
    const bool padsOtherTenths = std::ranges::any_of(spellings->entries, [](const Spellings::Entry& entry) {
        return endsInTens(entry.text) && !entry.text.ends_with("10");
    });
    for (const Spellings::Entry& entry : spellings->entries) {
        if (!endsInTens(entry.text)) {
            continue;
        }
        const std::string major(entry.text.substr(0, entry.text.size() - 2));
        const int minor = (entry.text[major.size()] - '0') * 10;
        const auto rowsOfMinor = [&](int other) { return rowsOf(major + std::to_string(other)); };
        const bool isSlip = entry.rows < 2 || entry.rows * 5 < rowsOfMinor(minor / 10);
        const bool continuesCount = rowsOfMinor(minor - 1) > 0 || (rowsOfMinor(minor / 10) > 0 && !padsOtherTenths);
        if (named || rowsOfMinor(minor + 1) > 0 || (continuesCount && !isSlip)) {
            return Sighting{entry.rows, entry.firstRow, entry.text};
        }
    }
    return std::nullopt;
}

} // namespace tabscope
