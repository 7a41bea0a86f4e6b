#include "engine/workflows/evaluate/evaluate.h"

#include "engine/table/fingerprint.h"
#include "engine/workflows/evaluate/test_set.h"
#include "engine/workflows/prepare/replay.h"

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

std::vector<Rival> rivalsOf(const ModelParts& parts, FunctionRef<ScoredRows(const Learner&)> scoredBy) {
    std::vector<Rival> rivals;
    for (const BaselineMark& mark : parts.baselineMarks()) {
        const Learner& baseline = *mark.baseline;
        if (baseline.key() != keyOf(parts.ingredients)) {
            rivals.push_back({baseline.key(), baseline.nameInSentence(parts.target.task()), scoredBy(baseline),
                              baseline.isSimple()});
        }
    }
    return rivals;
}

Evaluation evaluatePredictions(const TrainedModel& model, ScoredRows scored, std::span<const Rival> rivals,
                               std::vector<Verdict> comparisons) {
    Evaluation evaluation{.scored = std::move(scored), .comparisons = std::move(comparisons)};
    evaluation.verdict = overallVerdict(evaluation.comparisons);
    evaluation.scores = computeScores(evaluation.scored, model.threshold());
    if (const auto interval = rowInterval(model.validation())) {
        evaluation.coverage = coverage(evaluation.scored, *interval);
    }
    for (const Rival& rival : rivals) {
        const Learner& baseline = *findLearner(rival.key);
        evaluation.baselines.push_back({&baseline, computeScores(rival.scored, model.thresholdOf(baseline))});
        if (model.target().objective->hasThreshold()) {
            evaluation.baselines.back().predicted = rival.scored.predicted;
        }
    }
    return evaluation;
}

Evaluation evaluate(const TrainedModel& model, const TestSet& test, RunContext& context) {
    ScoredRows scored = test.truth;
    scored.predicted = predictAll(model, test.inputs, context);
    const std::vector<Rival> rivals = rivalsOf(model.parts(), [&](const Learner& baseline) {
        context.checkpoint();
        ScoredRows own = test.truth;
        own.predicted = model.predictBaseline(baseline, test.inputs, allRows(test.inputs.rows()));
        return own;
    });
    const Message flattered =
        Message::tr("The model learned from these rows, so they cannot show whether it beats the baselines.");
    std::vector<Verdict> comparisons;
    for (const Rival& rival : rivals) {
        const Verdict verdict = judge(scored, rival, test.groups);
        comparisons.push_back(test.flatters ? withoutOutcome(verdict, flattered) : verdict);
    }
    Evaluation evaluation = evaluatePredictions(model, std::move(scored), rivals, std::move(comparisons));
    evaluation.warnings = test.warnings;
    evaluation.checks = test.checks;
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
    const ReplayedTable made = replayed(model, table, settings.mapping);
    const std::string groups = origin.split.kind == SplitKind::Group ? origin.split.column : "";
    const std::string weights =
        settings.weightColumn.empty() ? matchName(made.table.names(), origin.weightColumn) : settings.weightColumn;
    TestSet test = readTestSet(made.table, rows, model.preprocessor(), model.target(), {made.mapping, weights, groups},
                               settings.undone);
    std::ranges::copy(made.warnings, std::back_inserter(test.warnings));
    std::vector<std::uint64_t> marks(test.truth.size());
    for (int index = 0; index < test.truth.size(); ++index) {
        marks[index] = markOf(origin, test.inputs.row(index), test.truth.actual[index]);
    }
    const SeenRows seen = findSeenRows(origin, test.truth, marks, tableFingerprint);
    return withFairRows(std::move(test), model.target(), seen, settings.undone);
}

Evaluation evaluate(const TrainedModel& model, const Table& table, const EvaluateSettings& settings,
                    RunContext& context) {
    return evaluate(model, fairTestSet(model, table, settings), context);
}

} // namespace tabscope
