#include "engine/plots/amount_text.h"

#include "engine/core/number_text.h"

#include <cmath>

namespace tabscope::plots {

std::string shareText(double share) {
    return fixedText(100 * share, share > 0 && share < 0.095 ? 1 : 0) + '%';
}

std::string pointsText(double difference) {
    const double points = 100 * difference;
    return fixedText(points, points != 0 && std::abs(points) < 0.05 ? 3 : 1);
}

Message amountText(double amount) {
    constexpr int digits = 3;
    const double size = std::abs(amount);
    if (size >= 1000 && size < 1e12) {
        const double unit = std::pow(10, std::floor(std::log10(size)) + 1 - digits);
        return Message::count(std::llround(std::round(amount / unit) * unit));
    }
    return Message::verbatim(roundedText(amount, digits));
}

} // namespace tabscope::plots
