#pragma once

#include "engine/objectives/objective.h"

namespace tabscope {

class Table;

/// The link between a table's target column and a model's outputs.
struct TargetCoding {
    std::string name;
    std::vector<std::string> classes; ///< Sorted, numbers by their value. Empty for regression.
    std::shared_ptr<const Objective> objective = objectiveFor(static_cast<int>(classes.size()));

    Task task() const { return objective->task(); }
    int classCount() const { return objective->classCount(); }
    int outputs() const { return objective->outputs(); }

    /// Turns one model's outputs into predictions. Throws an Error if they are not numbers.
    Predictions decode(const Matrix& outputs) const;
    /// Returns each row's actual value, as `Objective::read` does. Throws an Error if the table lacks the column.
    std::vector<double> read(const Table& table) const;
};

} // namespace tabscope
