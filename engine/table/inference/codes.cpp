#include "engine/table/inference/codes.h"

#include "engine/core/rows.h"
#include "engine/table/inference/levels.h"
#include "engine/table/name_words.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace tabscope {
namespace {

struct Code {
    double number = 0;
    Sighting cells;
};

bool isNamedLikeCodes(const std::string& name) {
    static constexpr auto codes =
        std::to_array<std::string_view>({"id", "code", "zip", "zipcode", "postcode", "plz", "sku", "fips", "naics"});
    // "week_id" runs in order, and "lines_of_code" counts.
    static constexpr auto ordered =
        std::to_array<std::string_view>({"date", "time", "day", "week", "month", "quarter", "year", "period", "of",
                                         "lines", "loc", "per", "by", "in", "count", "num"});
    const std::vector<std::string> words = wordsOfName(name);
    const bool named = name.ends_with("コード") || name.ends_with("番号") ||
                       (!words.empty() && (isAmong(words.back(), codes) || words.front() == "id"));
    return named && !nameHasWord(name, ordered);
}

/// A quantity's frequent values are round, as prices are, or have neighbours that are about as frequent.
bool repeatLikeCodes(std::vector<Code> codes) {
    constexpr int judged = 10;
    constexpr double leastTypicalCode = 1000;
    std::ranges::sort(codes, {}, &Code::number);
    const auto rowsAt = [&](int place) { return codes[std::clamp<int>(place, 0, std::ssize(codes) - 1)].cells.count; };
    std::vector<int> frequent = allRows(static_cast<int>(codes.size()));
    std::ranges::stable_sort(frequent, std::greater(), rowsAt);
    frequent.resize(judged);
    const auto standsOut = [&](int place) {
        const double number = codes[place].number;
        const bool isRound = std::fmod(number, 10) == 0 || std::fmod(number, 25) == 0 || std::fmod(number, 100) >= 95;
        const int beside = std::min(rowsAt(place - 1), rowsAt(place + 1));
        return number >= leastTypicalCode && !isRound && rowsAt(place) >= 20 && rowsAt(place) >= 4 * beside;
    };
    // A column that is mostly 0 holds amounts, whatever the rest look like.
    return codes[frequent.front()].number >= leastTypicalCode &&
           std::ranges::count_if(frequent, standsOut) > judged / 2;
}

/// A model learns no level that has only a few rows. Such codes are of more use as numbers, which have an order.
bool areOftenLearnable(std::span<const Code> codes, int rows) {
    constexpr int fewestRowsOfCode = 5;
    int learnable = 0;
    for (const Code& code : codes) {
        learnable += code.cells.count >= fewestRowsOfCode ? code.cells.count : 0;
    }
    return learnable * 4 >= rows;
}

/// Whether the first cells repeat at all, which spares most quantities the count of all their values.
bool firstCellsRepeat(const Cells& cells) {
    std::vector<std::string_view> first(std::min(cells.size(), 2000));
    for (int row = 0; row < std::ssize(first); ++row) {
        first[row] = cells[row];
    }
    std::ranges::sort(first);
    return std::ranges::unique(first).size() * 10 >= first.size();
}

} // namespace

std::optional<Sighting> findRepeatingCodes(const ColumnFacts& column, const NumberEvidence& numbers) {
    constexpr std::size_t fewestCodes = 20;
    constexpr int mostCodes = 100'000;
    constexpr double leastUnnamedCode = 10'000;
    if (numbers.plainDigits != numbers.count() || !column.allows(Correction::Codes)) {
        return std::nullopt;
    }
    const bool named = isNamedLikeCodes(column.name);
    if (!named && (numbers.certain.max < leastUnnamedCode || !firstCellsRepeat(column.cells))) {
        return std::nullopt;
    }
    const std::optional<Spellings> spellings = countSpellings(column.cells, std::min(numbers.count() / 2, mostCodes));
    if (!spellings) {
        return std::nullopt;
    }
    std::vector<Code> codes;
    for (const auto& [text, rows, firstRow] : spellings->entries) {
        if (const double number = parseNumber(text, DecimalMark::Point); !std::isnan(number)) {
            codes.push_back({number, {rows, firstRow, text}});
        }
    }
    if (codes.size() < fewestCodes || !areOftenLearnable(codes, numbers.count()) ||
        !(named || repeatLikeCodes(codes))) {
        return std::nullopt;
    }
    return std::ranges::max(codes, {}, [](const Code& code) { return code.cells.count; }).cells;
}

} // namespace tabscope
