#pragma once

#include "engine/learners/trained_model.h"

namespace tabscope {

/// One of several models that are compared.
struct Contender {
    std::string name;
    TrainedModel model;
    /// The table that it was trained on, if that is at hand. It tells exactly which rows of another table are not new.
    Table trainingTable;
    /// The predictions that its run was tested by, if they are at hand and about rows of the table that it was trained
    /// on. After cross-validation, they are the only fair ones for that table.
    std::optional<ScoredRows> heldOut;
};

/// Throws a UsageError unless there are at least two, and all predict the same thing.
void requireComparable(std::span<const Contender> contenders);

/// Gives the table to the models that were trained on it. Throws an Error if none was.
void attachTrainingTable(std::span<Contender> contenders, const Table& table, const std::string& tableName);

/// The place of the model with the lowest error on its own validation rows. The first wins a tie.
int bestOnValidation(std::span<const TrainedModel> models);

} // namespace tabscope
