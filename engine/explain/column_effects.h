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
    /// One typical value. Equal ones are tried once, with their weights added.
    struct Probe {
        int column = 0;
        int backgroundRow = 0;
        float weight = 0;
    };

    const Subject& subject_;
    std::vector<ColumnFields> fields_;
    std::vector<Probe> probes_;
};

} // namespace tabscope
