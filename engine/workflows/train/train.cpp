#include "engine/workflows/train/train.h"

#include "engine/learners/synthetic_rows.h"
#include "engine/scoring/classification.h"
#include "engine/workflows/train/other_targets.h"
#include "engine/workflows/train/random_streams.h"
#include "engine/workflows/train/training_data.h"

#include <algorithm>
#include <chrono>

namespace tabscope {
namespace {

/// A baseline has too few parameters to memorise rows, so its calibration and thresholds come from its training rows.
Baseline fitBaseline(const Learner& learner, const TrainingData& data, Random random, RunContext& context) {
    auto [fitted, validation] =
        learner.fit({data.preprocessor, data.inputs, data.targets, data.folds}, random, context);
    const Objective& objective = *data.target.objective;
    Baseline baseline{{&learner, validation.loss, validation.metric}, std::move(fitted), data.target.objective};
    if (objective.hasThreshold() || objective.needsCalibration()) {
        ScoredRows training = data.truth.about(data.split.training);
        training.predicted = data.target.decode(baseline.fitted->outputs(data.inputs, allRows(data.inputs.rows())));
        training = objective.calibrated(std::move(training));
        baseline.objective = training.objective;
        if (objective.hasThreshold()) {
            baseline.thresholds = RuleThresholds::of(training);
        }
    }
    return baseline;
}

/// Everything in the model but the members and their validation.
ModelParts partsBeforeTraining(const TrainRequest& request, const TrainingData& data, RunContext& context) {
    const TrainSettings& settings = request.settings;
    context.report(Message::tr("Fitting the baselines"), 0);
    std::vector<Baseline> baselines;
    for (const Learner* learner : baselineLearners()) {
        baselines.push_back(fitBaseline(*learner, data, randomFor(settings.seed, Purpose::Baselines), context));
    }
    const Inputs inputs = data.inputsAsScored();
    const TrainedRows trainedRows =
        TrainedRows::of(inputs, data.preprocessor.schema(), data.truth.about(data.split.training).actual);
    return {.kind = settings.model,
            .preset = settings.preset,
            .changes = settings.changes,
            .seed = settings.seed,
            .provenance = {data.fingerprint, data.splitSettings, settings.weightColumn, settings.balanceClasses,
                           request.pretrained != nullptr, data.shape.rows, data.split.test, RowSketch::of(inputs),
                           trainedRows},
            .preprocessor = data.preprocessor,
            .target = data.target,
            .baselines = std::move(baselines),
            .background =
                synthesiseRows(inputs, data.preprocessor.schema(), randomFor(settings.seed, Purpose::Background))};
}

/// Returns the seconds that it took, with those before the checkpoint.
double trainMembers(const TrainRequest& request, const TrainingData& data, RunContext& context,
                    const TrainObserver& observer, const Checkpoints& checkpoints, std::vector<Member>& members) {
    EnsemblePlan plan = planOf(request, data);
    const std::string subject = checkpoints.resumeFrom || checkpoints.isDue ? subjectOf(request, data) : "";
    double earlierSeconds = 0;
    if (const auto& earlier = checkpoints.resumeFrom; earlier && earlier->subject == subject && earlier->fits(plan)) {
        plan.resumeFrom = &earlier->members;
        earlierSeconds = earlier->seconds;
    }
    const auto seconds = [earlierSeconds, began = std::chrono::steady_clock::now()] {
        return earlierSeconds + std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    plan.onCheckpoint = [&](const EnsembleState& state) {
        if (checkpoints.isDue && checkpoints.isDue()) {
            checkpoints.save({subject, seconds(), state});
        }
    };
    members = trainEnsemble(plan, context, observer.onProgress);
    return seconds();
}

} // namespace

TrainResult train(const TrainRequest& request, RunContext& context, const TrainObserver& observer,
                  const Checkpoints& checkpoints) {
    if (!request.settings.alsoTargets.empty()) {
        return trainSeveralTargets(request, context, observer, checkpoints);
    }
    const TrainingData data = prepareTraining(request, context);
    ModelParts parts = partsBeforeTraining(request, data, context);
    if (observer.onStart) {
        const int testRows = data.test ? data.test->truth.size() : 0;
        observer.onStart({data.target, data.shape.rows, testRows, parts.baselineMarks(), data.warnings, data.checks});
    }

    const double seconds = trainMembers(request, data, context, observer, checkpoints, parts.members);
    const bool stopped = context.stopRequested();

    const ScoredRows outOfFold = data.target.objective->calibrated(outOfFoldPredictions(data, parts.members));
    parts.target.objective = outOfFold.objective;
    const double threshold = usualThreshold(outOfFold);
    parts.usualThreshold = threshold;
    parts.validation = summariseValidation(outOfFold, threshold);
    for (Member& member : parts.members) {
        member = {std::move(member.options), std::move(member.weights), std::move(member.curve)};
    }
    const TrainedModel model = TrainedModel(std::move(parts)).withStakes(request.settings.stakes);
    return {.model = model,
            .split = data.split,
            .validation = model.validation().scoresAt(model.threshold()),
            .test = data.test ? std::optional(evaluate(model, *data.test, context)) : std::nullopt,
            .warnings = data.warnings,
            .seconds = seconds,
            .stopped = stopped,
            .checks = data.checks};
}

TrainResult withThreshold(TrainResult result, double threshold) {
    result.model = result.model.withThreshold(threshold);
    result.validation = result.model.validation().scoresAt(threshold);
    if (result.test) {
        scoreAtThreshold(*result.test, result.model);
    }
    return result;
}

TrainResult withStakes(TrainResult result, const Stakes& stakes) {
    result.model = result.model.withStakes(stakes);
    const double threshold = result.model.threshold();
    return withThreshold(std::move(result), threshold);
}

} // namespace tabscope
