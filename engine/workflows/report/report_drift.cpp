#include "engine/plots/monitor/monitor_plots.h"
#include "engine/plots/row_groups.h"
#include "engine/workflows/report/report_summary.h"

#include <algorithm>

namespace tabscope {
namespace {

Html shiftedColumnFigures(const Report& report, std::span<const ColumnDrift> drifted) {
    constexpr std::size_t mostFigures = 6;
    Html figures;
    for (const ColumnDrift& column : drifted.first(std::min(drifted.size(), mostFigures))) {
        const plots::Bars bars = plots::driftBars(column);
        const Html caption = element("figcaption", report.say(bars.title) + element("small", report.say(bars.caption)));
        figures += element("figure", caption + barsTable(bars, report));
    }
    return figures;
}

/// The error of a period with a few rows would say too much about those rows.
Html historyFigure(const Report& report, ScoreHistory history) {
    std::erase_if(history.periods, [](const PeriodScores& period) { return period.rows < plots::fewestRowsInGroup; });
    return history.periods.size() < 2 ? Html() : plotFigure(plots::scoreHistoryPlot(history), report);
}

} // namespace

Html driftSection(const Report& report, const DriftReport& drift) {
    Html section = report.heading(Message::tr("Changes since training")) + element("p", report.say(drift.sentence()));
    Html figures = shiftedColumnFigures(report, drift.drifted());
    if (drift.history) {
        section += element("p", report.say(drift.history->sentence()));
        figures += historyFigure(report, *drift.history);
    }
    return section + element("div", figures, {{"class", "figures"}});
}

} // namespace tabscope
