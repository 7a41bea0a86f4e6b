#include "engine/explain/column_effects.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr int typicalValues = 8;

} // namespace

ColumnEffects::ColumnEffects(const Subject& subject) : subject_(subject), fields_(fieldsByColumn(subject.schema)) {
    const Inputs& background = subject.background;
    for (int column = 0; column < subject.columns(); ++column) {
        const Rows order = sortedByColumn(background, fields_[column]);
        for (int value = 0; value < typicalValues; ++value) {
            const int row = order[(2 * value + 1) * order.size() / (2 * std::size_t{typicalValues})];
            if (value == 0 ||
                !fields_[column].same(background.row(row), background.row(probes_.back().backgroundRow))) {
                probes_.push_back({.column = column, .backgroundRow = row});
            }
            probes_.back().weight += 1.0F / typicalValues;
        }
    }
}

std::vector<Matrix> ColumnEffects::of(const Inputs& inputs, RowSpan rows) const {
    const int count = static_cast<int>(rows.size());
    RowVariants variants(inputs.fields());
    for (const int row : rows) {
        variants.add(inputs.row(row));
    }
    struct Change {
        int row;
        const Probe* probe;
    };
    std::vector<Change> changes;
    for (int row = 0; row < count; ++row) {
        const auto cells = inputs.row(rows[row]);
        for (const Probe& probe : probes_) {
            const auto typical = subject_.background.row(probe.backgroundRow);
            if (!fields_[probe.column].same(cells, typical)) {
                fields_[probe.column].copy(typical, variants.add(cells));
                changes.push_back({row, &probe});
            }
        }
    }

    const Inputs altered = variants.inputs();
    const Rows all = allRows(altered.rows());
    std::vector<Matrix> effects;
    for (const Predictor* member : subject_.members) {
        const Matrix outputs = member->outputs(altered, all);
        Matrix& effect = effects.emplace_back(Matrix::Zero(count, subject_.columns()));
        int variant = count;
        for (const auto& [row, probe] : changes) {
            effect(row, probe->column) += probe->weight * (outputs.row(variant++) - outputs.row(row)).cwiseAbs().sum();
        }
    }
    return effects;
}

} // namespace tabscope
