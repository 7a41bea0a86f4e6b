#include "engine/workflows/report/report_decisions.h"

#include "engine/plots/row_groups.h"
#include "engine/plots/worth_plots.h"
#include "engine/workflows/decide/worth.h"

namespace tabscope {

Html worthSection(const Report& report) {
    const TrainedModel& model = report.model();
    if (!model.target().objective->hasThreshold()) {
        return {};
    }
    const Worth worth = assessWorth(model, report.evaluation ? &report.evaluation->scored : nullptr);
    Html section = report.heading(Message::tr("Whom to act on"));
    for (const Message& sentence : describeWorth(model, worth)) {
        section += element("p", report.say(sentence));
    }
    section += report.paragraph(
        worth.onValidationRows
            ? Message::tr("These figures come from the validation rows, so they are a little optimistic.")
            : Message::tr("These figures come from the same rows as the scores."));
    // Smaller deciles would say too much about single rows.
    if (!worth.hasBothClasses() || worth.rows < std::ssize(worth.deciles) * plots::fewestRowsInGroup) {
        return section;
    }
    const std::string& positive = model.target().classes.back();
    Html figures = plotFigure(plots::gainsPlot(worth, positive), report);
    if (worth.stakes.costs) {
        figures += plotFigure(plots::profitPlot(worth), report);
    }
    const plots::Bars lift = plots::liftBars(worth, positive);
    const Html caption = element("figcaption", report.say(lift.title) + element("small", report.say(lift.caption)));
    figures += element("figure", caption + barsTable(lift, report));
    return section + element("div", figures, {{"class", "figures"}});
}

std::optional<SliceReport> weakSlicesOf(const Report& report, RunContext& context) {
    const ReportRequest& request = report.request;
    if (!report.evaluation && !(report.isTrainingTable && request.heldOut)) {
        return std::nullopt;
    }
    const ScoredRows& scored = report.evaluation ? report.evaluation->scored : *request.heldOut;
    return findWeakSlices(report.model(), request.table, scored, {.undone = request.undone}, context);
}

Html slicesSection(const Report& report, const SliceReport& slices) {
    Html section = report.heading(Message::tr("Where it fails")) + report.paragraph(describeSearch(slices));
    if (slices.slices.empty()) {
        return section;
    }
    const SliceTable table = tabulate(slices);
    std::vector<Html> headings;
    headings.reserve(table.headings.size());
    for (const SliceTable::Heading& heading : table.headings) {
        headings.push_back(element("span", report.say(heading.name), {{"title", report.say(heading.help)}}));
    }
    std::vector<std::vector<Html>> rows;
    for (const std::vector<Message>& line : table.lines) {
        std::vector<Html>& row = rows.emplace_back();
        for (const Message& cell : line) {
            row.emplace_back(report.say(cell));
        }
    }
    return section + htmlTable(headings, rows, "numbers");
}

} // namespace tabscope
