#include "ui/charts/ticks.h"

#include "engine/plots/years.h"
#include "ui/common/text.h"

#include <algorithm>
#include <cmath>

namespace tabscope::ui {

double tickStep(double low, double high, int count) {
    const double rough = (high - low) / std::max(count, 1);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double multiple : {1, 2, 5}) {
        if (rough <= multiple * power * 1.001) {
            return multiple * power;
        }
    }
    return 10 * power;
}

std::vector<Tick> roundTicks(double low, double high, int count) {
    std::vector<Tick> ticks;
    const double step = tickStep(low, high, count);
    if (!std::isfinite(step) || step <= 0) {
        return ticks;
    }
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    const double first = std::ceil(low / step - 1e-6);
    for (int index = 0; index <= count + 1 && (first + index) * step <= high + step * 1e-6; ++index) {
        const double value = (first + index) * step;
        ticks.push_back({value, decimals == 0 && plots::mayBeYears(low, high) ? QString::number(value)
                                                                              : formatFixed(value, decimals)});
    }
    return ticks;
}

} // namespace tabscope::ui
