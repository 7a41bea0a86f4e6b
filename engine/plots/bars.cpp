#include "engine/plots/bars.h"

#include <algorithm>

namespace tabscope::plots {

std::vector<BarSeries> Bars::allSeries() const {
    std::vector<BarSeries> all = series;
    all.insert(all.end(), {low, high, dots});
    std::erase_if(all, [](const BarSeries& one) { return one.values.empty(); });
    return all;
}

std::vector<Series> Bars::legend() const {
    Plot keys;
    for (const BarSeries& one : series) {
        keys.series.push_back({.name = one.name, .colour = one.colour});
    }
    keys.series.push_back({.name = whiskerName, .stroke = Stroke::ThinLine, .colour = neutralColour});
    keys.series.push_back({.name = dots.name, .stroke = Stroke::Dots, .colour = dots.colour});
    return keys.legend();
}

Bars Bars::top(int lines) const {
    Bars kept = *this;
    const auto cut = [lines](auto& values) { values.resize(std::min<std::size_t>(values.size(), lines)); };
    cut(kept.labels);
    for (BarSeries& one : kept.series) {
        cut(one.values);
    }
    for (BarSeries* extra : {&kept.low, &kept.high, &kept.dots}) {
        cut(extra->values);
    }
    return kept;
}

} // namespace tabscope::plots
