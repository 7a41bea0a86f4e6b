#include "engine/plots/plot.h"

#include <algorithm>

namespace tabscope::plots {

std::vector<Series> Plot::legend() const {
    std::vector<Series> entries;
    const auto add = [&entries](const Message& name, Stroke stroke, int colour) {
        if (!name.empty() && std::ranges::count(entries, name, &Series::name) == 0) {
            entries.push_back({.name = name, .stroke = stroke, .colour = colour});
        }
    };
    for (const Series& line : series) {
        add(line.name, line.stroke, line.colour);
    }
    for (const Level& level : levels) {
        add(level.name, Stroke::Dashes, level.colour);
    }
    return entries.size() > 1 ? entries : std::vector<Series>();
}

} // namespace tabscope::plots
