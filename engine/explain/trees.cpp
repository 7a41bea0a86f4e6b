#include "engine/explain/trees.h"

#include "engine/explain/importance.h"

#include <algorithm>

namespace tabscope {
namespace {

/// The mean absolute distance from each output's mean. A constant part is a bias, and says nothing about any row.
double variation(const Matrix& outputs) {
    return (outputs.rowwise() - outputs.colwise().mean()).cwiseAbs().mean();
}

} // namespace

Matrix choicesByLevel(const TreeLayer& layer) {
    Matrix mean = Matrix::Zero(layer.depth, layer.choices.cols());
    for (int tree = 0; tree < layer.trees; ++tree) {
        mean += layer.choices.middleRows(tree * layer.depth, layer.depth);
    }
    return mean / static_cast<float>(layer.trees);
}

std::vector<int> treesByStrength(const TreeLayer& layer) {
    const int leaves = 1 << layer.depth;
    Eigen::VectorXd strength(layer.trees);
    for (int tree = 0; tree < layer.trees; ++tree) {
        strength[tree] = variation(layer.leaves.middleRows(tree * leaves, leaves));
    }
    return largestFirst(strength);
}

std::vector<TreeLevel> describeTree(const TreeLayer& layer, int tree) {
    constexpr float soleShare = 0.9F;
    std::vector<TreeLevel> levels(layer.depth);
    for (int depth = 0; depth < layer.depth; ++depth) {
        const Eigen::VectorXd weights = layer.choices.row(tree * layer.depth + depth).cast<double>();
        TreeLevel& level = levels[depth];
        for (const int column : largestFirst(weights)) {
            if (weights[column] > 0) {
                level.inputs.push_back({.column = column, .weight = static_cast<float>(weights[column])});
            }
        }
        if (const auto& [column, weight] = level.inputs.front(); weight >= soleShare && column + 1 < weights.size()) {
            level.soleColumn = column;
        }
    }
    return levels;
}

std::vector<LayerRole> analyseLayers(const Predictor& member, const Inputs& inputs, RowSpan rows) {
    constexpr int mostRows = 2048;
    const Rows sample = sampleRows(rows, mostRows);
    const Matrix intact = member.outputs(inputs, sample);
    std::vector<LayerRole> roles;
    LayerRole total;
    for (const LayerEffect& effect : member.layerEffects(inputs, sample, Random(0))) {
        roles.push_back({.importance = (effect.permuted - intact).cwiseAbs().mean(), .share = variation(effect.share)});
        total.importance += roles.back().importance;
        total.share += roles.back().share;
    }
    for (LayerRole& role : roles) {
        role.importance = total.importance > 0 ? role.importance / total.importance : 0;
        role.share = total.share > 0 ? role.share / total.share : 0;
    }
    return roles;
}

} // namespace tabscope
