#include "engine/explain/permutation.h"
#include "engine/workflows/explain/explain.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Whether the rows overlap the training rows clearly, and by at least a quarter of what is possible.
bool seemsToHoldTrainingRows(const ExplainData& data) {
    const Provenance& origin = data.model.parts().provenance;
    const RowSketch::Overlap overlap = origin.sketch.overlapWith(data.inputs);
    const double shareIfAllWere = std::min(1.0, data.rows() / std::max(1.0, 1.0 * origin.trainingRows));
    return overlap.rows > 2 * overlap.standardError && overlap.rows >= origin.sketch.rows * shareIfAllWere / 4;
}

HeldOutLosses lossesOn(const ExplainData& data, const Rows& rows) {
    const std::vector<double> actual = valuesAt(data.actual, rows);
    const Eigen::VectorXd own = rowLosses(data.subject, data.predictions(rows, Eigen::all), actual);
    const auto against = [&](const Learner& baseline) {
        return compareLosses(own,
                             rowLosses(data.subject, data.model.predictBaseline(baseline, data.inputs, rows), actual));
    };
    return {.constant = against(constantLearner()), .linear = against(linearLearner())};
}

} // namespace

TrustReport checkTrust(const ExplainData& data, RunContext& context) {
    constexpr int fewestLabels = 10;
    const Rows all = allRows(data.rows());
    const Rows labelled = data.labelledRows();
    const bool hasLabels = labelled.size() >= fewestLabels;

    TrustReport report;
    if (!hasLabels) {
        report.losses = {.constant = data.model.validation().overConstant};
        report.remark = Message::tr("Too few of these rows have a target, so the baseline check uses the rows that the "
                                    "members held out in training.");
    } else if (!data.heldOut && seemsToHoldTrainingRows(data)) {
        report.losses = {.constant = data.model.validation().overConstant};
        report.remark = Message::tr("The model seems to have learned from some of these rows, so the baseline check "
                                    "uses the rows that the members held out in training.");
    } else {
        report.losses = lossesOn(data, labelled);
    }
    report.importance = measureImportance(data.subject, data.inputs, all, context);
    if (hasLabels) {
        report.permutation = permutationImportance(data.subject, data.inputs, labelled, data.actual, context);
    }
    report.hiding = hideColumns(data.subject, data.inputs, all, context);
    report.checks = {checkBaseline(report.losses), checkMembers(report.importance),
                     checkPermutation(report.importance, report.permutation), checkHiding(report.hiding)};
    return report;
}

} // namespace tabscope
