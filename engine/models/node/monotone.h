#pragma once

#include "engine/models/node/tree_block.h"
#include "engine/nn/inputs.h"
#include "engine/nn/weights.h"

#include <span>

namespace tabscope::node {

/// Limits a network's parameters so that no output moves against a monotone column. Three rules together ensure it:
///
/// 1. The column's encoding never falls as the column moves in its direction.
/// 2. Only the first few levels of a tree, the *rising* ones, may choose that encoding or an earlier layer's output.
///    Choices are never negative, so their gates can only open further.
/// 3. A leaf behind a rising level's open gate is at least as high as its twin behind the closed gate.
class MonotoneRules {
public:
    MonotoneRules() = default;
    MonotoneRules(const TensorLayout& layout, const InputSchema& schema, int width, std::span<const LayerShape> layers);

    bool empty() const { return curves_.empty(); }
    /// Turns freshly drawn encodings the right way, where `enforce` would flatten them.
    void orient(Weights& weights) const;
    /// Moves the parameters to nearby ones that obey the rules. Training calls it before each step.
    void enforce(Weights& weights) const;

private:
    /// Parameters of an encoding that must all have one sign.
    struct Curve {
        Range parameters;
        float sign = 1;
    };

    void limitChoices(const LayerShape& layer, float* parameters) const;
    void orderLeaves(const LayerShape& layer, float* parameters) const;

    std::vector<Curve> curves_;
    std::vector<bool> isFree_; ///< For each encoded feature: whether its column is not monotone.
    std::vector<LayerShape> layers_;
    int risingLevels_ = 0;
};

} // namespace tabscope::node
