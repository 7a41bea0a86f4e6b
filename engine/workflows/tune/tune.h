#pragma once

#include "engine/core/names.h"
#include "engine/workflows/train/train.h"

namespace tabscope {

/// One set of options that the search has tried.
struct TuningTrial {
    enum class State { Running, Finished, Dropped, Failed };

    Options changes; ///< Changes to the request's options. The first trial has none.
    State state = State::Running;
    /// Validation log loss or RMSE on each fold so far. Only a finished trial has them all.
    std::vector<double> errors;
    /// Its error divided by the first trial's on the same folds: below 1 is better. Empty until a fold is done.
    std::optional<double> relativeError;
    double halfwayLoss = 0; ///< On the first folds, halfway through their epochs.
    double seconds = 0;

    bool operator==(const TuningTrial&) const = default;
};

inline constexpr Names<TuningTrial::State, 4> trialStateKeys{{"running", "finished", "dropped", "failed"}};

/// The state of a search. Pass it to `tune` again to resume.
struct Tuning {
    std::string subject;    ///< Identifies the data and the settings.
    TrainSettings settings; ///< What the search started from.
    std::vector<TuningTrial> trials;
    int best = -1; ///< The finished trial with the least error.

    double seconds() const;
    /// Apply these on top of `settings.changes` to train the best model.
    Options bestChanges() const { return best < 0 ? Options() : trials[best].changes; }

    bool operator==(const Tuning&) const = default;
};

/// Called on the job's thread whenever a trial starts, gains a score or ends.
using TuningObserver = std::function<void(const Tuning&)>;

/// Searches the options' declared ranges for `seconds` more, or until `RunContext::stop`. Options that the request
/// changes stay as they are. It sees no test row. Starts afresh if `earlier` was about other data or settings.
Tuning tune(const TrainRequest& request, double seconds, const Tuning& earlier, RunContext& context,
            const TuningObserver& observer = {});

} // namespace tabscope
