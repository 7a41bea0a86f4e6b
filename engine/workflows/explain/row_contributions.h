#pragma once

#include "engine/explain/contributions.h"

#include <optional>

namespace tabscope {

/// `place` counts within the explained rows, and `output` is the column of Predictions that is explained.
using ContributionVisitor = FunctionRef<void(int place, int output, const Eigen::VectorXd& contributions)>;

/// A model's sampler, for explaining any number of rows with progress and cancellation.
class ContributionJob {
public:
    explicit ContributionJob(Subject subject) : subject_(std::move(subject)), sampler_(subject_) {}
    ContributionJob(const ContributionJob&) = delete;
    ContributionJob& operator=(const ContributionJob&) = delete;

    int predictionsPerRow() const { return sampler_.predictionsPerRow(); }
    /// Calls `visit` once for each of `rows`, on several threads.
    void run(const Inputs& inputs, const Predictions& predictions, RowSpan rows, std::optional<int> chosenClass,
             RunContext& context, ContributionVisitor visit) const;

private:
    Subject subject_;
    ShapleySampler sampler_;
};

} // namespace tabscope
