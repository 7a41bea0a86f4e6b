#include "engine/explain/column_effects.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr int typicalValues = 8;
/// It bounds the memory for a wide table.
constexpr int probesPerRequest = 256;

} // namespace

ColumnEffects::ColumnEffects(const Subject& subject) : subject_(subject) {
    const Inputs& background = subject.background;
    const std::vector<ColumnFields> fields = fieldsByColumn(subject.schema);
    for (int column = 0; column < subject.columns(); ++column) {
        const Rows order = sortedByColumn(background, fields[column]);
        for (int value = 0; value < typicalValues; ++value) {
            const int row = order[(2 * value + 1) * order.size() / (2 * std::size_t{typicalValues})];
            if (value == 0 || !fields[column].same(background.row(row), background.row(probes_.back().donor))) {
                probes_.push_back({column, fields[column], row});
                weights_.push_back(0);
            }
            weights_.back() += 1.0F / typicalValues;
        }
    }
}

std::vector<Matrix> ColumnEffects::of(const Inputs& inputs, RowSpan rows) const {
    const auto count = std::ssize(rows);
    std::vector<Matrix> effects;
    for (const Predictor* member : subject_.members) {
        const Matrix intact = member->outputs(inputs, rows);
        Matrix& effect = effects.emplace_back(Matrix::Zero(count, subject_.columns()));
        for (std::size_t first = 0; first < probes_.size(); first += probesPerRequest) {
            const auto probes =
                std::span(probes_).subspan(first, std::min<std::size_t>(probesPerRequest, probes_.size() - first));
            const Matrix altered = member->outputsAfter({subject_.background, probes}, inputs, rows, intact);
            for (int probe = 0; probe < std::ssize(probes); ++probe) {
                // Output by output, since the order of Eigen's own row sums depends on where a row lies.
                for (int output = 0; output < intact.cols(); ++output) {
                    const auto change = altered.col(output).segment(probe * count, count) - intact.col(output);
                    effect.col(probes[probe].column) += weights_[first + probe] * change.cwiseAbs();
                }
            }
        }
    }
    return effects;
}

} // namespace tabscope
