#include "tests/support/numerics.h"

namespace tabscope::test {

QString describeMismatch(const Matrix& actual, const Matrix& expected, float tolerance) {
    if (actual.rows() != expected.rows() || actual.cols() != expected.cols()) {
        return QString("%1 x %2, not %3 x %4")
            .arg(actual.rows())
            .arg(actual.cols())
            .arg(expected.rows())
            .arg(expected.cols());
    }
    const float allowed = tolerance * std::max(expected.cwiseAbs().maxCoeff(), 1e-3F);
    for (Eigen::Index at = 0; at < actual.size(); ++at) {
        if (const float error = std::abs(actual(at) - expected(at)); std::isnan(error) || error > allowed) {
            return QString("Value %1 is %2, not %3").arg(at).arg(actual(at), 0, 'g', 8).arg(expected(at), 0, 'g', 8);
        }
    }
    return {};
}

Matrix normalMatrix(int rows, int columns, Random& random) {
    Matrix values(rows, columns);
    std::generate_n(values.data(), values.size(), [&] { return random.normal(); });
    return values;
}

ToyData::ToyData(int rows, int numbers, int classes, std::uint64_t seed)
    : schema{numbers + 1}, inputs(rows, numbers + 2), targets{classes < 0 ? nullptr : objectiveFor(classes)} {
    for (int column = 0; column < numbers; ++column) {
        schema.fields.push_back({column, FieldKind::Number, rows});
    }
    // The last number has a second field, as one with gaps would.
    schema.fields.push_back({numbers - 1, FieldKind::Category, 2});
    schema.fields.push_back({numbers, FieldKind::Category, 4});

    Random random(seed);
    for (int row = 0; row < rows; ++row) {
        const std::span<Cell> cells = inputs.row(row);
        for (int column = 0; column < numbers; ++column) {
            const float value = random.normal();
            cells[column] = {(1 + std::erf(value / std::numbers::sqrt2_v<float>)) / 2, value};
        }
        cells[numbers].position = static_cast<float>(random.below(2));
        cells[numbers + 1].position = static_cast<float>(1 + random.below(3));
        const float score = (cells[0].value * cells[1].value + cells[numbers + 1].position - 2) / 1.3F;
        const float label = std::floor(static_cast<float>(classes) / (1 + std::exp(-2 * score)));
        targets.values.push_back(classes == 0 ? score : std::min(label, static_cast<float>(classes - 1)));
    }
}

} // namespace tabscope::test
