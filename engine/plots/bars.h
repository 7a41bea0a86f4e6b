#pragma once

#include "engine/plots/plot.h"

#include <variant>

namespace tabscope::plots {

struct BarSeries {
    Message name;
    std::vector<double> values; ///< One for each label, or none.
    int colour = 0;
};

enum class BarStyle {
    Stacked,
    Paired,
    Diverging, ///< One series. Each bar runs from `base` to its value, and is coloured by its direction.
    Waterfall, ///< One series of changes. The first bar starts at `base`, and each other where the last one ended.
    Changes    ///< One series of changes, each drawn from zero and coloured by its direction.
};

enum class NumberStyle { Number, Percent, WholePercent };

/// Horizontal bars, with one line for each label.
struct Bars {
    Message title;
    Message caption;
    Message labelTitle;
    std::vector<Message> labels;
    BarStyle style = BarStyle::Stacked;
    std::vector<BarSeries> series;
    NumberStyle format = NumberStyle::Number;
    BarSeries low; ///< The two ends of a whisker.
    BarSeries high;
    Message whiskerName;
    BarSeries dots;
    double base = 0;
    Message baseName; ///< These two label the start and the end of a waterfall.
    Message endName;

    int lineCount() const { return static_cast<int>(labels.size()); }
    /// The series, the whisker's ends and the dots, without those that have no values.
    std::vector<BarSeries> allSeries() const;
    std::vector<Series> legend() const;
    /// Keeps the first lines only.
    [[nodiscard]] Bars top(int lines) const;
};

/// A figure about one column: a plot for numbers and dates, and sorted bars for levels, which have no order.
using PlotOrBars = std::variant<Plot, Bars>;

} // namespace tabscope::plots
