#pragma once

#include "engine/table/values/value_format.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <string_view>
#include <vector>

namespace tabscope {

struct ScannedNumber;
struct DateReadings;
struct Quantity;

struct Tally {
    int count = 0;
    long double sum = 0; ///< Wide enough for any sum of doubles.
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();

    void add(double value, int times) {
        count += times;
        sum += static_cast<long double>(value) * times;
        min = std::min(min, value);
        max = std::max(max, value);
    }
    Tally operator+(const Tally& other) const;
};

/// Cells of one kind, and the first of them.
struct Sighting {
    int count = 0;
    int row = 0;
    std::string_view text;

    void add(std::string_view cell, int at, int times) {
        if (count == 0) {
            row = at;
            text = cell;
        }
        count += times;
    }
};

/// What the cells of a column would be as numbers, under either decimal mark.
struct NumberEvidence {
    Tally certain;
    Tally withPoint, withComma;              ///< The two readings of the ambiguous cells.
    Sighting provesPoint, provesComma;       ///< 1.5 and 1,5
    Sighting ambiguousPoint, ambiguousComma; ///< 1.234 and 1,234
    Sighting infinite, leadingZero, percent, otherCurrency;
    std::string_view currency, unit;
    bool mixedUnits = false;
    int plainDigits = 0, longDigits = 0;
    int fewestDigits = std::numeric_limits<int>::max(), mostDigits = 0;
    bool fractions = false;
    bool mayEndInTens = false; ///< Some cell ends as 3.10 does. This spares most columns the search for versions.

    void add(const ScannedNumber& number, std::string_view text, int row, int times);
    int count() const { return certain.count + withPoint.count + infinite.count; }
    Tally with(DecimalMark mark) const { return certain + (mark == DecimalMark::Comma ? withComma : withPoint); }
};

/// What the cells of a column would be as dates, in each order.
struct DateEvidence {
    Tally certain;
    Tally dayFirst, monthFirst, yearFirst; ///< The cells that need an order.
    Sighting ordered;
    Sighting ambiguous;            ///< Those that are different dates in different orders.
    std::map<int, Sighting> zones; ///< By their offset from UTC.

    void add(const DateReadings& date, std::string_view text, int row, int times);
    int count() const { return certain.count + ordered.count; }
    const Tally& orderedAs(DateOrder order) const;
};

/// The cells that are numbers only if the column's rules say so.
struct NotationEvidence {
    struct Suffix {
        std::string text;
        bool spaced = false;
        Sighting cells;
    };

    int count = 0;                           ///< Of the cells that are otherwise no number, date or gap.
    std::vector<std::string_view> spellings; ///< The first few of those.
    Sighting limits;                         ///< <0.5
    Sighting currencyDashes, bareDashes;
    Sighting clocks;
    Tally twoPartClocks, fullClocks; ///< In seconds: times such as 4:30, and all others.
    bool twoPartFractions = false;   ///< 4:30.5
    int ratios = 0;                  ///< Cells such as 16:9, which are no times.
    std::vector<Suffix> suffixes;    ///< The first few units and multipliers.
    int suffixed = 0;
    bool suffixedFractions = false, suffixedMoney = false;

    /// Looks at a cell that is no number, date or gap.
    void add(std::string_view text, int row, int times);
    void addSuffix(const Quantity& quantity, std::string_view text, int row, int times);
    /// Whether the cells take more values than a short list of labels, such as 4K and 8K, would.
    bool areVaried() const;
};

/// One pass over a column's cells, from which its type and format follow.
struct Evidence {
    std::optional<CellRules> rules; ///< How numbers are read, in a second pass. The first reads them literally.
    NumberEvidence numbers;
    DateEvidence dates;
    NotationEvidence notations;
    int gaps = 0;
    int others = 0;
    std::vector<std::string_view> otherSpellings; ///< The first few.

    /// Counts a cell that occurs `times` times, first in `row`.
    void add(std::string_view text, int row, int times);
    int filled() const { return numbers.count() + dates.count() + others; }
};

} // namespace tabscope
