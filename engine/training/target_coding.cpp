#include "engine/training/target_coding.h"

#include "engine/data/matching.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {

Predictions TargetCoding::decode(const Matrix& outputs) const {
    if (outputs.hasNaN()) {
        throw Error(Message::tr("The model's outputs are not numbers, so its weights are unsound. Train it again."));
    }
    constexpr double largest = std::numeric_limits<float>::max();
    Predictions values = outputs.cast<double>().cwiseMax(-largest).cwiseMin(largest);
    if (task() == Task::Regression) {
        return (values.array() * scale + centre).matrix();
    }
    if (classCount() == 2) {
        // Each on its own: one minus the other would round a tiny probability to 0.
        Predictions probabilities(values.rows(), 2);
        for (int row = 0; row < values.rows(); ++row) {
            probabilities(row, 0) = 1 / (1 + std::exp(values(row, 0)));
            probabilities(row, 1) = 1 / (1 + std::exp(-values(row, 0)));
        }
        return probabilities;
    }
    // Row by row, since vectorised and scalar exponentials differ, and a row must score the same in any batch.
    for (auto row : values.rowwise()) {
        const double highest = row.maxCoeff();
        double sum = 0;
        for (double& value : row) {
            value = std::exp(value - highest);
            sum += value;
        }
        row /= sum;
    }
    return values;
}

std::vector<double> TargetCoding::read(const Table& table) const {
    const Column& column = table.column(name);
    if (task() == Task::Regression) {
        return (column.type() == ColumnType::Number ? column : column.as(ColumnType::Number)).numbers();
    }
    std::vector<double> actual;
    actual.reserve(column.rows());
    for (const int label : matchLabels(column, classes)) {
        actual.push_back(label >= 0 ? label : label == -1 ? std::numeric_limits<double>::quiet_NaN() : unknownClass);
    }
    return actual;
}

} // namespace tabscope
