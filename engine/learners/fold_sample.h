#pragma once

#include "engine/core/function_ref.h"
#include "engine/learners/learner.h"

namespace tabscope {

/// The rows that a baseline is fitted on. For a large table this is a sample, so that fitting is quick.
class FoldSample {
public:
    FoldSample(const FoldData& data, Random random);

    /// Rows of the inputs, in random order.
    const Rows& rows() const { return rows_; }
    std::span<const Fold> folds() const { return folds_; }
    /// The sample's targets, with weights that sum to 1 over the rows in `part` and are 0 elsewhere.
    Targets targetsOf(RowSpan part) const;
    /// The mean validation over the folds. `outputsFor(fold)` gives sample rows x outputs.
    Validation validateFolds(FunctionRef<Matrix(int fold)> outputsFor) const;

private:
    Rows rows_;
    Targets targets_;
    std::span<const Fold> folds_;
};

/// A fold's training and validation rows together, in rising order.
Rows allRowsOf(const Fold& fold);

} // namespace tabscope
