#include "engine/plots/reading_plots.h"

#include "engine/core/number_text.h"
#include "engine/models/reading_plan.h"

namespace tabscope::plots {

Plot readingTradeOff(const ReadingPlan& plan) {
    Series curve{.name = Message::tr("Other costs of reading")};
    std::vector<Series> marks;
    for (const ReadingPlan::TradeOff& tradeOff : plan.tradeOffs) {
        const Point point{tradeOff.columnsRead, 100 * (tradeOff.relativeError - 1)};
        curve.points.push_back(point);
        marks.push_back({.name = tradeOff.isChosen ? Message::tr("This model") : curve.name,
                         .points = {point},
                         .stroke = Stroke::Markers,
                         .colour = tradeOff.isChosen ? 1 : 0,
                         .detail = Message::tr("cost %1").with(roundedText(tradeOff.readCost, 2))});
    }
    marks.insert(marks.begin(), curve);
    return {.title = Message::tr("Shorter masks against accuracy"),
            .caption = Message::tr("Estimated on validation rows. Point at a mark to see its cost of reading. To move "
                                   "along the curve, set that cost on the Train page and train again."),
            .x = {Message::tr("Columns read for a row"), 0},
            .y = {Message::tr("Increase in error compared with reading all columns (%)")},
            .series = std::move(marks)};
}

} // namespace tabscope::plots
