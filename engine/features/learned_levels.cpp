#include "engine/features/learned_levels.h"

#include "engine/features/rare_levels.h"

#include <algorithm>
#include <numeric>

namespace tabscope {

int levelsInField(const FittedColumn& column) {
    return static_cast<int>(column.levels.size()) + (column.hasGaps ? 2 : 1);
}

LearnedLevels LearnedLevels::of(const Column& cells, RowSpan rows) {
    const Column column = cells.as(ColumnType::Category);
    FittedColumn fitted{.name = column.name(), .type = ColumnType::Category, .rows = static_cast<int>(rows.size())};
    std::vector<int> counts(column.levelCount());
    for (const int row : rows) {
        if (const int level = column.level(row); level >= 0) {
            ++counts[level];
        }
    }
    fitted.gaps = fitted.rows - std::accumulate(counts.begin(), counts.end(), 0);
    fitted.hasGaps = *fitted.gaps > 0;

    std::vector<int> seen = allRows(column.levelCount());
    std::erase_if(seen, [&](int level) { return counts[level] == 0; });
    std::ranges::stable_sort(seen, std::greater(), [&](int level) { return counts[level]; });
    std::vector<std::string> rare;
    std::vector<int> numberOfLevel(column.levelCount());
    double unlearnedIfNew = 0; // The rows whose level would not have been learned without them.
    for (const int level : seen) {
        const bool learned = counts[level] >= fewestRowsSharing && std::ssize(fitted.levels) < mostLearnedLevels;
        (learned ? fitted.levels : rare).emplace_back(column.levelName(level));
        if (learned) {
            fitted.levelRows.push_back(counts[level]);
            numberOfLevel[level] = static_cast<int>(fitted.levels.size());
        }
        unlearnedIfNew += !learned || counts[level] == fewestRowsSharing ? counts[level] : 0;
    }
    fitted.rare = summariseRareLevels(fitted.levels, rare, unlearnedIfNew / std::max(fitted.filledRows(), 1));

    std::vector<int> ofRow(rows.size());
    std::ranges::transform(rows, ofRow.begin(), [&](int row) {
        return column.isGap(row) ? levelsInField(fitted) - 1 : numberOfLevel[column.level(row)];
    });
    return {std::move(fitted), std::move(ofRow)};
}

} // namespace tabscope
