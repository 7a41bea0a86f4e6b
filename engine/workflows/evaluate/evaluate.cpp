#include "engine/workflows/evaluate/evaluate.h"

#include "engine/table/fingerprint.h"
#include "engine/workflows/evaluate/test_set.h"

#include <algorithm>

namespace tabscope {

Predictions predictAll(const TrainedModel& model, const Inputs& inputs, RunContext& context) {
    constexpr int blockRows = 8192;
    const Rows rows = allRows(inputs.rows());
    Predictions predictions(inputs.rows(), model.target().objective->predictionColumns());
    for (int first = 0; first < inputs.rows(); first += blockRows) {
        context.checkpoint();
        context.report(Message::tr("Scoring"), static_cast<double>(first) / inputs.rows());
        const int count = std::min(blockRows, inputs.rows() - first);
        predictions.middleRows(first, count) = model.predict(inputs, RowSpan(rows).subspan(first, count));
    }
    return predictions;
}

Evaluation evaluate(const TrainedModel& model, const TestSet& test, RunContext& context) {
    Evaluation evaluation{.scored = test.truth, .warnings = test.warnings, .checks = test.checks};
    evaluation.scored.predicted = predictAll(model, test.inputs, context);
    evaluation.scores = computeScores(evaluation.scored, model.threshold());
    if (const auto interval = rowInterval(model.validation())) {
        evaluation.coverage = coverage(evaluation.scored, *interval);
    }

    const Metric metric = errorMetric(*model.target().objective);
    Rival rival;
    std::optional<double> leastError;
    for (const BaselineMark& mark : model.parts().baselineMarks()) {
        const Learner& baseline = *mark.baseline;
        context.checkpoint();
        ScoredRows scored = test.truth;
        scored.predicted = model.predictBaseline(baseline, test.inputs, allRows(test.inputs.rows()));
        evaluation.baselines.push_back({&baseline, computeScores(scored, model.thresholdOf(baseline))});
        if (model.target().objective->hasThreshold()) {
            evaluation.baselines.back().predicted = scored.predicted;
        }
        const std::optional<double> error = findScore(evaluation.baselines.back().scores, metric);
        if (!leastError || (error && *error < *leastError)) {
            leastError = error;
            rival = {baseline.key(), baseline.nameInSentence(model.target().task()), std::move(scored)};
        }
    }
    evaluation.verdict = judge(evaluation.scored, rival, test.groups);
    if (test.flatters) {
        evaluation.verdict = withoutOutcome(
            evaluation.verdict,
            Message::tr("The model learned from these rows, so they cannot show whether it beats the baselines."));
    }
    return evaluation;
}

void scoreAtThreshold(Evaluation& evaluation, const TrainedModel& model) {
    evaluation.scores = computeScores(evaluation.scored, model.threshold());
    ScoredRows scored = evaluation.scored;
    for (BaselineScores& baseline : evaluation.baselines) {
        if (baseline.predicted.size() > 0) {
            scored.predicted = baseline.predicted;
            baseline.scores = computeScores(scored, model.thresholdOf(*baseline.baseline));
        }
    }
}

TestSet fairTestSet(const TrainedModel& model, const Table& table, const EvaluateSettings& settings) {
    const Provenance& origin = model.parts().provenance;
    const std::string tableFingerprint = fingerprint(table);
    Rows rows = allRows(table.rows());
    if (settings.onlyTestRows) {
        if (tableFingerprint != origin.fingerprint) {
            throw Error(Message::tr("This is not the table that the model was trained on, or it has changed since, so "
                                    "it does not hold the model's test rows."));
        }
        std::erase_if(rows, [&](int row) { return !std::ranges::binary_search(origin.testRows, row); });
        if (rows.empty()) {
            throw Error(Message::tr("The model was trained on all rows of this table. Score it on another one."));
        }
    }
    const std::string groups = origin.split.kind == SplitKind::Group ? origin.split.column : "";
    const std::string weights =
        settings.weightColumn.empty() ? matchName(table.names(), origin.weightColumn) : settings.weightColumn;
    TestSet test = readTestSet(table, rows, model.preprocessor(), model.target(), {settings.mapping, weights, groups},
                               settings.undone);
    std::vector<std::uint64_t> marks(test.truth.size());
    for (int index = 0; index < test.truth.size(); ++index) {
        marks[index] = origin.trainedRows.mark(test.inputs.row(index), test.truth.actual[index]);
    }
    const SeenRows seen = findSeenRows(origin, test.truth, marks, tableFingerprint);
    return withFairRows(std::move(test), model.target(), seen, settings.undone);
}

Evaluation evaluate(const TrainedModel& model, const Table& table, const EvaluateSettings& settings,
                    RunContext& context) {
    return evaluate(model, fairTestSet(model, table, settings), context);
}

} // namespace tabscope
