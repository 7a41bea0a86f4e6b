#include "engine/explain/row_story.h"

#include "engine/models/reading_plan.h"

namespace tabscope {

RowStory tellStory(const Subject& subject, std::span<const Cell> row, int output) {
    const ReadingPlan& plan = *subject.readingPlan();
    const std::vector<ColumnFields> fields = fieldsByColumn(subject.schema);
    // The background rows take on the row's cells as the model reads them.
    Inputs known = subject.background;
    const auto meanOutput = [&] { return subject.predict(known).col(output).mean(); };

    RowStory story{.start = meanOutput()};
    std::optional<int> reason;
    for (int node = 0; node >= 0; node = plan.next(node, row)) {
        const auto& [columns, branch] = plan.nodes[node];
        for (const int column : columns) {
            for (int other = 0; other < known.rows(); ++other) {
                fields[column].copy(row, known.row(other));
            }
        }
        story.steps.push_back({reason, columns, meanOutput()});
        if (branch.field >= 0) {
            reason = subject.schema.fields[branch.field].column;
        }
    }
    return story;
}

} // namespace tabscope
