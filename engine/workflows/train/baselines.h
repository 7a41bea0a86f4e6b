#pragma once

#include "engine/workflows/train/training_data.h"

namespace tabscope {

/// Fits a run's baselines on its members' folds, and gathers what all of them gave for the rows that they held out.
class BaselineFits {
public:
    /// `data` must outlive it.
    BaselineFits(const TrainingData& data, std::uint64_t seed);

    /// Fits those that take a moment, and then those that take longer. See `Learner::isSimple`.
    void fitSimple(RunContext& context) { fitEach(true, context); }
    void fitOthers(RunContext& context) { fitEach(false, context); }
    std::vector<BaselineMark> marks() const;

    /// `outOfFold` has the members' predictions, of all the rows that they held out.
    HeldOut heldOut(std::span<const Member> members, const ScoredRows& outOfFold) const;
    /// Each with its calibration and thresholds from the held-out rows, as the network has.
    std::vector<Baseline> baselines(const HeldOut& heldOut) const;

private:
    struct Entry {
        BaselineMark mark;
        Learner::Fit fit;
    };

    void fitEach(bool simple, RunContext& context);

    const TrainingData& data_;
    std::uint64_t seed_;
    std::span<const Fold> folds_;
    std::vector<Entry> entries_;
};

} // namespace tabscope
