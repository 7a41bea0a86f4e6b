#include "engine/explain/contributions.h"

#include "engine/core/pieces.h"
#include "engine/explain/importance.h"

#include <algorithm>

namespace tabscope {
namespace {

/// A path's cost grows with the square of the number of columns.
int usualPaths(const Subject& subject) {
    return std::clamp(6000 / subject.columns(), 20, subject.memberCount() == 1 ? 128 : 80);
}

constexpr int binsPerColumn = 8;

/// Returns each cell's quantile bin within its column, as rows x columns. Equal cells share a bin.
Eigen::MatrixXi binCells(const Inputs& inputs, std::span<const ColumnFields> columns) {
    Eigen::MatrixXi bins(inputs.rows(), std::ssize(columns));
    for (int column = 0; column < bins.cols(); ++column) {
        const Rows order = sortedByColumn(inputs, columns[column]);
        for (int place = 0; place < inputs.rows(); ++place) {
            const bool tied = place > 0 && columns[column].same(inputs.row(order[place]), inputs.row(order[place - 1]));
            bins(order[place], column) = tied ? bins(order[place - 1], column) : place * binsPerColumn / inputs.rows();
        }
    }
    return bins;
}

/// Chooses `count` rows that represent the background better than a random sample would. The rows are sorted by
/// prediction and cut into `count` bands. Each band gives the row that best evens out the columns' distributions.
Rows referenceRows(const Eigen::MatrixXi& bins, const Predictions& predictions, int count) {
    const int rows = static_cast<int>(bins.rows());
    const auto width = predictions.cols();
    const Eigen::VectorXd key = predictions * Eigen::VectorXd::LinSpaced(width, 1, static_cast<double>(width));
    const Rows order = largestFirst(key);
    Eigen::MatrixXd surplus = Eigen::MatrixXd::Zero(binsPerColumn, bins.cols());
    const auto add = [&](int row, double amount) {
        for (int column = 0; column < bins.cols(); ++column) {
            surplus(bins(row, column), column) += amount;
        }
    };
    const auto surplusOf = [&](int row) {
        double sum = 0;
        for (int column = 0; column < bins.cols(); ++column) {
            sum += surplus(bins(row, column), column);
        }
        return sum;
    };
    Rows chosen(count);
    for (int row = 0; row < rows; ++row) {
        add(row, -1.0 * count / rows);
    }
    for (int band = 0; band < count; ++band) {
        chosen[band] = order[band * rows / count];
        add(chosen[band], 1);
    }
    constexpr int passes = 3;
    for (int turn = 0; turn < passes * count; ++turn) {
        const int band = turn % count;
        const int first = band * rows / count;
        const RowSpan candidates = RowSpan(order).subspan(first, std::max(1, (band + 1) * rows / count - first));
        add(chosen[band], -1);
        chosen[band] = std::ranges::min(candidates, {}, surplusOf);
        add(chosen[band], 1);
    }
    return chosen;
}

/// Rounding, and a bound on the ensemble's prediction, can leave a rest. It goes to the columns by their sizes.
void addUp(RowContributions& row) {
    const double size = row.values.cwiseAbs().sum();
    if (size == 0) {
        row.base = row.output;
        return;
    }
    const double rest = row.output - row.base - row.values.sum();
    row.values += rest / size * row.values.cwiseAbs();
}

} // namespace

ShapleySampler::ShapleySampler(const Subject& subject, int paths) : subject_(subject), paths_(subject.memberCount()) {
    const int members = subject.memberCount();
    const int pairsEach = divideRoundingUp(paths > 0 ? paths : usualPaths(subject), 2 * members);
    const std::vector<ColumnFields> fields = fieldsByColumn(subject.schema);
    const Predictions predictions = subject.predict(subject.background);
    const Rows references = referenceRows(binCells(subject.background, fields), predictions, pairsEach * members);

    base_.setZero(predictions.cols());
    Random random(0);
    std::vector<int> order = allRows(subject.columns());
    for (int member = 0; member < members; ++member) {
        Rows own(pairsEach);
        for (int pair = 0; pair < pairsEach; ++pair) {
            // The references are sorted by prediction. Dealing them there and back gives each member a fair hand.
            own[pair] = references[pair * members + (pair % 2 == 0 ? member : members - 1 - member)];
            random.shuffle(order);
            Path path(order.size());
            std::ranges::transform(order, path.begin(),
                                   [&](int column) { return ColumnSwap{column, fields[column], own[pair]}; });
            paths_[member].push_back(path);
            paths_[member].emplace_back(path.rbegin(), path.rend());
        }
        const Matrix outputs = subject.members[member]->outputs(subject.background, own);
        base_ += subject.combine({&outputs, 1}).colwise().mean() / members;
    }
}

std::vector<RowContributions> ShapleySampler::explain(const Inputs& inputs, RowSpan rows,
                                                      std::span<const int> outputs) const {
    std::vector<Matrix> intact(subject_.memberCount());
    std::vector<Eigen::MatrixXd> changes(subject_.memberCount());
    parallelFor(subject_.memberCount(), [&](int member) {
        intact[member] = subject_.members[member]->outputs(inputs, rows);
        changes[member] = walk(member, inputs, rows, outputs, intact[member]);
    });
    for (const Eigen::MatrixXd& more : std::span(changes).subspan(1)) {
        changes.front() += more;
    }

    const Predictions predictions = subject_.combine(intact);
    std::vector<RowContributions> results(rows.size());
    for (int row = 0; row < std::ssize(rows); ++row) {
        results[row] = {base_[outputs[row]], predictions(row, outputs[row]), changes.front().col(row) / paths()};
        addUp(results[row]);
    }
    return results;
}

RowContributions ShapleySampler::explain(const Inputs& inputs, int row, int output) const {
    return explain(inputs, RowSpan(&row, 1), std::span(&output, 1)).front();
}

Eigen::MatrixXd ShapleySampler::walk(int member, const Inputs& inputs, RowSpan rows, std::span<const int> outputs,
                                     const Matrix& intact) const {
    const int count = static_cast<int>(rows.size());
    const Predictions start = subject_.combine({&intact, 1});
    Eigen::MatrixXd changes = Eigen::MatrixXd::Zero(subject_.columns(), count);
    for (const Path& path : paths_[member]) {
        const ColumnSwaps swaps{.donors = subject_.background, .list = path, .cumulative = true};
        const Matrix altered = subject_.members[member]->outputsAfter(swaps, inputs, rows, intact);
        const Predictions along = subject_.combine({&altered, 1});
        for (int row = 0; row < count; ++row) {
            double before = start(row, outputs[row]);
            for (int step = 0; step < std::ssize(path); ++step) {
                const double after = along(step * count + row, outputs[row]);
                changes(path[step].column, row) += before - after;
                before = after;
            }
        }
    }
    return changes;
}

} // namespace tabscope
