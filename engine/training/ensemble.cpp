#include "engine/training/ensemble.h"

#include "engine/core/parallel.h"
#include "engine/core/platform.h"
#include "engine/objectives/objective.h"
#include "engine/training/candidate_choice.h"
#include "engine/training/estimates.h"
#include "engine/training/planning/plan_reading.h"
#include "engine/training/rounds.h"

#include <algorithm>

namespace tabscope {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds roundLength(100);
/// Each costs a whole pretraining run, so further members share these.
constexpr int mostEncoders = 5;

/// Copies each of a trained model's tensors that `model` has too.
void copyTensors(const Model& trainedModel, const Weights& trained, const Model& model, Weights& weights) {
    for (const Tensor& source : trainedModel.layout().tensors()) {
        if (const Tensor* target = model.layout().find(source.name)) {
            const auto values = source.role == TensorRole::Statistic ? &Weights::statistics : &Weights::parameters;
            std::copy_n(&(trained.*values)[source.offset], source.size, &(weights.*values)[target->offset]);
        }
    }
}

/// Trains the candidates one after another, and each one's members side by side.
class EnsembleRun {
public:
    using Builder = FunctionRef<std::unique_ptr<Model>(const Options&)>;

    EnsembleRun(const EnsemblePlan& plan, Builder build, RunContext& context, const TrainingObserver& observer,
                Message stage = Message::tr("Training"));
    std::vector<Member> train();

private:
    struct Candidate {
        Options options;
        std::unique_ptr<Model> model;
        const PretrainedWeights* pretrained = nullptr;
        std::vector<Trainer> trainers;
    };

    int folds() const { return static_cast<int>(plan_.folds.size()); }
    std::span<TrainerState> statesOf(int candidate) { return std::span(states_).subspan(candidate * folds(), folds()); }
    void start(const Candidate& candidate);
    std::vector<Weights> startingWeights(const Candidate& candidate) const;
    void planFromScouts(const Candidate& candidate, std::span<Weights> weights) const;
    void trainCandidate(int index);
    /// Operations that are done and that are left, if nobody stops early.
    std::pair<double, double> work() const;
    void publish();

