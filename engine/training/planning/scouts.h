#pragma once

#include "engine/core/matrix.h"
#include "engine/core/run_context.h"
#include "engine/models/predictor.h"
#include "engine/objectives/targets.h"

#include <memory>

namespace tabscope {

/// A network that was trained with random cells hidden, so that it can predict from any subset of the columns.
struct Scout {
    std::unique_ptr<const Predictor> predictor;
    Rows heldOut; ///< Rows that it was not trained on.
};

/// What each of some columns adds to the others, on some held-out rows. Losses are weighted.
struct ColumnGains {
    double loss = 0; ///< The mean, with all of these columns read.
    /// rows x these columns: how much a row's loss grows when the column is hidden.
    Matrix measured;
    /// The growth that the scouts expect, from how far their prediction moves. It is far less noisy, but it counts
    /// what they have overfitted too.
    Matrix expected;
};

/// Asks the scouts about their held-out rows. An *entry* is one scout's held-out row; entries are numbered from 0.
class Scouts {
public:
    Scouts(std::span<const Scout> scouts, const InputSchema& schema, const Inputs& inputs, const Targets& targets,
           const RunContext& context);

    const InputSchema& schema() const { return schema_; }
    const Objective& objective() const { return *targets_.objective; }
    int entries() const { return static_cast<int>(rowOfEntry_.size()); }
    /// Several scouts may have held out the same row.
    int distinctRows() const { return distinctRows_; }
    std::span<const Cell> cells(int entry) const { return inputs_.row(rowOfEntry_[entry]); }

    /// `entries` must be in rising order. Every column that is not among `columns` is hidden.
    ColumnGains gains(RowSpan entries, std::span<const int> columns) const;

private:
    Matrix outputs(RowSpan entries, std::span<const int> columns) const;
    Vector losses(RowSpan entries, const Matrix& outputs) const;
    Vector divergences(RowSpan entries, const Matrix& informed, const Matrix& lessInformed) const;

    std::span<const Scout> scouts_;
    const InputSchema& schema_;
    const Inputs& inputs_;
    const Targets& targets_;
    const RunContext& context_;
    Rows rowOfEntry_;
    std::vector<int> scoutOfEntry_;
    int distinctRows_ = 0;
};

} // namespace tabscope
