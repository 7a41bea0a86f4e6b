#include "engine/explain/masks.h"
#include "engine/plots/importance_plots.h"
#include "engine/workflows/explain/drivers.h"
#include "engine/workflows/explain/segments.h"
#include "engine/workflows/explain/word_effects.h"
#include "engine/workflows/report/report_drivers.h"
#include "engine/workflows/report/report_summary.h"

namespace tabscope {
namespace {

Html importanceSection(const Report& report, const plots::Bars& bars, int shown) {
    const Message meaning = Message::tr("How much the model relies on each column, as a share of all columns. %1");
    const Message cut = Message::tr("These are the top %1 of %2 columns.").with(shown, bars.lineCount());
    return report.heading(bars.title) + report.paragraph(meaning.with(bars.caption)) +
           barsTable(bars.top(shown), report) + (shown < bars.lineCount() ? report.paragraph(cut) : Html());
}

Html heatmapSection(const Report& report, const ExplainData& data, const std::vector<int>& columns,
                    RunContext& context) {
    constexpr int mostRows = 400;
    const Rows rows = sampleRows(allRows(data.rows()), mostRows);
    const RowMatrix masks = MaskReader(data.subject).read(data.inputs, rows).aggregate;
    const plots::Cells cells = plots::maskGroupCells(report.model().preprocessor().names(), columns, masks,
                                                     data.subject.hasAttention(), context);
    if (cells.values.empty()) {
        return {};
    }
    return report.heading(cells.title) + report.paragraph(cells.caption) + cellsHeatmap(cells, report);
}

Html segmentsSection(const Report& report, const ExplainData& data, RunContext& context) {
    // Rules are written in a table's own values, and the figures of a few rows would be those rows' records.
    constexpr int leastRows = 30;
    if (data.table.columnCount() == 0 || data.rows() < leastRows) {
        return {};
    }
    const MaskSummary summary = summariseMasks(data, context);
    std::vector<std::vector<Html>> rows;
    for (const Segment& segment : summary.segments) {
        Html facts;
        for (const Message& sentence : describeSegment(data, summary, segment)) {
            facts += report.say(sentence) + ' ';
        }
        rows.push_back({element("b", segment.name) + ": " + report.say(segment.description), facts});
    }
    return report.paragraph(summary.truth.describe()) + report.heading(Message::tr("Segments")) +
           report.paragraph(describeSegmentation(summary)) + htmlTable({}, rows, "checks");
}

Html wordsSection(const Report& report, const ExplainData& data, RunContext& context) {
    Html section;
    for (const plots::Bars& bars : wordBars(data, findWordEffects(data, context))) {
        if (bars.lineCount() > 0) {
            section += report.heading(bars.title) + report.paragraph(bars.caption) + barsTable(bars, report);
        }
    }
    return section;
}

Html trustSection(const Report& report, const TrustReport& trust) {
    const std::array outcomes{Message::tr("Passed"), Message::tr("Doubtful"), Message::tr("Failed"),
                              Message::tr("Not checked")};
    std::vector<std::vector<Html>> rows;
    for (const TrustCheck& check : trust.checks) {
        const std::string outcome = report.say(outcomes.at(static_cast<std::size_t>(check.outcome)));
        rows.push_back({report.say(check.question()),
                        element("b", outcome, {{"class", checkOutcomeKeys[check.outcome]}}),
                        report.say(check.sentence)});
    }
    return report.heading(Message::tr("Trust checks")) + element("p", report.say(trust.sentence())) +
           htmlTable({}, rows, "checks") + (trust.remark.empty() ? Html() : report.paragraph(trust.remark));
}

} // namespace

Html explanationSections(const Report& report, const ReportFindings& findings, RunContext& context) {
    constexpr std::size_t mostColumns = 25;
    const ExplainData& data = findings.data;
    const TrustReport& trust = findings.trust;
    auto [bars, columns] = plots::importanceBars(report.model().preprocessor().names(), trust.importance);
    columns.resize(std::min(columns.size(), mostColumns));
    return driversSection(report, data, findings.drivers) +
           importanceSection(report, bars, static_cast<int>(columns.size())) + wordsSection(report, data, context) +
           heatmapSection(report, data, columns, context) + segmentsSection(report, data, context) +
           trustSection(report, trust);
}

} // namespace tabscope
