#pragma once

#include "engine/explain/subject.h"

#include <optional>

namespace tabscope {

/// How a model with a ReadingPlan came to one row's prediction.
struct RowStory {
    struct Step {
        std::optional<int> reason; ///< The column whose value led to this step. The first step has none.
        std::vector<int> columns;  ///< Read here for the first time. Empty if the model needed no more.
        /// The mean output over rows that share the cells read so far. After the last step it is the row's own.
        double output = 0;
    };

    double start = 0; ///< The mean output before anything is read.
    std::vector<Step> steps;
};

/// `output` is the column of Predictions to follow. The subject must have a ReadingPlan.
RowStory tellStory(const Subject& subject, std::span<const Cell> row, int output);

} // namespace tabscope
