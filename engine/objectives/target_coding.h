#pragma once

#include "engine/objectives/objective.h"
#include "engine/table/values/value_format.h"

namespace tabscope {

class Table;

/// The link between a table's target column and a model's outputs.
struct TargetCoding {
    std::string name;
    /// Sorted, numbers by their value; but of two classes, the positive one is second. Empty for regression.
    std::vector<std::string> classes;
    std::shared_ptr<const Objective> objective = objectiveFor(static_cast<int>(classes.size()));
    ValueFormat format;                ///< How training read a quantity's cells, so that later tables are read alike.
    std::vector<LossTrial> lossTrials; ///< Empty unless validation chose the loss.

    Task task() const { return objective->task(); }
    int classCount() const { return objective->classCount(); }
    int outputs() const { return objective->outputs(); }

    /// Turns one model's outputs into predictions. Throws an Error if they are not numbers.
    Predictions decode(const Matrix& outputs) const;
    /// The class that a classifier predicts for a row: see `Objective::decide`.
    const std::string& predictedLabel(const Predictions& predictions, int row, double threshold) const {
        return classes[static_cast<int>(objective->decide(predictions, row, threshold))];
    }
    /// Returns each row's actual value, as `Objective::read` does. Throws an Error if the table lacks the column.
    std::vector<double> read(const Table& table) const;
};

} // namespace tabscope
