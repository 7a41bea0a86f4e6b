#pragma once

#include "engine/explain/subject.h"

#include <vector>

namespace tabscope {

/// What stands in for masks in a model without attention: the mean absolute change in a row's output, summed over
/// the outputs, as one column takes eight typical training values.
class ColumnEffects {
public:
    explicit ColumnEffects(const Subject& subject);

    /// For each member, rows x columns, not normalised.
    std::vector<Matrix> of(const Inputs& inputs, RowSpan rows) const;
    int predictionsPerRow() const { return static_cast<int>(probes_.size()) + 1; }

private:
    const Subject& subject_;
    std::vector<ColumnSwap> probes_; ///< The typical values. Equal ones are tried once, with their weights added.
    std::vector<float> weights_;
};

} // namespace tabscope
