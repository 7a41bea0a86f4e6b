#include "engine/explain/subject.h"

#include "engine/core/parallel.h"
#include "engine/core/run_context.h"

#include <algorithm>

namespace tabscope {

Predictions Subject::predict(const Inputs& inputs, RowSpan rows) const {
    const auto predictFrom = [this](const Inputs& source, RowSpan places) {
        std::vector<Matrix> outputs(members.size());
        parallelFor(memberCount(), [&](int member) { outputs[member] = members[member]->outputs(source, places); });
        return combine(outputs);
    };
    return reconcile ? predictFrom(reconcile(inputs, rows), allRows(static_cast<int>(rows.size())))
                     : predictFrom(inputs, rows);
}

double Subject::affordableRows(double seconds) const {
    // Prediction does a fraction of training's work; on two cores it keeps about this pace.
    constexpr double trainingOperationsPerSecond = 3e11;
    constexpr double mostRowsPerSecond = 1e6;
    return seconds * std::min(mostRowsPerSecond, trainingOperationsPerSecond / std::max(1.0, operationsPerRow));
}

Rows sortedByColumn(const Inputs& inputs, const ColumnFields& column) {
    Rows order = allRows(inputs.rows());
    std::ranges::stable_sort(order, [&](int a, int b) {
        return std::ranges::lexicographical_compare(column.of(inputs.row(a)), column.of(inputs.row(b)), {},
                                                    &Cell::position, &Cell::position);
    });
    return order;
}

std::span<Cell> RowVariants::add(std::span<const Cell> row) {
    cells_.insert(cells_.end(), row.begin(), row.end());
    return std::span(cells_).last(fields_);
}

Inputs RowVariants::inputs() const {
    Inputs inputs(size(), fields_);
    for (int row = 0; row < size(); ++row) {
        std::copy_n(cells_.begin() + static_cast<std::ptrdiff_t>(row) * fields_, fields_, inputs.row(row).begin());
    }
    return inputs;
}

Rows sampleRows(RowSpan rows, double limit) {
    int remaining = static_cast<int>(rows.size());
    int wanted = static_cast<int>(std::min<double>(limit, remaining));
    Rows sample;
    sample.reserve(wanted);
    Random random(0);
    for (const int row : rows) {
        if (random.below(remaining--) < wanted) {
            sample.push_back(row);
            --wanted;
        }
    }
    return sample;
}

Rows placesIn(RowSpan risingRows, RowSpan rows) {
    Rows places(rows.size());
    std::ranges::transform(rows, places.begin(),
                           [&](int row) { return std::ranges::lower_bound(risingRows, row) - risingRows.begin(); });
    return places;
}

void forEachPiece(int items, int pieceSize, RunContext& context, const Message& stage,
                  FunctionRef<void(int, int)> work) {
    const int pieces = (items + pieceSize - 1) / pieceSize;
    const int piecesPerRound = 2 * threadCount();
    for (int done = 0; done < pieces; done += piecesPerRound) {
        context.checkpoint();
        context.report(stage, static_cast<double>(done) / pieces);
        parallelFor(std::min(piecesPerRound, pieces - done), [&](int piece) {
            context.throwIfCancelled();
            const int first = (done + piece) * pieceSize;
            work(first, std::min(pieceSize, items - first));
        });
    }
    context.report(stage, 1);
}

int itemsPerPiece(const Subject& subject, double predictionsPerItem) {
    const double predictions = std::clamp(subject.affordableRows(0.04), 256.0, 12288.0);
    // Trees try a swap on a whole vector of rows at once.
    const int fewest = subject.hasTrees ? 2 * kernels::maxLanes : 1;
    return std::max(1, static_cast<int>(predictions / std::max(1.0, predictionsPerItem)) / fewest) * fewest;
}

} // namespace tabscope
