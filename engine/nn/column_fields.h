#pragma once

#include "engine/nn/inputs.h"

#include <algorithm>
#include <span>

namespace tabscope {

/// The fields of one input column within a prepared row.
struct ColumnFields {
    int first = 0;
    int count = 0;

    std::span<const Cell> of(std::span<const Cell> row) const { return row.subspan(first, count); }
    bool same(std::span<const Cell> row, std::span<const Cell> other) const {
        return std::ranges::equal(of(row), of(other),
                                  [](Cell a, Cell b) { return a.position == b.position && a.value == b.value; });
    }
    void copy(std::span<const Cell> from, std::span<Cell> to) const { std::ranges::copy(of(from), to.begin() + first); }
};

inline std::vector<ColumnFields> fieldsByColumn(const InputSchema& schema) {
    std::vector<ColumnFields> columns(schema.columns);
    for (int field = static_cast<int>(schema.fields.size()) - 1; field >= 0; --field) {
        ColumnFields& column = columns[schema.fields[field].column];
        column.first = field;
        ++column.count;
    }
    return columns;
}

} // namespace tabscope
