#pragma once

#include <string_view>

namespace tabscope {

/// Takes a currency's symbol or ISO code off the front or the back of `text`, and returns it. Empty if there is none.
/// The result stays valid after `text` is gone.
std::string_view stripCurrency(std::string_view& text, bool front);

/// Whether amounts in this currency are written with a decimal point, so that ¥1,200 has only one reading.
bool usesDecimalPoint(std::string_view currency);

} // namespace tabscope
