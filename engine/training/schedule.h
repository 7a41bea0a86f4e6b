#pragma once

#include "engine/core/options.h"

namespace tabscope {

/// How long a member trains, how fast it learns at each step, and when it is validated.
class Schedule {
public:
    Schedule(const Options& options, int trainingRows, int validationRows);

    int batchRows() const { return batchRows_; }
    /// Rows that do not fill a last batch wait for the next epoch's shuffle.
    int stepsPerEpoch() const { return stepsPerEpoch_; }
    int totalSteps() const { return totalSteps_; }

    /// Steps count from 1.
    float learningRate(int step) const;
    bool validatesAfter(int step) const;
    bool isOutOfPatience(int step, int bestStep) const;

private:
    int batchRows_;
    int stepsPerEpoch_;
    int totalSteps_;
    int patienceSteps_;
    int validationSteps_;
    float peakRate_;
    bool cosine_;
};

} // namespace tabscope
