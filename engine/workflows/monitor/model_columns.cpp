#include "engine/workflows/monitor/model_columns.h"

#include "engine/explain/permutation.h"
#include "engine/workflows/prepare/replay.h"
#include "engine/workflows/train/column_uses.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

bool hasOutcomes(const TrainedModel& model, const Table& table, const ColumnMapping& mapping) {
    const TargetCoding& target = model.target();
    const std::optional<Column> column = targetIn(model, table, mapping);
    const auto isKnown = [&](double actual) { return !std::isnan(actual) && target.objective->isPossible(actual); };
    return column && std::ranges::any_of(target.read(Table({*column})), isKnown);
}

std::vector<double> splitGroupsOf(const TrainedModel& model, const Table& table, RowSpan rows) {
    const SplitSettings& split = model.parts().provenance.split;
    const std::string name = split.kind == SplitKind::Group ? matchName(table.names(), split.column) : "";
    return name.empty() ? std::vector<double>() : valuesAt(groupNumbers(table.column(name)), rows);
}

} // namespace tabscope
