#include "engine/training/predictions.h"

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

int predictedClass(const Predictions& probabilities, int row, double threshold) {
    if (probabilities.cols() == 2) {
        return probabilities(row, 1) >= threshold ? 1 : 0;
    }
    int likeliest = 0;
    probabilities.row(row).maxCoeff(&likeliest);
    return likeliest;
}

} // namespace tabscope
