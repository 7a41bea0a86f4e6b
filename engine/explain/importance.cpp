#include "engine/explain/importance.h"

#include "engine/core/run_context.h"
#include "engine/explain/masks.h"

#include <algorithm>

namespace tabscope {

Importance Importance::fromTotals(Eigen::MatrixXd totals, int rows) {
    for (auto member : totals.colwise()) {
        if (const double sum = member.sum(); sum > 0) {
            member /= sum;
        } else {
            member.setConstant(1.0 / static_cast<double>(totals.rows()));
        }
    }
    return {.members = std::move(totals), .rows = rows};
}

Importance measureImportance(const Subject& subject, const Inputs& inputs, RowSpan rows, RunContext& context) {
    const MaskReader reader(subject);
    const double affordable = std::max(200.0, subject.affordableRows(3) / reader.predictionsPerRow());
    const Rows sample = sampleRows(rows, subject.hasAttention() ? static_cast<double>(rows.size()) : affordable);
    const int count = static_cast<int>(sample.size());
    const int pieceSize = reader.rowsPerPiece();

    const Eigen::MatrixXd zero = Eigen::MatrixXd::Zero(subject.columns(), subject.memberCount());
    std::vector<Eigen::MatrixXd> totals(count / pieceSize + 1, zero);
    forEachPiece(count, pieceSize, context, Message::tr("Measuring importance"), [&](int first, int size) {
        const Masks masks = reader.read(inputs, RowSpan(sample).subspan(first, size));
        for (int member = 0; member < subject.memberCount(); ++member) {
            totals[first / pieceSize].col(member) = masks.members[member].weighted.cast<double>().colwise().sum();
        }
    });
    Eigen::MatrixXd total = zero;
    for (const Eigen::MatrixXd& piece : totals) {
        total += piece;
    }
    return Importance::fromTotals(std::move(total), count);
}

std::vector<int> largestFirst(const Eigen::VectorXd& values) {
    std::vector<int> order = allRows(static_cast<int>(values.size()));
    std::ranges::stable_sort(order, [&](int a, int b) { return values[a] > values[b]; });
    return order;
}

} // namespace tabscope
