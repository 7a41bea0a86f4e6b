#pragma once

#include <QString>

#include <vector>

namespace tabscope::ui {

struct Tick {
    double value = 0;
    QString label;
};

/// Up to about `count` round values from `low` to `high`, all written with the same number of decimals.
std::vector<Tick> roundTicks(double low, double high, int count);
/// The distance between two ticks: 1, 2 or 5 times a power of ten.
double tickStep(double low, double high, int count);

} // namespace tabscope::ui
