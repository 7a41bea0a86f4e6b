#pragma once

#include "engine/project/recipe.h"
#include "engine/workflows/prepare/prepared_run.h"
#include "engine/workflows/train/train.h"

#include <QString>

#include <memory>

namespace tabscope::ui {

/// A trained model with its scores, and what is known of how it came about.
struct Run : TrainResult {
    QString name;
    Recipe recipe; ///< Empty for a model from a file.
    /// The table that it was trained on, whose rows `split` names. It has no columns if it is not at hand.
    Table table;
    std::optional<Table> testTable; ///< If set, `test` is about its rows.
    int savedId = 0;                ///< In the project's file; 0 if it is not there.
    int id = 0;                     ///< In the document. It stays when the run is renamed or its threshold moves.

    bool hasRecipe() const { return !recipe.settings.target.empty(); }
};

/// Runs are immutable, so a background job may keep one.
using RunPtr = std::shared_ptr<const Run>;

/// A run that has yet to be trained.
struct PlannedRun {
    QString name;
    Recipe recipe;
    Table table;
    std::optional<Table> testTable;
    int savedId = 0;
    SharedPreparedTable prepared; ///< What the recipe's steps made of `table`; null if it has none.

    TrainRequest request() const {
        return withPrepared({table, recipe.settings, testTable, recipe.pretrained}, prepared);
    }
    Run with(TrainResult result) const {
        return {std::move(result), name, recipe, prepared ? prepared->source : table, testTable, savedId};
    }
};

} // namespace tabscope::ui
