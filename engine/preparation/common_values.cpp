#include "engine/preparation/common_values.h"

#include "engine/table/values/spellings.h"

#include <algorithm>
#include <map>

namespace tabscope {
namespace {

constexpr std::size_t mostCommonValues = 500;

std::vector<CommonValue> commonLevels(const Column& column) {
    std::vector<int> levels = allRows(column.levelCount());
    std::ranges::stable_sort(levels, std::greater(), [&](int level) { return column.levelRows(level); });
    levels.resize(std::min(levels.size(), mostCommonValues));
    std::ranges::sort(levels);
    std::vector<CommonValue> values(levels.size());
    std::ranges::transform(levels, values.begin(), [&](int level) {
        return CommonValue{std::string(column.levelName(level)), column.levelRows(level)};
    });
    return values;
}

std::vector<CommonValue> commonCells(const Column& column) {
    constexpr int mostRows = 20'000;
    std::map<std::string_view, int> counts;
    for (int row = 0; row < std::min(column.rows(), mostRows); ++row) {
        if (!isGapInText(column.text(row))) {
            ++counts[column.text(row)];
        }
    }
    std::vector<std::pair<std::string_view, int>> cells(counts.begin(), counts.end());
    std::ranges::stable_sort(cells, std::greater(), [](const auto& cell) { return cell.second; });
    std::vector<CommonValue> values(std::min(cells.size(), mostCommonValues));
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = {std::string(cells[index].first), column.rows() <= mostRows ? cells[index].second : 0};
    }
    return values;
}

} // namespace

std::vector<CommonValue> commonValues(const Column& column) {
    return column.type() == ColumnType::Category ? commonLevels(column) : commonCells(column);
}

} // namespace tabscope
