#pragma once

#include "engine/core/names.h"

namespace tabscope {

enum class ColumnType { Number, Category, Date, Text };
enum class DecimalMark { Unknown, Point, Comma };
/// For dates such as 01/02/2024. A date that starts with a full year, or names its month, needs no order.
enum class DateOrder { Unknown, DayFirst, MonthFirst, YearFirst };

inline constexpr Names<DecimalMark, 3> decimalKeys{{"auto", "point", "comma"}};
inline constexpr Names<DateOrder, 4> dateOrderKeys{{"auto", "dmy", "mdy", "ymd"}};

/// The choices that hold for a whole column, since one cell cannot settle them.
struct ValueFormat {
    DecimalMark decimal = DecimalMark::Unknown;
    DateOrder dateOrder = DateOrder::Unknown;

    /// This format, with what it leaves unknown taken from `other`.
    [[nodiscard]] ValueFormat orElse(const ValueFormat& other) const {
        return {decimal == DecimalMark::Unknown ? other.decimal : decimal,
                dateOrder == DateOrder::Unknown ? other.dateOrder : dateOrder};
    }

    bool operator==(const ValueFormat&) const = default;
};

} // namespace tabscope
