#include "engine/workflows/tune/tune.h"

#include "engine/workflows/train/random_streams.h"
#include "engine/workflows/train/training_data.h"
#include "engine/workflows/tune/tune_proposals.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

using Clock = std::chrono::steady_clock;
using State = TuningTrial::State;

/// A trial runs on this many folds first, and on the others only if it keeps up with the best.
constexpr std::size_t firstFolds = 2;
constexpr double halfwayTolerance = 1.08;
constexpr double firstFoldsTolerance = 1.003;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// One trial's error divided by another's, on the folds that the first has finished.
double errorRatio(const TuningTrial& trial, const TuningTrial& other) {
    const double own = std::accumulate(trial.errors.begin(), trial.errors.end(), 0.0);
    const std::size_t shared = std::min(trial.errors.size(), other.errors.size());
    const double others = std::accumulate(other.errors.begin(), other.errors.begin() + shared, 0.0);
    return others > 0 ? own / others : 1;
}

/// The mean over the curves of their least validation loss up to an epoch.
double lossUpTo(const std::vector<Curve>& curves, float epoch) {
    double sum = 0;
    for (const Curve& curve : curves) {
        float least = curve.points.empty() ? 0 : curve.points.front().validationLoss;
        for (const CurvePoint& point : curve.points) {
            least = point.epoch <= epoch ? std::min(least, point.validationLoss) : least;
        }
        sum += least;
    }
    return sum / static_cast<double>(curves.size());
}

/// In the table's terms. A regression's loss need not be the square of that error.
double errorAt(const CurvePoint& point, const Objective& objective) {
    const bool isOnCurve = objective.curveMetricKey() == objective.errorMetricKey();
    return (isOnCurve ? point.validationMetric : objective.errorOf(point.validationLoss)) * objective.unit();
}

std::vector<OptionSpec> freeOptions(const TrainRequest& request) {
    const ModelKind& kind = modelKind(request.settings.model);
    std::vector<OptionSpec> specs = kind.options;
    std::erase_if(specs, [&](const OptionSpec& spec) {
        return request.settings.changes.contains(spec.key) ||
               (request.pretrained && std::ranges::count(kind.encoderOptions, spec.key) > 0);
    });
    return specs;
}

class Search {
public:
    Search(const TrainRequest& request, double seconds, RunContext& context, const TuningObserver& observer)
        : request_(request),
          budget_(seconds),
          context_(context),
          observer_(observer),
          data_(prepareTraining(request, context)) {}

    Tuning run(const Tuning& earlier);

private:
    bool isOver() const { return context_.stopRequested() || secondsSince(began_) - pausedSeconds_ >= budget_; }
    void publish() const;
    void attend();
    /// False if time ran out first.
    bool runTrial(TuningTrial& trial);
    bool trainFolds(TuningTrial& trial, std::size_t count);

    const TrainRequest& request_;
    double budget_;
    RunContext& context_;
    const TuningObserver& observer_;
    Clock::time_point began_ = Clock::now();
    double pausedSeconds_ = 0;
    TrainingData data_;
    Tuning tuning_;
};

Tuning Search::run(const Tuning& earlier) {
    const Proposals proposals(freeOptions(request_), data_.candidates.front(),
                              randomFor(request_.settings.seed, Purpose::Tuning));
    if (proposals.empty()) {
        throw UsageError(Message::tr("Every option that can be tuned has been set, so there is nothing to search."));
    }
    const std::string subject = subjectOf(request_, data_);
    tuning_ = earlier.subject == subject && earlier.best >= 0 ? earlier : Tuning{subject};
    tuning_.settings = request_.settings;
    if (!tuning_.trials.empty() && tuning_.trials.back().state == State::Running &&
        tuning_.best + 1 < std::ssize(tuning_.trials)) {
        tuning_.trials.pop_back();
    }
    for (const TuningTrial& trial : tuning_.trials) {
        checkOptions(modelKind(request_.settings.model).options, trial.changes);
    }
    while (!isOver()) {
        attend();
        TuningTrial& trial = tuning_.trials.emplace_back(TuningTrial{proposals.next(tuning_)});
        publish();
        if (!runTrial(trial)) {
            tuning_.trials.pop_back();
        } else if (trial.state == State::Finished &&
                   (tuning_.best < 0 || errorRatio(trial, tuning_.trials[tuning_.best]) < 1)) {
            tuning_.best = static_cast<int>(tuning_.trials.size()) - 1;
        }
        publish();
    }
    return tuning_;
}

