#include "engine/workflows/train/train.h"

#include "engine/core/parallel.h"
#include "engine/learners/synthetic_rows.h"
#include "engine/training/catch_up.h"
#include "engine/workflows/prepare/prepared_run.h"
#include "engine/workflows/train/baselines.h"
#include "engine/workflows/train/growth.h"
#include "engine/workflows/train/other_targets.h"
#include "engine/workflows/train/random_streams.h"
#include "engine/workflows/train/run_ending.h"
#include "engine/workflows/train/train_request.h"
#include "engine/workflows/train/training_data.h"

#include <algorithm>
#include <chrono>

namespace tabscope {
namespace {

/// Everything in the model but the members, the baselines and their validation.
ModelParts partsBeforeTraining(const TrainRequest& request, const TrainingData& data) {
    const TrainSettings& settings = request.settings;
    const Inputs inputs = data.inputsAsScored();
    const TrainedRows trainedRows =
        TrainedRows::of(inputs, data.preprocessor.schema(), data.truth.about(data.split.training).actual);
    const Inputs synthetic =
        synthesiseRows(inputs, data.preprocessor.schema(), randomFor(settings.seed, Purpose::Background));
    return {.kind = settings.model,
            .preset = settings.preset,
            .changes = settings.changes,
            .seed = settings.seed,
            .provenance = {data.fingerprint, data.splitSettings, settings.weightColumn, settings.balanceClasses,
                           request.pretrained != nullptr, data.shape.rows, data.split.test, RowSketch::of(inputs),
                           trainedRows},
            .preprocessor = data.preprocessor,
            .target = data.target,
            .background = data.preprocessor.withPairsRescored(synthetic, allRows(synthetic.rows()))};
}

struct TrainedMembers {
    std::vector<Member> members;
    double seconds = 0;           ///< With those before the checkpoint.
    std::optional<double> growth; ///< See `yearlyGrowth`.
    bool stopped = false;
};

TrainedMembers trainMembers(const TrainRequest& request, const TrainingData& data, RunContext& context,
                            const TrainObserver& observer, const Checkpoints& checkpoints) {
    EnsemblePlan plan = planOf(request, data);
    const std::vector<Options> fromScratch = candidatesWithoutEncoder(request, data.shape, data.candidates.front());
    plan.candidates.insert(plan.candidates.end(), fromScratch.begin(), fromScratch.end());
    plan.candidatesFromScratch = static_cast<int>(fromScratch.size());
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
    std::vector<Member> members = trainEnsemble(plan, context, observer.onProgress);
    std::optional<double> growth;
    if (data.splitSettings.kind == SplitKind::Time) {
        growth = yearlyGrowth(data, plan.kind, members);
        const auto projected = growth ? std::optional(withLastYearAtLatestLevel(data, *growth)) : std::nullopt;
        catchUpOnLatestRows(plan, projected, members, context);
    }
    return {std::move(members), seconds(), growth, context.stopRequested()};
}

void warnAfterStart(const Message& warning, std::vector<Message>& warnings, const TrainObserver& observer) {
    warnings.push_back(warning);
    if (observer.onWarning) {
        observer.onWarning(warning);
    }
}

/// Validation may have preferred the members that started from no encoder.
void noteUnusedEncoder(ModelParts& parts, std::vector<Message>& warnings, const TrainObserver& observer) {
    if (!parts.provenance.pretrained || std::ranges::any_of(parts.members, &Member::pretrained)) {
        return;
    }
    parts.provenance.pretrained = false;
    warnAfterStart(Message::tr("The pretrained encoder did not help on the validation rows, so the model was "
                               "trained without it."),
                   warnings, observer);
}

std::optional<Evaluation> scoreRun(const TrainedModel& model, const TrainingData& data, const HeldOut& heldOut,
                                   RunContext& context) {
    if (model.isCrossValidated()) {
        return crossValidation(model, heldOut.scored, heldOut);
    }
    return data.test ? std::optional(evaluate(model, *data.test, context)) : std::nullopt;
}

} // namespace

TrainResult train(const TrainRequest& request, RunContext& context, const TrainObserver& observer,
                  const Checkpoints& checkpoints) {
    if (!request.settings.alsoTargets.empty()) {
        return trainSeveralTargets(request, context, observer, checkpoints);
    }
    const TrainingData data = prepareTraining(request, context);
    context.report(Message::tr("Fitting the baselines"), 0);
    BaselineFits baselines(data, request.settings.seed);
    baselines.fitSimple(context);
    ModelParts parts = partsBeforeTraining(request, data);
    if (observer.onStart) {
        const int testRows = data.test ? data.test->truth.size() : 0;
        observer.onStart({data.target, data.shape.rows, testRows, baselines.marks(), data.warnings, data.checks});
    }

    // The slower baselines take one worker, which then joins in the members' work. With one thread, they come last.
    TrainedMembers trained;
    parallelFor(2, [&](int piece) {
        if (piece == 0) {
            trained = trainMembers(request, data, context, observer, checkpoints);
        } else {
            baselines.fitOthers(context);
        }
    });
    parts.members = std::move(trained.members);
    std::vector<Message> warnings = data.warnings;
    noteUnusedEncoder(parts, warnings, observer);
    if (trained.growth) {
        warnAfterStart(growthWarning(data.target.name, *trained.growth), warnings, observer);
    }

    const ScoredRows outOfFold = data.target.objective->calibrated(outOfFoldPredictions(data, parts.members));
    const HeldOut heldOut = baselines.heldOut(parts.members, outOfFold);
    adoptOutOfFold(parts, outOfFold);
    parts.baselines = baselines.baselines(heldOut);
    parts.comparisons = compareOnHeldOut(parts, heldOut.scored, heldOut);
    for (Member& member : parts.members) {
        member = {std::move(member.options), std::move(member.weights), std::move(member.curve)};
    }
    const TrainedModel model = TrainedModel(std::move(parts)).withStakes(request.settings.stakes);
    TrainResult result{.model = model,
                       .split = data.split,
                       .validation = model.validation().scoresAt(model.threshold()),
                       .test = scoreRun(model, data, heldOut, context),
                       .warnings = std::move(warnings),
                       .seconds = trained.seconds,
                       .stopped = trained.stopped,
                       .checks = data.checks,
                       .heldOut = heldOut};
    return inTermsOfSource(std::move(result), request);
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
