#include "engine/core/number_text.h"
#include "engine/explain/masks.h"
#include "engine/explain/similarity.h"
#include "engine/report/svg_charts.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/report/report_sections.h"

namespace tabscope {
namespace {

std::string percent(double share) {
    return fixedText(100 * share, 1) + '%';
}

Html importanceSection(const Report& report, const Importance& importance, const std::vector<int>& columns) {
    const std::vector<std::string> names = report.model().preprocessor().names();
    const Eigen::VectorXd mean = importance.mean();
    const Eigen::VectorXd lowest = importance.lowest();
    const Eigen::VectorXd highest = importance.highest();
    std::vector<std::vector<Html>> rows;
    for (const int column : columns) {
        const Html bar =
            element("div", {}, {{"class", "bar"}, {"style", "width:" + percent(mean(column) / mean.maxCoeff())}});
        rows.push_back({names[column], percent(mean(column)), percent(lowest(column)), percent(highest(column)), bar});
    }
    const std::vector<Html> headings{report.say(Message::tr("Column")), report.say(Message::tr("Importance")),
                                     report.say(Message::tr("Lowest")), report.say(Message::tr("Highest")), ""};
    const Message meaning = Message::tr("Each column's share of what the model looked at in %1 rows, with the lowest "
                                        "and the highest among the members.");
    const Html more =
        columns.size() < names.size()
            ? report.paragraph(Message::tr("These are the top %1 of %2 columns.").with(columns.size(), names.size()))
            : Html();
    return report.heading(Message::tr("Importance")) + report.paragraph(meaning.with(importance.rows)) +
           htmlTable(headings, rows, "numbers bars") + more;
}

Html heatmapSection(const Report& report, const ExplainData& data, const std::vector<int>& columns,
                    RunContext& context) {
    constexpr int mostRows = 120;
    const Rows rows = sampleRows(allRows(data.rows()), mostRows);
    const RowMatrix masks = MaskReader(data.subject).read(data.inputs, rows).aggregate;
    const Rows order = orderBySimilarity(masks, allRows(static_cast<int>(rows.size())), context);
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(),
                           [&](int column) { return report.model().preprocessor().columns()[column].name; });
    const bool attends = data.subject.hasAttention();
    const Message title = attends ? Message::tr("Aggregate mask") : Message::tr("Column effects");
    const Message meaning =
        attends ? Message::tr("Each of %1 rows is an upright stripe, with similar rows side by side. The colour is the "
                              "share of its attention that went to a column; blank is none.")
                : Message::tr("Each of %1 rows is an upright stripe, with similar rows side by side. The colour is a "
                              "column's share of how far other values would move its prediction; blank is none.");
    return report.heading(title) + report.paragraph(meaning.with(rows.size())) +
           heatmapFigure(report.say(title), masks(order, columns), names);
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

Html explanationSections(const Report& report, const ExplainData& data, RunContext& context) {
    constexpr std::size_t mostColumns = 25;
    const TrustReport trust = checkTrust(data, context);
    std::vector<int> columns = largestFirst(trust.importance.mean());
    columns.resize(std::min(columns.size(), mostColumns));
    return importanceSection(report, trust.importance, columns) + heatmapSection(report, data, columns, context) +
           trustSection(report, trust);
}

} // namespace tabscope
