#pragma once

#include "engine/core/names.h"

namespace tabscope {

enum class ColumnType { Number, Category, Date, Text };
enum class DecimalMark { Unknown, Point, Comma };
/// For dates such as 01/02/2024. A date that starts with a full year, or names its month, needs no order.
enum class DateOrder { Unknown, DayFirst, MonthFirst, YearFirst };
/// What a time such as 4:30 counts. Either way its value is 4.5.
enum class ClockUnit { None, Hours, Minutes };
/// Which dashes mean zero: none, those beside a currency ("$ -"), or bare ones too.
enum class ZeroDashes { None, WithCurrency, All };
/// What the marks of 1.250 and 1,250 are in a column that has both.
enum class BothMarks { Differ, Decimal, Grouping };

inline constexpr Names<DecimalMark, 3> decimalKeys{{"auto", "point", "comma"}};
inline constexpr Names<DateOrder, 4> dateOrderKeys{{"auto", "dmy", "mdy", "ymd"}};
inline constexpr Names<ClockUnit, 3> clockUnitKeys{{"none", "hours", "minutes"}};
inline constexpr Names<ZeroDashes, 3> zeroDashKeys{{"none", "with_currency", "all"}};
inline constexpr Names<BothMarks, 3> bothMarksKeys{{"differ", "decimal", "grouping"}};

/// What a column's cells mean beyond their digits. The rules are inferred from the training table and saved with the
/// model, which reads every later table by them. The defaults read each cell literally.
struct CellRules {
    std::string unit; ///< Cells in another unit of the same kind are converted to this one.
    ClockUnit clock = ClockUnit::None;
    ZeroDashes zeroDashes = ZeroDashes::None;
    BothMarks bothMarks = BothMarks::Differ;
    bool multipliers = false; ///< 850K is 850,000.
    bool limits = false;      ///< <0.5 is 0.25, and >100 is 100.

    std::optional<int> utcOffset; ///< In minutes. Times that state another zone are converted to this one.
    int lastShortYear = 2049;     ///< The latest year that two digits can mean.
    int missingUntilYear = 0;     ///< Dates up to this year, such as 1900-01-01, stand for "no date".
    int missingFromYear = 10'000; ///< So do dates from this year on, such as 9999-12-31.
    bool months = false;          ///< Aug-24, 08.2024 and 202408 are the first day of that month.
    bool dayCounts = false;       ///< 45356 is 2024-03-05, as spreadsheets count days.

    bool operator==(const CellRules&) const = default;
};

/// The unit of the numbers that `rules` give, such as "kg" or "hours". Empty if the cells name none.
inline std::string unitOf(const CellRules& rules) {
    return rules.clock == ClockUnit::None ? rules.unit : clockUnitKeys[rules.clock];
}

/// The choices that hold for a whole column, since one cell cannot settle them.
struct ValueFormat {
    DecimalMark decimal = DecimalMark::Unknown;
    DateOrder dateOrder = DateOrder::Unknown;
    CellRules rules;

    /// Whether neither the decimal mark nor the date order is known.
    bool isOpen() const { return decimal == DecimalMark::Unknown && dateOrder == DateOrder::Unknown; }

    /// This format, with an unknown decimal mark or date order taken from `other`. It keeps its own rules.
    [[nodiscard]] ValueFormat orElse(const ValueFormat& other) const {
        return {decimal == DecimalMark::Unknown ? other.decimal : decimal,
                dateOrder == DateOrder::Unknown ? other.dateOrder : dateOrder, rules};
    }

    bool operator==(const ValueFormat&) const = default;
};

} // namespace tabscope
