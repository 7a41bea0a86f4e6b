#include "engine/workflows/train/monotone_columns.h"

#include "engine/preparation/lineage.h"
#include "engine/workflows/train/column_roles.h"

#include <algorithm>

namespace tabscope {

namespace {

/// The prediction could otherwise move the wrong way through the derived column.
void requireNoInputMadeFrom(const std::string& column, const TrainRequest& request, std::span<const ColumnRole> roles) {
    const Lineage lineage(request.settings.steps);
    for (const int input : inputColumns(roles)) {
        const std::string& name = request.table.column(input).name();
        if (name != column && lineage.isMadeFrom(name, column)) {
            throw UsageError(
                Message::tr("The input “%1” is derived from “%2”, so the prediction cannot be kept monotone "
                            "in “%2”. Leave one of the two out.")
                    .with(name, column));
        }
    }
}

} // namespace

const ModelKind& monotoneModel() {
    return *std::ranges::find(modelKinds(), true, &ModelKind::canBeMonotone);
}

void checkMonotoneColumns(const TrainRequest& request, const TargetCoding& target) {
    const TrainSettings& settings = request.settings;
    if (settings.monotone.empty()) {
        return;
    }
    const std::string& first = settings.monotone.begin()->first;
    if (const ModelKind& kind = modelKind(settings.model); !kind.canBeMonotone) {
        throw UsageError(Message::tr("%1 cannot guarantee that the prediction moves only one way with “%2”. Choose the "
                                     "model %3 (--model %4), which can.")
                             .with(kind.name, first, monotoneModel().name, monotoneModel().key));
    }
    if (target.outputs() > 1) {
        throw UsageError(Message::tr("The %1 classes of “%2” have no order, so “%3” cannot move the prediction up or "
                                     "down. Monotone columns need two classes, or regression.")
                             .with(target.classCount(), target.name, first));
    }
    const std::vector<ColumnRole> roles = columnRoles(request.table, settings, suggestRoles(request.table));
    for (const auto& [name, direction] : settings.monotone) {
        const int column = request.table.indexOf(name);
        if (roles[column].role != Role::Input) {
            throw UsageError(
                Message::tr("The column “%1” is not an input, so it cannot be monotone. Make it one.").with(name));
        }
        if (request.table.column(column).type() != ColumnType::Number) {
            throw UsageError(Message::tr("Only a column of numbers can be monotone, and “%1” is not read as one. If "
                                         "it holds numbers, set its type to number.")
                                 .with(name));
        }
        requireNoInputMadeFrom(name, request, roles);
    }
}

} // namespace tabscope
