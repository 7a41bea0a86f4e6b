#include "engine/core/run_context.h"
#include "engine/explain/masks.h"
#include "engine/explain/trust.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr int drawsPerRow = 4;

/// Up to five counts, reaching a quarter of the columns: hide most of them, and the two ways must agree.
std::vector<int> hiddenCounts(int columns) {
    const int most = std::max(1, (columns + 2) / 4);
    const int points = std::min(5, most);
    std::vector<int> counts;
    for (int point = 1; point <= points; ++point) {
        counts.push_back((most * point + points - 1) / points);
    }
    return counts;
}

} // namespace

HidingCurve hideColumns(const Subject& subject, const Inputs& inputs, RowSpan rows, RunContext& context) {
    if (subject.columns() < 2 || rows.empty()) {
        return {};
    }
    const std::vector<int> counts = hiddenCounts(subject.columns());
    const int points = static_cast<int>(counts.size());
    const MaskReader reader(subject);
    const int cost = reader.predictionsPerRow() + 2 * drawsPerRow * points;
    const Rows sample = sampleRows(rows, std::clamp(subject.affordableRows(0.5) / cost, 50.0, 500.0));
    const std::vector<ColumnFields> fields = fieldsByColumn(subject.schema);

    // One row for each sampled row; its columns alternate between top and random.
    Eigen::MatrixXd moved = Eigen::MatrixXd::Zero(std::ssize(sample), 2 * points);
    const auto measure = [&](int first, int size) {
        const RowSpan piece = RowSpan(sample).subspan(first, size);
        const Matrix masks = reader.read(inputs, piece).aggregate;
        RowVariants variants(inputs.fields());
        for (int row = 0; row < size; ++row) {
            const std::vector<int> top = largestFirst(masks.row(row).cast<double>());
            std::vector<int> shuffled = top;
            Random random = Random(0).stream(first + row);
            for (int draw = 0; draw < drawsPerRow; ++draw) {
                const auto donor = subject.background.row(random.below(subject.background.rows()));
                random.shuffle(shuffled);
                for (int way = 0; way < 2 * points; ++way) {
                    const auto cells = variants.add(inputs.row(piece[row]));
                    for (int place = 0; place < counts[way / 2]; ++place) {
                        fields[(way % 2 == 0 ? top : shuffled)[place]].copy(donor, cells);
                    }
                }
            }
        }
        const Predictions intact = subject.predict(inputs, piece);
        const Predictions hidden = subject.predict(variants.inputs());
        // What one class gains the others lose, so half the sum is the probability that moved.
        const double scale = (subject.objective->classCount() > 0 ? 0.5 : 1.0) / drawsPerRow;
        for (int variant = 0; variant < hidden.rows(); ++variant) {
            const int row = variant / (2 * points * drawsPerRow);
            moved(first + row, variant % (2 * points)) +=
                scale * (hidden.row(variant) - intact.row(row)).cwiseAbs().sum();
        }
    };
    forEachPiece(static_cast<int>(sample.size()), itemsPerPiece(subject, cost), context, Message::tr("Hiding columns"),
                 measure);

    HidingCurve curve{.hidden = counts};
    for (int point = 0; point < points; ++point) {
        curve.top.push_back(moved.col(2 * point).mean());
        curve.random.push_back(moved.col(2 * point + 1).mean());
    }
    return curve;
}

} // namespace tabscope
