#include "engine/objectives/predictions.h"

#include "engine/objectives/objective.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

int ScoredRows::classes() const {
    return objective->classCount();
}

int ScoredRows::predictedClass(int index, double threshold) const {
    return static_cast<int>(objective->decide(predicted, index, threshold));
}

ScoredRows ScoredRows::subset(RowSpan indices) const {
    ScoredRows chosen{.objective = objective};
    chosen.predicted.resize(std::ssize(indices), predicted.cols());
    for (const int index : indices) {
        if (predicted.cols() > 0) {
            chosen.predicted.row(chosen.size()) = predicted.row(index);
        }
        chosen.rows.push_back(rows[index]);
        chosen.actual.push_back(actual[index]);
        if (!weights.empty()) {
            chosen.weights.push_back(weights[index]);
        }
    }
    return chosen;
}

bool ScoredRows::isSound() const {
    const bool sizesAgree = predicted.rows() == size() && predicted.cols() == objective->predictionColumns() &&
                            actual.size() == rows.size() && (weights.empty() || weights.size() == rows.size());
    const bool inRange = classes() == 0 || (predicted.array() >= 0 && predicted.array() <= 1).all();
    return sizesAgree && inRange && !predicted.hasNaN() &&
           std::ranges::all_of(actual, [&](double value) { return objective->isPossible(value); }) &&
           std::ranges::all_of(weights, [](double weight) { return weight > 0 && std::isfinite(weight); }) &&
           std::ranges::all_of(rows, [](int row) { return row >= 0; });
}

} // namespace tabscope
