#include "engine/explain/dependence.h"

#include "engine/core/run_context.h"

namespace tabscope {

Dependence partialDependence(const Subject& subject, const Inputs& inputs, RowSpan rows, int column, RowSpan valueRows,
                             int output, RunContext& context) {
    const ColumnFields fields = fieldsByColumn(subject.schema)[column];
    const int values = static_cast<int>(valueRows.size());
    Eigen::MatrixXd curves(values, std::ssize(rows));
    forEachPiece(values, 1, context, Message::tr("Varying the column"), [&](int value, int /*one*/) {
        RowVariants variants(inputs.fields());
        for (const int row : rows) {
            fields.copy(inputs.row(valueRows[value]), variants.add(inputs.row(row)));
        }
        curves.row(value) = subject.predict(variants.inputs()).col(output);
    });
    return {.mean = curves.rowwise().mean(), .curves = curves};
}

} // namespace tabscope