    const EnsemblePlan& plan_;
    Builder build_;
    RunContext& context_;
    const TrainingObserver& observer_;
    Message stage_;
    std::vector<Candidate> candidates_;
    EnsembleState states_;
    double resumedWork_ = 0;
    std::chrono::duration<double> timeInRounds_{};
};

EnsembleRun::EnsembleRun(const EnsemblePlan& plan, Builder build, RunContext& context, const TrainingObserver& observer,
                         Message stage)
    : plan_(plan), build_(build), context_(context), observer_(observer), stage_(std::move(stage)) {
    for (Options options : plan.candidates) {
        const bool isFromScratch = std::ssize(candidates_) + plan.candidatesFromScratch >= std::ssize(plan.candidates);
        const PretrainedWeights* pretrained = isFromScratch ? nullptr : plan.pretrained;
        for (const std::string& key : pretrained == nullptr ? std::vector<std::string>() : plan.kind.encoderOptions) {
            options.set(key, pretrained->options.at(key));
        }
        Candidate& candidate = candidates_.emplace_back(Candidate{options, build(options), pretrained});
        if (const std::optional<double> available = availableMemory()) {
            refuseIfTooLarge(*candidate.model, options, static_cast<int>(plan.folds.front().training.size()), folds(),
                             *available);
        }
        for (int fold = 0; fold < folds(); ++fold) {
            candidate.trainers.emplace_back(Trainer::Job{*candidate.model, plan.inputs, plan.targets, plan.folds[fold]},
                                            options, Random(plan.seed).stream(candidates_.size()).stream(fold));
        }
    }
    if (plan.resumeFrom != nullptr) {
        states_ = *plan.resumeFrom;
        resumedWork_ = work().first;
    }
}

std::vector<Member> EnsembleRun::train() {
    std::vector<Member> members;
    for (int index = 0; index < std::ssize(candidates_) && (index == 0 || !context_.stopRequested()); ++index) {
        trainCandidate(index);
        const Candidate& candidate = candidates_[index];
        for (int fold = 0; fold < folds(); ++fold) {
            context_.throwIfCancelled();
            const TrainerState& state = statesOf(index)[fold];
            members.push_back({candidate.options, state.best, state.curve, plan_.folds[fold].validation,
                               candidate.trainers[fold].validationOutputs(state), candidate.pretrained != nullptr});
        }
    }
    return members;
}

void EnsembleRun::start(const Candidate& candidate) {
    std::vector<Weights> weights = startingWeights(candidate);
    if (candidate.model->planDepth() > 0) {
        planFromScouts(candidate, weights);
    }
    for (int fold = 0; fold < folds(); ++fold) {
        states_.push_back(candidate.trainers[fold].start(std::move(weights[fold])));
    }
}

std::vector<Weights> EnsembleRun::startingWeights(const Candidate& candidate) const {
    std::vector<Weights> weights(folds());
    parallelFor(folds(), [&](int fold) {
        context_.throwIfCancelled();
        weights[fold] = candidate.trainers[fold].initialWeights();
        if (const PretrainedWeights* encoders = candidate.pretrained) {
            copyTensors(*plan_.kind.buildPretrainer(encoders->options, plan_.schema),
                        encoders->weights[fold % encoders->weights.size()], *candidate.model, weights[fold]);
        }
    });
    return weights;
}

/// Trains a scout on each fold, and makes one plan for all members. Each member starts from its own fold's scout.
void EnsembleRun::planFromScouts(const Candidate& candidate, std::span<Weights> weights) const {
    const Options options = plan_.kind.scoutOptions(candidate.options);
    const EnsemblePlan scouting{plan_.kind,    {options},   plan_.schema, plan_.inputs,
                                plan_.targets, plan_.folds, plan_.seed,   candidate.pretrained};
    const TrainingObserver noObserver;
    const std::vector<Member> trained =
        EnsembleRun(scouting, build_, context_, noObserver, Message::tr("Choosing the columns to read")).train();

    const std::unique_ptr<Model> scoutModel = build_(options);
    std::vector<Scout> scouts;
    scouts.reserve(trained.size());
    for (const Member& member : trained) {
        scouts.push_back({scoutModel->predictor(member.weights), member.validationRows});
    }
    const ReadingPlan reading = planReading(Scouts(scouts, plan_.schema, plan_.inputs, plan_.targets, context_),
                                            candidate.model->planDepth(), candidate.options.real("read_cost"));
    for (int fold = 0; fold < folds(); ++fold) {
        copyTensors(*scoutModel, trained[fold].weights, *candidate.model, weights[fold]);
        candidate.model->follow(reading, weights[fold]);
    }
}

void EnsembleRun::trainCandidate(int index) {
    Candidate& candidate = candidates_[index];
    if (std::ssize(states_) == index * folds()) {
        start(candidate);
    }
    const std::span<TrainerState> states = statesOf(index);
    while (!std::ranges::all_of(states, &TrainerState::finished)) {
        context_.checkpoint();
        if (context_.stopRequested()) {
            parallelFor(folds(), [&](int fold) { candidate.trainers[fold].finish(states[fold]); });
        } else {
            const Clock::time_point before = Clock::now();
            runRound(candidate.trainers, states, roundLength);
            timeInRounds_ += Clock::now() - before;
            if (plan_.onCheckpoint) {
                plan_.onCheckpoint(states_);
            }
        }
        publish();
    }
}

std::pair<double, double> EnsembleRun::work() const {
    double done = 0;
    double left = 0;
    std::size_t member = 0;
    for (const Candidate& candidate : candidates_) {
        for (const Trainer& trainer : candidate.trainers) {
            const double perStep = candidate.model->operationsPerRow() * trainer.schedule().batchRows();
            const TrainerState* state = member < states_.size() ? &states_[member++] : nullptr;
            const int step = state == nullptr ? 0 : state->step;
            done += perStep * step;
            left += state != nullptr && state->finished ? 0 : perStep * (trainer.schedule().totalSteps() - step);
        }
    }
    return {done, left};
}

void EnsembleRun::publish() {
    const auto [done, left] = work();
    TrainingSnapshot snapshot{.fraction = left > 0 ? done / (done + left) : 1,
                              .secondsLeft =
                                  done > resumedWork_ ? timeInRounds_.count() * left / (done - resumedWork_) : 0};
    context_.report(stage_, snapshot.fraction);
    if (observer_) {
        for (const TrainerState& state : states_) {
            snapshot.curves.push_back(state.curve);
        }
        observer_(snapshot);
    }
}

} // namespace

std::vector<Member> trainEnsemble(const EnsemblePlan& plan, RunContext& context, const TrainingObserver& observer) {
    const auto build = [&](const Options& options) {
        return plan.kind.build(options, plan.schema, plan.targets.objective->outputs());
    };
    std::vector<Member> members = EnsembleRun(plan, build, context, observer).train();
    const int folds = static_cast<int>(plan.folds.size());
    if (std::ssize(members) == folds) {
        return members;
    }
    std::vector<int> chosen = chooseCandidates(members, folds, plan.targets);
    // Each candidate makes its own ReadingPlan, and all members must share one.
    if (build(members.front().options)->planDepth() > 0) {
        chosen.resize(1);
    }
    std::vector<Member> kept;
    for (const int candidate : chosen) {
        std::ranges::move(std::span(members).subspan(candidate * folds, folds), std::back_inserter(kept));
    }
    return kept;
}

PretrainedWeights pretrainEncoder(const ModelKind& kind, std::string_view preset, const Options& changes,
                                  const InputSchema& schema, const Inputs& inputs, const Fold& fold, std::uint64_t seed,
                                  RunContext& context, const TrainingObserver& observer) {
    if (kind.buildPretrainer == nullptr) {
        throw UsageError(Message::tr("%1 cannot be pretrained.").with(kind.name));
    }
    const TableShape shape{.rows = static_cast<int>(fold.training.size() + fold.validation.size()),
                           .columns = schema.columns,
                           .hasTarget = false};
    const Targets none;
    const Options options = kind.candidates(preset, shape, changes).front();
    const std::vector<Fold> folds(std::min(options.integer("members"), mostEncoders), fold);
    const EnsemblePlan plan{kind, {options}, schema, inputs, none, folds, seed};
    const auto build = [&](const Options& own) { return kind.buildPretrainer(own, schema); };
    PretrainedWeights encoders{options};
    for (Member& member : EnsembleRun(plan, build, context, observer).train()) {
        encoders.weights.push_back(std::move(member.weights));
        encoders.curves.push_back(std::move(member.curve));
    }
    return encoders;
}

} // namespace tabscope
