#pragma once

#include "engine/models/model.h"
#include "engine/training/dropout_share.h"
#include "engine/training/optimiser.h"
#include "engine/training/schedule.h"
#include "engine/training/validation.h"

namespace tabscope {

/// Trains one member: `start` gives a state, and `advance` takes it one step further. A trainer holds only scratch
/// memory, so another trainer with the same arguments can resume the state and reach the same result.
class Trainer {
public:
    /// All of these must outlive the trainer.
    struct Job {
        const Model& model;
        const Inputs& inputs;
        const Targets& targets;
        const Fold& fold;
    };

    Trainer(const Job& job, const Options& options, Random random);

    const Schedule& schedule() const { return schedule_; }
    Weights initialWeights() const;
    TrainerState start(Weights weights) const;
    /// Throws an Error if training diverges.
    void advance(TrainerState& state);
    /// Ends training here, keeping the best weights so far.
    void finish(TrainerState& state);

    /// The best weights' outputs for all of the fold's validation rows.
    Matrix validationOutputs(const TrainerState& state) const;

private:
    enum class Averaging { Moving, Checkpoints, None };
    struct Validated {
        Weights weights;
        Matrix outputs; ///< For `curveRows_`.
        Validation validation;
    };

    RowSpan batchFor(int step);
    void addPoint(TrainerState& state);
    Weights weightsToValidate(TrainerState& state) const;
    Validated validated(Weights weights) const;
    Validated withBetterStatistics(Validated averaged);
    [[noreturn]] void reportDivergence(int step) const;

    Job job_;
    Random random_;
    Rows curveRows_;      ///< The validation rows, or an evenly spaced sample if there are very many.
    Rows statisticsRows_; ///< Training rows for recomputing batch-norm statistics. Empty if not needed.
    Schedule schedule_;
    DropoutShare dropoutShare_;
    Averaging averaging_;
    float learningRate_;
    Optimiser optimiser_;
    std::unique_ptr<Workspace> workspace_;
    std::vector<float> gradient_;
    int shuffledEpoch_ = -1;
    Rows shuffled_;
};

} // namespace tabscope
