#include "engine/training/trainer.h"

#include "engine/core/even_sample.h"
#include "engine/kernels/elementwise.h"
#include "engine/models/predictor.h"

namespace tabscope {
namespace {

constexpr int mostCurveRows = 16384;
constexpr int initialisationRows = 1024;
constexpr int statisticsRows = 1024;
constexpr std::size_t averagedCheckpoints = 5;
/// Losses start near 1, and stay far below this unless the weights have run away.
constexpr float runawayLoss = 1e4F;

enum Stream { Start, Shuffle, Noise, Statistics };

/// The average forgets quickly at first, when early weights are worth little.
float movingAverageRate(int step) {
    return std::max(0.01F, 9.0F / (9.0F + static_cast<float>(step)));
}

/// Weight decay replaces the weights about every 1 / (rate x decay) steps. Weights that are averaged over that many
/// steps partly cancel out, so the average is smaller than any of them, and the averaged batch-norm statistics no
/// longer fit it.
bool needsFreshStatistics(const Model& model, const Options& options) {
    return model.layout().statisticCount() > 0 && options.choice("averaging") != "none" &&
           options.real("learning_rate") * options.real("weight_decay") > 0.008F;
}

/// Fresh statistics are compared with the averaged ones, so each row is then scored twice.
int rowsScoredInValidation(RowSpan curveRows, const Model& model, const Options& options) {
    return static_cast<int>(curveRows.size()) * (needsFreshStatistics(model, options) ? 2 : 1);
}

} // namespace

Trainer::Trainer(const Job& job, const Options& options, Random random)
    : job_(job),
      random_(random),
      curveRows_(evenSample(job.fold.validation, mostCurveRows)),
      schedule_(options, static_cast<int>(job.fold.training.size()),
                rowsScoredInValidation(curveRows_, job.model, options)),
      dropoutShare_(options, job.targets, job.fold.training, curveRows_),
      averaging_(options.choice("averaging") == "moving" ? Averaging::Moving
                 : options.choice("averaging") == "none" ? Averaging::None
                                                         : Averaging::Checkpoints),
      learningRate_(options.real("learning_rate")),
      optimiser_(job.model.layout(), options) {
    if (needsFreshStatistics(job.model, options)) {
        statisticsRows_ = evenSample(job.fold.training, statisticsRows);
        random_.stream(Statistics).shuffle(statisticsRows_);
    }
}

Weights Trainer::initialWeights() const {
    const Rows sample = evenSample(job_.fold.training, initialisationRows);
    return job_.model.initialWeights({job_.inputs, job_.targets, sample, random_.stream(Start)});
}

TrainerState Trainer::start(Weights weights) const {
    const std::vector<float> zeros(weights.parameters.size());
    TrainerState state{.weights = std::move(weights), .moments = {zeros, zeros}};
    if (averaging_ == Averaging::Moving) {
        state.averaged = {state.weights};
    }
    return state;
}

RowSpan Trainer::batchFor(int step) {
    if (const int epoch = step / schedule_.stepsPerEpoch(); epoch != shuffledEpoch_) {
        shuffled_ = job_.fold.training;
        random_.stream(Shuffle).stream(epoch).shuffle(shuffled_);
        shuffledEpoch_ = epoch;
    }
    return RowSpan(shuffled_).subspan(step % schedule_.stepsPerEpoch() * schedule_.batchRows(), schedule_.batchRows());
}

void Trainer::advance(TrainerState& state) {
    if (!workspace_) {
        workspace_ = job_.model.workspace(schedule_.batchRows());
        gradient_.resize(state.weights.parameters.size());
    }
    const float progress = static_cast<float>(state.step) / static_cast<float>(schedule_.totalSteps());
    const Batch batch{job_.inputs,
                      job_.targets,
                      batchFor(state.step),
                      random_.stream(Noise).stream(state.step),
                      progress,
                      dropoutShare_.after(state.curve)};
    const float loss = workspace_->gradient(batch, state.weights, gradient_).task;

    const int step = ++state.step;
    Weights* average = averaging_ == Averaging::Moving ? &state.averaged.front() : nullptr;
    const Optimiser::Step update{step, schedule_.learningRate(step),
                                 average == nullptr ? nullptr : average->parameters.data(), movingAverageRate(step)};
    if (std::isnan(loss) || loss > runawayLoss ||
        !optimiser_.apply(update, gradient_, state.weights.parameters, state.moments)) {
        reportDivergence(step);
    }
    if (average != nullptr) {
        kernels::moveTowards(state.weights.statistics, update.averageRate, average->statistics);
    }
    state.lossSum += loss;

    if (schedule_.validatesAfter(step)) {
        addPoint(state);
        if (step >= schedule_.totalSteps() ||
            schedule_.isOutOfPatience(step, state.curve.points[state.curve.best].step)) {
            finish(state);
            workspace_.reset();
        }
    }
}

Weights Trainer::weightsToValidate(TrainerState& state) const {
    if (averaging_ == Averaging::None) {
        return state.weights;
    }
    if (averaging_ == Averaging::Checkpoints) {
        if (state.averaged.size() == averagedCheckpoints) {
            state.averaged.erase(state.averaged.begin());
        }
        state.averaged.push_back(state.weights);
    }
    Weights mean = state.averaged.front();
    for (std::size_t index = 1; index < state.averaged.size(); ++index) {
        const float share = 1.0F / static_cast<float>(index + 1);
        kernels::moveTowards(state.averaged[index].parameters, share, mean.parameters);
        kernels::moveTowards(state.averaged[index].statistics, share, mean.statistics);
    }
    return mean;
}

Trainer::Validated Trainer::validated(Weights weights) const {
    Matrix outputs = job_.model.predictor(weights)->outputs(job_.inputs, curveRows_);
    const Validation validation = validate(job_.targets, curveRows_, outputs);
    return {std::move(weights), std::move(outputs), validation};
}

/// Recomputes the batch-norm statistics, and keeps them if they validate better than the averaged ones. Averaged
/// statistics shrink the outputs, which usually hurts but can help a model that overfits.
Trainer::Validated Trainer::withBetterStatistics(Validated averaged) {
    if (statisticsRows_.empty() || !workspace_) {
        return averaged;
    }
    Weights weights = averaged.weights;
    workspace_->measureStatistics({job_.inputs, job_.targets, statisticsRows_, random_.stream(Statistics)}, weights);
    Validated measured = validated(std::move(weights));
    return std::move(measured.validation.loss < averaged.validation.loss ? measured : averaged);
}

void Trainer::addPoint(TrainerState& state) {
    auto [weights, outputs, validation] = withBetterStatistics(validated(weightsToValidate(state)));
    if (!std::isfinite(validation.loss)) {
        reportDivergence(state.step);
    }
    Curve& curve = state.curve;
    const int steps = state.step - (curve.points.empty() ? 0 : curve.points.back().step);
    curve.points.push_back({state.step, static_cast<float>(state.step) / static_cast<float>(schedule_.stepsPerEpoch()),
                            steps > 0 ? static_cast<float>(state.lossSum / steps) : validation.loss, validation.loss,
                            validation.metric});
    state.lossSum = 0;
    state.nested.observe(job_.targets, job_.fold, outputs, curve.points.back().trainingLoss);
    const auto expectedLoss = [&](const CurvePoint& point) {
        return job_.fold.expectedLoss(point.validationLoss, point.trainingLoss);
    };
    if (curve.best < 0 || expectedLoss(curve.points.back()) < expectedLoss(curve.points[curve.best])) {
        curve.best = static_cast<int>(curve.points.size()) - 1;
        state.best = std::move(weights);
        state.bestOutputs = std::move(outputs);
    }
}

void Trainer::finish(TrainerState& state) {
    if (state.curve.points.empty()) {
        addPoint(state);
    }
    state.finished = true;
    state.weights = Weights();
    state.moments = Moments();
    state.averaged.clear();
}

Matrix Trainer::validationOutputs(const TrainerState& state) const {
    if (!job_.fold.parts.empty()) {
        return state.nested.outputs;
    }
    if (curveRows_.size() == job_.fold.validation.size()) {
        return state.bestOutputs;
    }
    return job_.model.predictor(state.best)->outputs(job_.inputs, job_.fold.validation);
}

void Trainer::reportDivergence(int step) const {
    throw Error(Message::tr("Training diverged at step %1: the loss grew without bound. Lower learning_rate from %2 to "
                            "about %3, and train again.")
                    .with(step, learningRate_, std::min(learningRate_ / 10, 0.02F)));
}

} // namespace tabscope
