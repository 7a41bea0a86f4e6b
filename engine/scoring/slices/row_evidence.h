#pragma once

#include "engine/objectives/predictions.h"

#include <vector>

namespace tabscope {

/// What some rows say against the hypothesis that the model's errors on them are due to chance. It adds up over rows.
///
/// It holds the log likelihood ratio of each of a few fixed ways to fail. Where the hypothesis holds, a ratio has a
/// mean of at most 1, so by Markov's inequality it reaches 1 / α with a chance of at most α. That needs no
/// approximation, so it also holds for small slices, rare classes and heavy tails.
class FailureEvidence {
public:
    static constexpr int failureCount = 14;
    using Ratios = Eigen::Array<double, failureCount, 1>;

    FailureEvidence() = default;
    /// Of one row. `excessLoss` is how far its loss is above the mean of all rows.
    FailureEvidence(const Ratios& logRatios, double excessLoss) { sums_ << logRatios, excessLoss, 1; }

    int rows() const { return static_cast<int>(sums_[failureCount + 1]); }
    double excessLoss() const { return sums_[failureCount]; }
    /// Minus the logarithm of a p-value, corrected for the number of ways to fail.
    double strength() const;
    int likeliestFailure() const;

    FailureEvidence& operator+=(const FailureEvidence& other) {
        sums_ += other.sums_;
        return *this;
    }
    friend FailureEvidence operator-(FailureEvidence whole, const FailureEvidence& part) {
        whole.sums_ -= part.sums_;
        return whole;
    }

private:
    Eigen::Array<double, failureCount + 2, 1> sums_ = Eigen::Array<double, failureCount + 2, 1>::Zero();
};

/// One entry for each row. For classes, chance means that they are drawn from the model's own probabilities. For a
/// quantity, it means that any row was as likely as any other to get each of the errors.
/// `usualLoss` is the mean loss of all the table's rows, of which these may be a part.
std::vector<FailureEvidence> evidenceOfRows(const ScoredRows& scored, double usualLoss);

/// A classifier's rows, with the probabilities that they would have if the model failed in this way.
ScoredRows correctedFor(ScoredRows scored, int failure);

} // namespace tabscope
