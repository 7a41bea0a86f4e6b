#pragma once

#include "engine/project/recipe.h"

#include <QString>

namespace tabscope::ui {

/// What a page asks the Explain page to show, through `Document::explanationWanted`.
struct RowsToExplain {
    Rows rows;    ///< Places in the table. One row opens its waterfall, and several the heatmaps. Empty for all rows.
    QString name; ///< What the rows have in common, such as their rule.
    std::optional<ScoredFile> file; ///< Where the rows are. Empty for the current run's test rows.
    std::optional<Table> table;     ///< The file's cells, if they are at hand.
};

} // namespace tabscope::ui
