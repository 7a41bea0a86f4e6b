#pragma once

#include "engine/core/matrix.h"
#include "engine/core/random.h"
#include "engine/nn/column_fields.h"

#include <vector>

namespace tabscope {

struct NetworkGraph;
struct ReadingPlan;

/// What each decision step looked at, for some rows.
struct Attention {
    std::vector<Matrix> masks; ///< For each step: rows x columns, each row summing to 1.
    Matrix stepWeights;        ///< rows x steps: the sum of the step's decision, not normalised.
};

/// One layer of oblivious trees. A split is one level of one tree, and is numbered `tree * depth + level`.
struct TreeLayer {
    int trees = 0;
    int depth = 0;
    /// splits x (columns + 1), each row summing to 1. The last column is the share of earlier layers' outputs.
    Matrix choices;
    /// (trees * 2^depth) x outputs: what each leaf adds to the output. Bit i of a leaf is 0 if gate i is open.
    Matrix leaves;
};

/// The NODE paper's analysis of one layer, on some rows.
struct LayerEffect {
    Matrix share;    ///< rows x outputs: what the layer itself adds to the output.
    Matrix permuted; ///< rows x outputs: the model's output when the layer's outputs are shuffled among the rows.
};

/// Gives one column the cells that it has in another row.
struct ColumnSwap {
    int column = 0;
    ColumnFields fields;
    int donor = 0; ///< A row of `ColumnSwaps::donors`.
};

struct ColumnSwaps {
    const Inputs& donors;
    std::span<const ColumnSwap> list;
    /// Whether each swap is made on top of those before it. If so, no column may be swapped twice.
    bool cumulative = false;
};

/// One set of weights, made ready for inference. It is immutable, so threads may share it, and it spreads large
/// requests over the workers. A row's results do not depend on the other rows.
class Predictor {
public:
    virtual ~Predictor() = default;

    /// rows x outputs: logits, or the standardised target.
    virtual Matrix outputs(const Inputs& inputs, RowSpan rows) const = 0;

    /// (swaps * rows) x outputs: the outputs of all `rows` after the first swap, then after the second, and so on.
    /// `intact` has their outputs with no swap. Swapping a column that the model does not use changes nothing, exactly.
    /// Of hundreds of cumulative swaps, a model may predict only some, always including the last, and estimate the
    /// rest.
    virtual Matrix outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows,
                                const Matrix& intact) const;

    /// The outputs from the `visible` columns alone. Only a model that can follow a ReadingPlan offers it.
    virtual Matrix outputsFrom(const Inputs& /*inputs*/, RowSpan /*rows*/, const std::vector<bool>& /*visible*/) const {
        return {};
    }
    /// If not null, the outputs depend on the cells that this plan reads and on no other, and the masks show them all.
    virtual const ReadingPlan* readingPlan() const { return nullptr; }

    /// Writes what `outputs` computes, for export. A model that cannot be exported leaves the graph without outputs.
    virtual void writeGraph(NetworkGraph& /*graph*/) const {}

    /// 0 for a model with no per-row attention.
    virtual int attentionSteps() const { return 0; }
    virtual Attention attention(const Inputs& /*inputs*/, RowSpan /*rows*/) const { return {}; }

    /// Empty for a model that is not made of trees.
    virtual std::vector<TreeLayer> treeLayers() const { return {}; }
    /// rows x depth: how far each gate of one tree is open, from 0 to 1.
    virtual Matrix gates(const Inputs& /*inputs*/, RowSpan /*rows*/, int /*layer*/, int /*tree*/) const { return {}; }
    virtual std::vector<LayerEffect> layerEffects(const Inputs& /*inputs*/, RowSpan /*rows*/, Random /*random*/) const {
        return {};
    }
};

} // namespace tabscope
