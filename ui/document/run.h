#pragma once

#include "engine/data/read_table.h"
#include "engine/workflows/train.h"

#include <QString>

#include <memory>

namespace tabscope {

/// A trained model, and what is known of how it came about. Of a model from a file, only the model is known.
struct Run {
    int id = 0; ///< It stays the same when the run is renamed or its threshold moves.
    QString name;
    TrainedModel model;

    /// The table that it was trained on, and how that was read. The table has no columns if it is not at hand.
    Table table;
    TableSource source;
    ReadSettings readSettings;
    std::optional<TrainSettings> settings;
    Split split;                    ///< Rows of `table`.
    std::optional<Table> testTable; ///< If set, `test` is about its rows, and `split.test` is empty.

    Scores validation;
    std::optional<Evaluation> test;
    std::vector<Message> warnings;
    double seconds = 0;
    bool stopped = false;
};

/// Runs are immutable, so a background job may keep one.
using RunPtr = std::shared_ptr<const Run>;

} // namespace tabscope
