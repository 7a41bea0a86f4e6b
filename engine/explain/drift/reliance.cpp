#include "engine/explain/drift/reliance.h"

#include "engine/core/random.h"
#include "engine/core/run_context.h"
#include "engine/explain/column_search.h"

#include <algorithm>

namespace tabscope {

Eigen::VectorXd measureReliance(const Subject& subject, RunContext& context) {
    constexpr double seconds = 0.3;
    constexpr double fewestRows = 32;
    const Inputs& background = subject.background;
    const double affordable = std::max(fewestRows, subject.affordableRows(seconds) / subject.columns());
    const Rows rows = sampleRows(allRows(background.rows()), affordable);
    Rows donors = rows;
    Random(0).shuffle(donors);
    const Predictions intact = subject.predict(background, rows);
    const std::vector<ColumnFields> fields = fieldsByColumn(subject.schema);

    const Eigen::VectorXd moves = harmOfEachColumn(subject.columns(), context, [&](Range run) {
        const Inputs shuffled =
            withColumnsFrom(background, rows, donors, std::span(fields).subspan(run.first, run.count));
        return (subject.predict(shuffled) - intact).cwiseAbs().sum();
    });
    const double total = moves.sum();
    return total > 0 ? Eigen::VectorXd(moves / total) : moves;
}

} // namespace tabscope
