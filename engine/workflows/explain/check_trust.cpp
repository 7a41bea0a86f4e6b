#include "engine/explain/permutation.h"
#include "engine/workflows/evaluate/evaluate.h"
#include "engine/workflows/evaluate/test_set.h"
#include "engine/workflows/explain/explain.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Whether the rows overlap the training rows clearly, and by at least a quarter of what is possible.
bool seemsToHoldTrainingRows(const ExplainData& data) {
    const Provenance& origin = data.model.parts().provenance;
    const RowSketch::Overlap overlap = origin.sketch.overlapWith(rowHashes(data.inputs));
    const double shareIfAllWere = std::min(1.0, data.rows() / std::max(1.0, 1.0 * origin.trainingRows));
    return overlap.rows > 2 * overlap.standardError && overlap.rows >= origin.sketch.rows * shareIfAllWere / 4;
}

/// The source's rows on which `evaluate` would give a verdict, if it has any.
std::optional<TestSet> rowsForVerdict(const ExplainData& data) {
    const bool hasTestRows = testRowsIn(data.source.table, data.model).has_value();
    // An older model cannot tell which rows it learned from, only that there are some.
    const bool cannotTell = data.model.parts().provenance.trainedRows.words.empty() && !hasTestRows;
    if (data.source.table.columnCount() == 0 || (cannotTell && !data.heldOut && seemsToHoldTrainingRows(data))) {
        return std::nullopt;
    }
    TestSet test =
        fairTestSet(data.model, data.source.table,
                    {.mapping = data.source.mapping, .onlyTestRows = hasTestRows, .undone = data.source.undone});
    return test.flatters ? std::nullopt : std::optional(std::move(test));
}

Message whyValidationRows(const ExplainData& data, bool hasLabels) {
    if (!hasLabels) {
        return Message::tr("Too few of these rows have a target, so the baseline check uses the rows that the members "
                           "held out in training.");
    }
    if (data.model.isCrossValidated()) {
        return Message::tr("The model learned from these rows, so the baseline check uses its cross-validation.");
    }
    return Message::tr("The model seems to have learned from some of these rows, so the baseline check uses the rows "
                       "that the members held out in training.");
}

void compareWithBaselines(const ExplainData& data, bool hasLabels, TrustReport& report, RunContext& context) {
    if (const std::optional<TestSet> test = hasLabels ? rowsForVerdict(data) : std::nullopt) {
        report.comparisons = evaluate(data.model, *test, context).comparisons;
        if (test->truth.rows != data.tableRows) {
            report.remark = Message::tr("The baseline check uses the table's %1 rows that are new to the model, as the "
                                        "scores do.")
                                .with(test->truth.size());
        }
        return;
    }
    report.comparisons = data.model.parts().comparisons;
    report.remark = whyValidationRows(data, hasLabels);
}

} // namespace

TrustReport checkTrust(const ExplainData& data, RunContext& context) {
    constexpr int fewestLabels = 10;
    const Rows all = allRows(data.rows());
    const Rows labelled = data.labelledRows();
    const bool hasLabels = labelled.size() >= fewestLabels;

    TrustReport report;
    compareWithBaselines(data, hasLabels, report, context);
    report.importance = measureImportance(data.subject, data.inputs, all, context);
    if (hasLabels) {
        report.permutation = permutationImportance(data.subject, data.inputs, labelled, data.actual, context);
    }
    report.hiding = hideColumns(data.subject, data.inputs, all, context);
    report.checks = {checkBaseline(report.comparisons), checkMembers(report.importance),
                     checkPermutation(report.importance, report.permutation), checkHiding(report.hiding)};
    return report;
}

} // namespace tabscope
