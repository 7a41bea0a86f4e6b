#include "app/cli/console.h"
#include "app/cli/results.h"
#include "engine/scoring/score_text.h"
#include "engine/workflows/evaluate/objective_text.h"
#include "engine/workflows/train/cross_validation.h"

namespace tabscope::cli {
namespace {

void printScores(const std::string& title, const TrainedModel& model, const Scores& scores,
                 std::span<const BaselineScores> baselines) {
    const auto shown = [](Metric metric, std::optional<double> value) {
        return value ? scoreText(metric, *value) : "undefined";
    };
    std::vector<std::vector<std::string>> rows{{title, model.name().text()}};
    for (const BaselineScores& baseline : baselines) {
        rows.front().push_back(baseline.baseline->name(model.target().task()).text());
    }
    for (const Score& score : scores) {
        rows.push_back({metricInfo(score.metric).label.text(), shown(score.metric, score.value)});
        for (const BaselineScores& baseline : baselines) {
            rows.back().push_back(shown(score.metric, findScore(baseline.scores, score.metric)));
        }
    }
    printTable(rows);
    print("");
    for (const Score& score : scores) {
        if (!score.value) {
            say(Message::tr("%1 is undefined. %2")
                    .with(metricInfo(score.metric).label.text(), score.whyUndefined.text()));
        }
    }
    if (model.target().objective->hasThreshold()) {
        say(Message::tr("The positive class is “%1”. It is predicted where its probability is at least %2.")
                .with(model.target().classes.back(), roundedText(model.threshold(), 3)));
    }
    if (const std::string unit = unitOf(model.target().format.rules); !unit.empty()) {
        say(Message::tr("Predictions and errors are in %1.").with(unit));
    }
}

} // namespace

void printEvaluation(const TrainedModel& model, const Evaluation& evaluation) {
    printScores(Message::tr("%1 rows").with(evaluation.scored.size()).text(), model, evaluation.scores,
                evaluation.baselines);
    if (evaluation.coverage) {
        say(describeCoverage(model, evaluation));
    }
    say(evaluation.verdict.sentence);
}

void printTraining(const TrainResult& result) {
    const TrainedModel& model = result.model;
    say(Message::tr("Trained %1 (%2) for %4 of “%3” in %7 s. Training rows: %5. Input columns: %6.")
            .with(model.kind().name, model.parts().preset, model.target().name, taskKeys[model.target().task()],
                  result.split.training.size(), model.preprocessor().schema().columns, roundedText(result.seconds, 2)));
    for (const Message& sentence : describeObjective(model)) {
        say(sentence);
    }
    if (model.target().classes.empty() && model.target().objective->lowestPrediction() == 0) {
        say(Message::tr("The target was never negative, so no prediction is. (To undo this: --undo %1)")
                .with(zeroFloorKey));
    }
    if (!model.isNetwork()) {
        say(model.describeOrigin());
    }
    if (result.test && model.isCrossValidated()) {
        print(describeCrossValidation(result.test->scored.size()).text() + '\n');
        printEvaluation(model, *result.test);
    } else if (result.test) {
        print("Scores on the test rows, which were not used in training:\n");
        printEvaluation(model, *result.test);
    } else {
        print("No rows were held back for testing. Scores on the validation rows, which are a little optimistic:\n");
        printScores("", model, result.validation, {});
        say(overallVerdict(model.parts().comparisons).sentence);
    }
    for (const TrainResult& other : result.otherTargets) {
        print("");
        printTraining(other);
    }
}

} // namespace tabscope::cli
