#pragma once

#include "engine/explain/subject.h"

#include <optional>
#include <vector>

namespace tabscope {

/// depth x (columns + 1): the mean over a layer's trees of each level's choice of columns. The last column is the
/// share of earlier layers' outputs. These choices are fixed: they are the same for every row.
Matrix choicesByLevel(const TreeLayer& layer);

/// A layer's trees, from the one whose leaves differ most to the one whose leaves differ least.
std::vector<int> treesByStrength(const TreeLayer& layer);

/// What one level of one tree splits on.
struct TreeLevel {
    struct Input {
        int column = 0; ///< The number of columns stands for earlier layers' outputs.
        float weight = 0;
    };

    std::vector<Input> inputs; ///< Those with any weight, heaviest first.
    /// Set if one column has 90% of the weight. Otherwise the level is a mixture, and has no threshold in any column.
    std::optional<int> soleColumn;
};

std::vector<TreeLevel> describeTree(const TreeLayer& layer, int tree);

/// The NODE paper's analysis of one layer. Both parts sum to 1 over a member's layers.
struct LayerRole {
    double importance = 0; ///< How far the output moves when the layer's outputs are shuffled among the rows.
    double share = 0;      ///< How much of the output's variation the layer's own trees add.
};

/// Empty for a model that is not made of trees.
std::vector<LayerRole> analyseLayers(const Predictor& member, const Inputs& inputs, RowSpan rows);

} // namespace tabscope
