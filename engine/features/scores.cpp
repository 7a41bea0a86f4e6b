#include "engine/features/scores.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

Field scoreField(int column) {
    constexpr int knots = 6;
    return {.column = column, .kind = FieldKind::Number, .levels = knots, .mostVectors = knots};
}

Cell scoreCell(float score) {
    constexpr float limit = 3;
    const float value = std::clamp(score / std::hypot(1.0F, score / limit), -limit, limit);
    return {(1 + value / limit) / 2, value};
}

ScoreScale ScoreScale::of(const Matrix& raw) {
    constexpr float leastDeviation = 1e-5F;
    const auto rows = static_cast<double>(std::max<Eigen::Index>(raw.rows(), 1));
    const Eigen::RowVectorXf means = (raw.cast<double>().colwise().sum() / rows).cast<float>();
    const Eigen::RowVectorXf deviations = (raw.rowwise() - means).colwise().norm() / std::sqrt(rows);
    return {means, deviations.unaryExpr([](float each) { return each > leastDeviation ? 1 / each : 0.0F; })};
}

} // namespace tabscope
