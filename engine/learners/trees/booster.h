#pragma once

#include "engine/learners/trees/field_bins.h"
#include "engine/learners/trees/forest.h"

#include <memory>

namespace tabscope {

struct BoostingSettings {
    int outputs = 1;
    int depth = 6;
    float learningRate = 0.1F;
    float rowShare = 1;   ///< Of the rows, for each tree.
    float fieldShare = 1; ///< Of the fields, for each split.
    /// What one row typically adds to a leaf's sum of second derivatives. XGBoost's limits are in these terms.
    float rowCurvature = 1;
    int seed = 0;
};

/// XGBoost on one fold, on the calling thread alone. It is given gradients, so it knows nothing of the loss.
/// Its source is the only file that sees XGBoost. Failures are thrown as Errors.
class Booster {
public:
    /// `bins` must outlive it.
    Booster(const FieldBins& bins, const Inputs& inputs, const Fold& fold, const BoostingSettings& settings);

    /// Adds a tree for each output. Both are training rows x outputs, row by row.
    void boost(std::span<float> gradients, std::span<float> curvatures);
    /// The sums of the trees so far: rows x outputs.
    Matrix trainingOutputs() const { return outputsOn(training_.get()); }
    Matrix validationOutputs() const { return outputsOn(validation_.get()); }
    /// The trees of the first `rounds` rounds.
    TreeNodes trees(int rounds) const;

private:
    using Handle = std::unique_ptr<void, int (*)(void*)>;

    Handle matrixOf(const Inputs& inputs, RowSpan rows) const;
    Matrix outputsOn(void* matrix) const;

    const FieldBins& bins_;
    int outputs_;
    Handle training_;
    Handle validation_;
    Handle booster_;
};

} // namespace tabscope
