#include "engine/training/predictions.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

ScoredRows ScoredRows::subset(RowSpan indices) const {
    ScoredRows chosen;
    chosen.predicted.resize(std::ssize(indices), predicted.cols());
    for (const int index : indices) {
        chosen.predicted.row(chosen.size()) = predicted.row(index);
        chosen.rows.push_back(rows[index]);
        chosen.actual.push_back(actual[index]);
        if (!weights.empty()) {
            chosen.weights.push_back(weights[index]);
        }
    }
    return chosen;
}

bool ScoredRows::isSound(int classCount) const {
    const auto isTarget = [&](double value) {
        return classCount == 0 ? std::isfinite(value) : value >= 0 && value < classCount && value == std::floor(value);
    };
    return predicted.rows() == size() && predicted.cols() == std::max(classCount, 1) && !predicted.hasNaN() &&
           (classCount == 0 || (predicted.array() >= 0 && predicted.array() <= 1).all()) &&
           actual.size() == rows.size() && std::ranges::all_of(actual, isTarget) &&
           (weights.empty() || weights.size() == rows.size()) &&
           std::ranges::all_of(weights, [](double weight) { return weight > 0 && std::isfinite(weight); }) &&
           std::ranges::all_of(rows, [](int row) { return row >= 0; });
}

int predictedClass(const Predictions& probabilities, int row, double threshold) {
    if (probabilities.cols() == 2) {
        return probabilities(row, 1) >= threshold ? 1 : 0;
    }
    int likeliest = 0;
    probabilities.row(row).maxCoeff(&likeliest);
    return likeliest;
}

} // namespace tabscope
