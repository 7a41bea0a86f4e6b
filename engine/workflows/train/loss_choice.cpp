#include "engine/workflows/train/loss_choice.h"

#include "engine/core/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

/// The loss worth trying, if the target is never negative and has a long upper tail. Both predict the mean, as RMSE
/// asks; the log and absolute losses do not.
std::optional<RegressionLoss> challengerFor(std::span<const double> actual) {
    constexpr double leastSkewness = 1;
    const Eigen::Map<const Eigen::ArrayXd> values(actual.data(), std::ssize(actual));
    const Eigen::ArrayXd centred = values - values.mean();
    const double skewness = centred.cube().mean() / std::pow(centred.square().mean(), 1.5);
    if (!std::isfinite(skewness) || skewness < leastSkewness || values.minCoeff() < 0) {
        return std::nullopt;
    }
    constexpr double largestCount = 1000;
    const bool areCounts = (values == values.round()).all() && values.maxCoeff() <= largestCount;
    const bool areOftenZero = 4 * (values == 0).count() >= values.size();
    return areOftenZero && !areCounts ? RegressionLoss::Tweedie : RegressionLoss::Poisson;
}

/// A fifth of the members for a quarter of the time, so two trials add about a tenth to the run.
EnsemblePlan trialPlan(const EnsemblePlan& run, const Targets& targets) {
    constexpr double shareOfLength = 0.25;
    constexpr std::size_t membersForEachFold = 5;
    Options options = run.candidates.front();
    options.set("epochs", std::ceil(shareOfLength * options.integer("epochs")));
    std::vector<Fold> folds = run.folds;
    folds.resize(std::max<std::size_t>(folds.size() / membersForEachFold, 1));
    return {run.kind, {options}, run.schema, run.inputs, targets, folds, run.seed, run.pretrained};
}

/// Each validation row's weighted squared error, in the objective's `unit`. Empty if training fails: the run itself
/// then says why, or succeeds with the usual loss.
Eigen::VectorXd errorsInTrial(const EnsemblePlan& plan, RunContext& context, bool reports) {
    // A worker must not wait out a pause, so the trial has a context of its own.
    RunContext own;
    const auto follow = [&](const TrainingSnapshot& snapshot) {
        context.throwIfCancelled();
        if (context.stopRequested()) {
            own.stop();
        }
        if (reports) {
            context.report(Message::tr("Choosing the loss"), snapshot.fraction);
        }
    };
    std::vector<double> errors;
    try {
        for (const Member& member : trainEnsemble(plan, own, follow)) {
            for (int at = 0; at < std::ssize(member.validationRows); ++at) {
                const int row = member.validationRows[at];
                const double error =
                    plan.targets.objective->ensembleValue(member.validationOutputs, at, plan.targets.values[row]);
                errors.push_back(plan.targets.weight(row) * error * error);
            }
        }
    } catch (const Error&) {
        return {};
    }
    return Eigen::Map<const Eigen::VectorXd>(errors.data(), std::ssize(errors));
}

} // namespace

void chooseLoss(const TrainRequest& request, TrainingData& data, RunContext& context) {
    const TrainSettings& settings = request.settings;
    // A short run says little about a long one unless its learning rate winds down.
    if (settings.loss || !data.target.objective->regressionLoss() ||
        data.candidates.front().choice("schedule") != "cosine") {
        return;
    }
    const ScoredRows training = data.truth.about(data.split.training);
    const std::optional<RegressionLoss> challenger = challengerFor(training.actual);
    if (!challenger || settings.undone.contains(zeroFloorKey)) {
        return;
    }
    Targets other = data.targets;
    other.objective = objectiveFor(*challenger)->fittedTo({training.actual, training.weights});
    std::ranges::transform(training.actual, other.values.begin(),
                           [&](double actual) { return other.objective->encode(actual); });

    const EnsemblePlan run = planOf(request, data);
    std::array<Eigen::VectorXd, 2> errors;
    parallelFor(2, [&](int trial) {
        errors.at(trial) = errorsInTrial(trialPlan(run, trial == 0 ? data.targets : other), context, trial == 0);
    });
    context.checkpoint();
    if (errors.front().size() == 0 || errors.back().size() == 0 || context.stopRequested()) {
        return;
    }
    const LossComparison compared = compareLosses(errors.back(), errors.front());
    const double unit = other.objective->unit();
    data.target.lossTrials = {{RegressionLoss::Squared, unit * std::sqrt(compared.rival)},
                              {*challenger, unit * std::sqrt(compared.model)}};
    // A few large errors decide the RMSE of a skewed target, so a small lead may be chance.
    if (compared.model + compared.standardError < compared.rival) {
        data.target.objective = data.truth.objective = other.objective;
        data.targets = std::move(other);
    }
}

} // namespace tabscope
