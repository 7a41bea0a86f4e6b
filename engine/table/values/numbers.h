#pragma once

#include "engine/table/values/value_format.h"

#include <optional>
#include <string>
#include <string_view>

namespace tabscope {

/// A number as people write it: with digit groups, a currency, a unit, a percent sign, full-width digits or brackets.
struct ScannedNumber {
    double value = 0; ///< With `mark` as the decimal mark. It may be infinite.
    /// The decimal mark that the spelling implies; Unknown for plain digits.
    DecimalMark mark = DecimalMark::Unknown;
    /// For 1.234 and 1,234, whose mark may instead part the thousands.
    bool ambiguous = false;
    double grouped = 0; ///< The value in that case.
    int digits = 0;     ///< How many, if the cell is nothing but digits.
    bool leadingZero = false;
    bool percent = false;
    std::string_view currency;
    std::string_view unit;

    /// A spelling that has only one reading gives it, whatever the column's mark.
    double with(DecimalMark decimal) const {
        return ambiguous && mark != (decimal == DecimalMark::Unknown ? DecimalMark::Point : decimal) ? grouped : value;
    }
};

/// Whether the text is a number; if so, fills in `number`.
bool scanNumber(std::string_view text, ScannedNumber& number);
/// A finite number, or NaN. 12% is 0.12.
double parseNumber(std::string_view text, DecimalMark decimal);

/// Whether the text is a currency and a dash, as in "$ -": the accounting format's way to write zero.
bool isCurrencyDash(std::string_view text);

/// The shortest digits that read back as the same value, with an exponent only for extremes.
std::string formatNumber(double number);
std::string formatNumber(float number);

} // namespace tabscope
