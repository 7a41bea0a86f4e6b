#include "engine/preparation/respelled_labels.h"

#include "engine/preparation/columns.h"
#include "engine/table/checks/class_labels.h"
#include "engine/table/checks/level_aliases.h"
#include "engine/table/rows_sharing.h"

namespace tabscope {

std::vector<std::string> labelsWithAliases(const Column& column) {
    if (column.type() == ColumnType::Number) {
        const ColumnSummary& summary = column.summary();
        const bool isFlag = summary.wholeNumbers && summary.min == 0 && summary.max == 1;
        return isFlag ? std::vector<std::string>{"0", "1"} : std::vector<std::string>();
    }
    std::vector<std::string> levels(column.type() == ColumnType::Category ? column.levelCount() : 0);
    for (int level = 0; level < std::ssize(levels); ++level) {
        levels[level] = column.levelName(level);
    }
    const LevelAliases aliases(levels);
    std::vector<std::string> labels;
    for (int level = 0; level < std::ssize(levels); ++level) {
        const std::string& label = levels[level];
        if (column.levelRows(level) >= fewestRowsSharing && (label.starts_with('0') || yesOrNo(label)) &&
            aliases.find(label) == label) {
            labels.push_back(label);
        }
    }
    return labels;
}

Column withLabelsRestored(const Column& column, std::span<const std::string> labels) {
    if (labels.empty()) {
        return column;
    }
    const LevelAliases aliases(labels);
    std::map<std::string_view, std::string> restored;
    const auto restore = [&](const Spellings::Entry& cell) -> std::string_view {
        const std::optional<std::string> label = aliases.find(cell.text);
        return label && *label != cell.text ? std::string_view(restored[cell.text] = *label) : cell.text;
    };
    std::shared_ptr<const Cells> cells = changedCells(column, restore);
    return restored.empty() ? column : Column(column.name(), std::move(cells), column.settings());
}

} // namespace tabscope
