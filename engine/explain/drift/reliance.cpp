#include "engine/explain/drift/reliance.h"

#include "engine/core/random.h"
#include "engine/core/run_context.h"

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

    Eigen::VectorXd moves(subject.columns());
    forEachPiece(subject.columns(), 1, context, Message::tr("Shuffling columns"), [&](int column, int /*one*/) {
        RowVariants variants(background.fields());
        for (std::size_t index = 0; index < rows.size(); ++index) {
            fields[column].copy(background.row(donors[index]), variants.add(background.row(rows[index])));
        }
        moves[column] = (subject.predict(variants.inputs()) - intact).cwiseAbs().sum();
    });
    const double total = moves.sum();
    return total > 0 ? Eigen::VectorXd(moves / total) : moves;
}

} // namespace tabscope