void Search::publish() const {
    if (observer_) {
        observer_(tuning_);
    }
}

/// Reports progress, and waits out a pause without charging it to the budget.
void Search::attend() {
    context_.report(Message::tr("Tuning"), std::min(1.0, (secondsSince(began_) - pausedSeconds_) / budget_));
    const Clock::time_point before = Clock::now();
    context_.checkpoint();
    pausedSeconds_ += secondsSince(before);
}

bool Search::runTrial(TuningTrial& trial) {
    const std::size_t folds = data_.folds.size();
    try {
        if (!trainFolds(trial, std::min(folds, firstFolds))) {
            return false;
        }
        if (trial.state == State::Running && trial.errors.size() < folds) {
            if (tuning_.best >= 0 && errorRatio(trial, tuning_.trials[tuning_.best]) > firstFoldsTolerance) {
                trial.state = State::Dropped;
                return true;
            }
            publish();
            if (!trainFolds(trial, folds - firstFolds)) {
                return false;
            }
        }
        trial.state = trial.state == State::Running ? State::Finished : trial.state;
    } catch (const Error&) {
        // A failed trial does not end the search, unless it is the first, which has the user's own options.
        if (tuning_.best < 0) {
            throw;
        }
        trial.state = State::Failed;
    }
    return true;
}

bool Search::trainFolds(TuningTrial& trial, std::size_t count) {
    const Clock::time_point began = Clock::now();
    const double pausedBefore = pausedSeconds_;
    const bool isFirstStage = trial.errors.empty();
    EnsemblePlan plan = planOf(request_, data_);
    plan.candidates = {data_.candidates.front().with(trial.changes)};
    plan.folds.assign(data_.folds.begin() + trial.errors.size(), data_.folds.begin() + trial.errors.size() + count);
    const float halfway = plan.candidates.front().real("epochs") / 2;
    const auto pastHalfway = [&](const Curve& curve) {
        return !curve.points.empty() && curve.points.back().epoch >= halfway;
    };

    RunContext own;
    bool outOfTime = false;
    const std::vector<Member> members = trainEnsemble(plan, own, [&](const TrainingSnapshot& snapshot) {
        attend();
        if (isFirstStage) {
            trial.halfwayLoss = lossUpTo(snapshot.curves, halfway);
            if (tuning_.best >= 0 && std::ranges::all_of(snapshot.curves, pastHalfway) &&
                trial.halfwayLoss > halfwayTolerance * tuning_.trials[tuning_.best].halfwayLoss) {
                trial.state = State::Dropped;
            }
        }
        outOfTime = outOfTime || (isOver() && snapshot.fraction < 1);
        if (outOfTime || trial.state == State::Dropped) {
            own.stop();
        }
    });
    for (const Member& member : members) {
        trial.errors.push_back(errorAt(member.curve.points.at(member.curve.best), *data_.target.objective));
    }
    trial.relativeError = errorRatio(trial, tuning_.trials.front());
    trial.seconds += secondsSince(began) - (pausedSeconds_ - pausedBefore);
    return !outOfTime;
}

} // namespace

double Tuning::seconds() const {
    double sum = 0;
    for (const TuningTrial& trial : trials) {
        sum += trial.seconds;
    }
    return sum;
}

Tuning tune(const TrainRequest& request, double seconds, const Tuning& earlier, RunContext& context,
            const TuningObserver& observer) {
    if (!modelKind(request.settings.model).preset(request.settings.preset).canBeTuned) {
        throw UsageError(Message::tr("The preset “%1” chooses among options by itself. Tune another preset.")
                             .with(request.settings.preset));
    }
    return Search(request, seconds, context, observer).run(earlier);
}

} // namespace tabscope
