#include "engine/plots/tree_plots.h"

#include <cmath>

namespace tabscope::plots {

Message earlierLayersName() {
    return Message::tr("(earlier layers)");
}

Bars layerRoleBars(const std::vector<LayerRole>& roles) {
    Bars bars{.title = Message::tr("What each layer does"),
              .caption = roles.size() > 1
                             ? Message::tr("How far shuffling a layer's outputs moves the prediction, and how much of "
                                           "the prediction its own trees add. Each sums to 100% over the layers.")
                             : Message::tr("This model has only one layer."),
              .labelTitle = Message::tr("Layer"),
              .style = BarStyle::Paired,
              .series = {{Message::tr("Permutation importance")}, {Message::tr("Share of the prediction"), {}, 1}},
              .format = NumberStyle::WholePercent};
    for (const LayerRole& role : roles) {
        bars.labels.push_back(Message::tr("Layer %1").with(bars.lineCount() + 1));
        bars.series[0].values.push_back(role.importance);
        bars.series[1].values.push_back(role.share);
    }
    return bars;
}

PlotOrBars treeLevelPlot(const std::vector<std::string>& names, int number, const TreeLevel& level,
                         const ColumnPlot& gate) {
    if (level.soleColumn) {
        PlotOrBars figure = againstValue(Message::tr("Level %1: %2").with(number, names[*level.soleColumn]), gate,
                                         {.title = Message::tr("Gate open"), .low = -0.05, .high = 1.05});
        const Message weight = Message::tr("How far the gate opens. This column has %1% of the level's weight.")
                                   .with(std::lround(100 * level.inputs.front().weight));
        std::visit([&](auto& shown) { shown.caption = Message("%1 %2", {weight, shown.caption}); }, figure);
        return figure;
    }
    Bars bars{.title = Message::tr("Level %1: a mixture").with(number),
              .caption = Message::tr("This level splits on a weighted sum of these inputs."),
              .labelTitle = Message::tr("Input"),
              .series = {{Message::tr("Weight")}},
              .format = NumberStyle::Percent};
    for (const auto& [column, weight] : level.inputs) {
        bars.labels.push_back(column < std::ssize(names) ? Message::verbatim(names[column]) : earlierLayersName());
        bars.series.front().values.push_back(weight);
    }
    return bars;
}

} // namespace tabscope::plots
