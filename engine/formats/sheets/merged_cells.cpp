#include "engine/formats/sheets/merged_cells.h"

#include <algorithm>

namespace tabscope {

MergedCells::MergedCells(std::vector<MergedRange> ranges) : ranges_(std::move(ranges)) {
    std::ranges::sort(ranges_, std::greater(), &MergedRange::firstRow);
}

void MergedCells::fill(SheetRow& row, SheetBudget& budget) {
    const auto placeOf = [&](int column) {
        return std::ranges::lower_bound(row.cells, column, {}, &SheetCell::column);
    };
    std::erase_if(begun_, [&](const auto& entry) { return entry.second.lastRow < row.number; });
    for (const auto& [column, begun] : begun_) {
        if (const auto place = placeOf(column); place == row.cells.end() || place->column != column) {
            budget.spend(begun.cell.text.size());
            row.cells.insert(place, {column, begun.cell.text, begun.cell.isNumber});
            firstFilledRow_ = filled_++ == 0 ? row.number : firstFilledRow_;
        }
    }
    for (const SheetCell& cell : row.cells) {
        if (cell.rowsSpanned > 1) {
            begun_[cell.column] = {row.number + cell.rowsSpanned - 1, cell};
        }
    }
    for (; !ranges_.empty() && ranges_.back().firstRow <= row.number; ranges_.pop_back()) {
        const MergedRange& range = ranges_.back();
        const auto cell = placeOf(range.column);
        if (range.firstRow == row.number && cell != row.cells.end() && cell->column == range.column) {
            begun_[range.column] = {range.lastRow, *cell};
        }
    }
}

} // namespace tabscope
