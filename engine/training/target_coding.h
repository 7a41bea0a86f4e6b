#pragma once

#include "engine/data/targets.h"
#include "engine/training/predictions.h"

#include <string>
#include <vector>

namespace tabscope {

class Table;

/// The link between a table's target column and a model's outputs.
struct TargetCoding {
    std::string name;
    std::vector<std::string> classes; ///< Sorted, numbers by their value. Empty for regression.
    double centre = 0;                ///< For regression, a model learns (target - centre) / scale.
    double scale = 1;

    Task task() const { return classes.empty() ? Task::Regression : Task::Classification; }
    int classCount() const { return static_cast<int>(classes.size()); }
    int outputs() const { return classCount() > 2 ? classCount() : 1; }

    /// Turns one model's logits, or its standardised target, into predictions.
    Predictions decode(const Matrix& outputs) const;

    static constexpr double unknownClass = -1;
    /// For each row of a table, the class's number or the target's value: NaN where the row has no usable target, and
    /// `unknownClass` for a label that is none of `classes`. Throws an Error if the table lacks the column.
    std::vector<double> read(const Table& table) const;

    bool operator==(const TargetCoding&) const = default;
};

} // namespace tabscope
