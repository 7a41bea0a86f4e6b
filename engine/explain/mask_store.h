#pragma once

#include "engine/explain/importance.h"
#include "engine/explain/row_bands.h"

#include <memory>
#include <vector>

namespace tabscope {

/// The masks of many rows, kept for browsing. An entry is a place in `rows()`.
class MaskStore {
public:
    /// `rows` must be in rising order.
    MaskStore(const Subject& subject, const Inputs& inputs, Rows rows, RunContext& context);

    /// How many rows fit in 600 MB, together with one member's steps.
    static double rowsThatFit(const Subject& subject);

    const Rows& rows() const { return rows_; }
    bool holds(RowSpan risingRows) const;
    Rows entriesOf(RowSpan rows) const { return placesIn(rows_, rows); }
    const std::shared_ptr<RowMatrix>& aggregate() const { return aggregate_; }
    Importance importance(RowSpan entries) const;

private:
    /// Only ever summed over rows, so half a float's digits do.
    using Coarse = Eigen::Matrix<Eigen::bfloat16, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

    Rows rows_;
    std::shared_ptr<RowMatrix> aggregate_;
    std::vector<Coarse> weighted_;
};

/// One member's steps, for the rows of a MaskStore.
class StepStore {
public:
    StepStore(const Subject& subject, int member, const Inputs& inputs, RowSpan rows, RunContext& context);

    int member() const { return member_; }
    const std::vector<std::shared_ptr<RowMatrix>>& masks() const { return masks_; }
    /// columns x steps, summing to 1. A column's sum is the member's importance; a step's is its share of the decision.
    Eigen::MatrixXd importanceByStep(RowSpan entries) const;

private:
    int member_;
    std::vector<std::shared_ptr<RowMatrix>> masks_;
    Matrix weights_;
};

} // namespace tabscope
