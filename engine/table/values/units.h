#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace tabscope {

/// How many of `to` make one `from`: 1000 for kg and g, and 1 for any word and its plural.
/// Empty if the two do not measure the same thing.
std::optional<double> unitRatio(std::string_view from, std::string_view to);
/// Whether the unit can be converted to others.
bool isKnownUnit(std::string_view unit);

/// A word that abbreviates a large number, such as the K of 850K.
struct Multiplier {
    std::string_view word;
    double factor = 1;
};
std::span<const Multiplier> multipliers();
std::optional<double> multiplierOf(std::string_view word);

} // namespace tabscope
