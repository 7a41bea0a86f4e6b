#pragma once

#include "engine/models/model.h"
#include "engine/models/reading_plan.h"
#include "engine/nn/buffer.h"
#include "engine/nn/graph.h"

namespace tabscope::tabnet {

/// Keeps a ReadingPlan among a network's statistics, so that it is saved and resumed with the weights.
class PlanTensors {
public:
    PlanTensors(TensorLayout& layout, const InputSchema& schema, int steps);

    /// How many steps may read new columns.
    int depth() const { return depth_; }

    void store(const ReadingPlan& plan, Weights& weights) const;
    /// Allocates only the first time that it fills a `plan`. Any stored values give a plan that is safe to follow.
    void load(const Weights& weights, ReadingPlan& plan) const;

    /// open: (steps * columns) x rows. Sets it to 1 for each column that a row has read by each step, and else to 0.
    void markOpen(const ReadingPlan& plan, const Batch& batch, Block open) const;
    /// The same as a graph: columns x rows for each step. `positions` is fields x rows.
    std::vector<Symbol> writeOpen(const ReadingPlan& plan, Symbol positions) const;

private:
    int nodes() const { return (1 << depth_) - 1; }
    ReadingPlan::Branch loadBranch(const float* statistics, int node) const;

    InputSchema schema_;
    int steps_;
    int depth_;
    // Offsets in the statistics.
    int columns_;
    int fields_;
    int thresholds_;
    int levels_;
    int tradeOffs_;
};

} // namespace tabscope::tabnet
