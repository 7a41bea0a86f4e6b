#include "engine/core/number_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tabscope {
namespace {

template <class... Format>
std::string spell(double number, Format... format) {
    std::array<char, 64> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number, format...).ptr};
}

} // namespace

std::string roundedText(double number, int digits) {
    const double size = number == 0 ? 1 : std::abs(number);
    if (std::isnan(size) || size < 1e-4 || size >= 1e12) {
        return spell(number, std::chars_format::scientific, digits - 1);
    }
    const int wholeDigits = static_cast<int>(std::floor(std::log10(size))) + 1;
    return spell(number, std::chars_format::fixed, std::max(digits - wholeDigits, 0));
}

std::string fixedText(double number, int decimals) {
    const bool roundsToZero = std::abs(number) * std::pow(10, decimals) <= 0.5;
    return spell(roundsToZero ? 0.0 : number, std::chars_format::fixed, decimals);
}

std::string exactText(double number) {
    return spell(number);
}

} // namespace tabscope
