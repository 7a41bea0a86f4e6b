#include "engine/workflows/train/review.h"

#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/column_uses.h"

namespace tabscope {

TrainSettings withAnswer(TrainSettings settings, const std::string& column, Entities answer) {
    if (answer == Entities::New) {
        settings.split = {SplitKind::Group, column, settings.split.testShare};
    } else {
        settings.undone.insert("repeats:" + column);
    }
    return settings;
}

TableReview reviewTable(const TrainRequest& request, RunContext& context) {
    const Table& table = request.table;
    const TrainSettings& settings = request.settings;
    TableReview review{.roles = columnRoles(table, settings, suggestRoles(table)),
                       .split = settings.split,
                       .classes = describeTarget(table, settings).classes};
    context.checkpoint();
    const Rows training = splitTable(table, settings).rows.training;
    for (const Leak& leak : findLeaks(table, table.indexOf(settings.target), inputColumns(review.roles), training)) {
        review.checks.push_back({leak.warning});
    }
    return review;
}

} // namespace tabscope
