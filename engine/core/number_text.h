#pragma once

#include <string>

namespace tabscope {

// None of these depends on the locale.

/// For people: at least `digits` significant digits, and an exponent only for the very large and the very small.
std::string roundedText(double number, int digits = 4);
/// Formats a number below 1e15 with a fixed number of decimals. Zero never gets a minus sign.
std::string fixedText(double number, int decimals);
/// For programs: the shortest text that reads back as the same number.
std::string exactText(double number);

} // namespace tabscope
