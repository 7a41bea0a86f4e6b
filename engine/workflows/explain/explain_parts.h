#pragma once

#include "engine/explain/column_plot.h"
#include "engine/explain/contributions.h"
#include "engine/explain/dependence.h"
#include "engine/explain/masks.h"
#include "engine/explain/trees.h"
#include "engine/workflows/explain/explore.h"

#include <map>
#include <string>

namespace tabscope {

/// Text typed over a row's cells, by column.
using RowEdits = std::map<int, std::string>;

struct RowExplanation {
    int row = 0;
    std::vector<std::string> values; ///< The cells as typed, with the edits.
    std::vector<Oddity> oddities;    ///< Of the edited cells.
    double predicted = 0;            ///< As ExplainData::predicted.
    int explainedClass = 0;
    RowContributions contributions;
    Masks masks;
};

/// An edit does not change which class is explained, so that its effect can be read off.
RowExplanation explainRow(const ExplainData& data, int row, const RowEdits& edits, std::optional<int> chosenClass);

struct ColumnExplanation {
    int column = 0;
    int explainedClass = 0;
    ColumnPlot attention;   ///< For a sample of the rows: the aggregate mask, or the column effect.
    ColumnPlot dependence;  ///< The partial dependence of the output.
    Eigen::MatrixXd curves; ///< The same for a few single rows: the points of `dependence` x rows.
};

/// On the exploration's rows, of which there must be some.
ColumnExplanation explainColumn(const Exploration& exploration, int column, RunContext& context);

/// A member that is made of trees.
struct ForestExplanation {
    std::vector<TreeLayer> layers;
    std::vector<LayerRole> roles;
};

ForestExplanation explainForest(const ExplainData& data, int member);

struct TreeExplanation {
    std::vector<TreeLevel> levels;
    std::vector<ColumnPlot> gates; ///< For each level; empty unless it has a sole column.
    Matrix leaves;                 ///< leaves x outputs, as in TreeLayer.
};

TreeExplanation explainTree(const ExplainData& data, int member, const ForestExplanation& forest, int layer, int tree);

} // namespace tabscope
