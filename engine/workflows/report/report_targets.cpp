#include "engine/workflows/report/report_targets.h"

#include "engine/scoring/score_text.h"
#include "engine/workflows/evaluate/objective_text.h"
#include "engine/workflows/evaluate/other_scores.h"

#include <algorithm>

namespace tabscope {
namespace {

/// `evaluation` is null if the target could not be scored on the report's table.
std::vector<Html> otherTargetRow(const Report& report, const TrainedModel& model, const Evaluation* evaluation) {
    const Scores scores = evaluation != nullptr ? evaluation->scores : model.validation().scoresAt(model.threshold());
    const Metric metric = errorMetric(*model.target().objective);
    const std::optional<double> error = findScore(scores, metric);
    return {model.target().name, report.say(metricInfo(metric).label), error ? scoreText(metric, *error) : "–",
            report.say(evaluation != nullptr ? evaluation->verdict.sentence : Message::tr("On the validation rows"))};
}

Html otherTargetsTable(const Report& report, RunContext& context) {
    const EvaluateSettings settings{.onlyTestRows = report.isTrainingTable, .undone = report.request.undone};
    std::vector<Message> notScored;
    const std::vector<TargetEvaluation> scored =
        evaluateOtherTargets(report.model(), report.request.table, settings, context, notScored);
    std::vector<std::vector<Html>> rows;
    for (const TrainedModel& other : report.model().otherTargets()) {
        const auto own = std::ranges::find(scored, other.target().name,
                                           [](const TargetEvaluation& each) { return each.model.target().name; });
        rows.push_back(otherTargetRow(report, other, own == scored.end() ? nullptr : &own->evaluation));
    }
    const std::vector<Html> headings{report.say(Message::tr("Target")), report.say(Message::tr("Metric")),
                                     report.say(Message::tr("Score")),
                                     report.say(Message::tr("Against the baselines"))};
    return report.heading(Message::tr("Further targets")) + htmlTable(headings, rows, "columns");
}

} // namespace

Html targetsSection(const Report& report, RunContext& context) {
    Html section;
    for (const Message& sentence : describeObjective(report.model())) {
        section += report.paragraph(sentence);
    }
    return report.model().otherTargets().empty() ? section : section + otherTargetsTable(report, context);
}

} // namespace tabscope
