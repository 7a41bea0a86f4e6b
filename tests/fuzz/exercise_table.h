#pragma once

#include "engine/features/preprocessor.h"
#include "engine/formats/read_table.h"
#include "engine/table/distribution.h"
#include "engine/table/roles.h"

#include <cmath>
#include <cstdlib>

namespace tabscope::test {

/// Reads the bytes and, if they are a table, checks what the later steps rely on.
inline void exerciseTable(std::string bytes) {
    Table table;
    try {
        table = readTable(TableSource::memory("fuzzed", std::move(bytes))).table;
    } catch (const Error&) {
        return;
    }
    const auto require = [](bool condition) { condition ? void() : std::abort(); };
    const Rows rows = allRows(table.rows());
    for (const Column& column : table.columns()) {
        int gaps = 0;
        for (const int row : rows) {
            gaps += column.isGap(row) ? 1 : 0;
        }
        require(column.rows() == table.rows() && gaps == column.summary().gaps);
        suggestRole(column);
        distributionOf(column);
    }
    const Inputs inputs = Preprocessor::fit(table, allRows(table.columnCount()), rows).transform(table);
    for (const int row : rows) {
        for (const Cell& cell : inputs.row(row)) {
            require(std::isfinite(cell.position) && std::isfinite(cell.value));
        }
    }
}

} // namespace tabscope::test
