#pragma once

#include "engine/table/values/numbers.h"

namespace tabscope {

enum class Limit { None, Below, Above };

/// A number with something around it whose meaning depends on the column: <0.5, 850K or "36.5 psi".
struct Quantity {
    ScannedNumber number; ///< Without the limit or the suffix.
    Limit limit = Limit::None;
    std::string suffix;  ///< A unit or a multiplier.
    bool spaced = false; ///< A space comes before the suffix.
};
std::optional<Quantity> scanQuantity(std::string_view text);

/// Whether the text is a number under a column's rules; if so, fills in `number` with what it means.
bool scanByRules(std::string_view text, const CellRules& rules, ScannedNumber& number);
/// A cell of a number column as a finite number, or NaN.
double readNumber(std::string_view text, const ValueFormat& format);

} // namespace tabscope
