#include "engine/explain/contributions.h"

#include "engine/explain/importance.h"

#include <algorithm>

namespace tabscope {
namespace {

int affordablePaths(const Subject& subject) {
    return static_cast<int>(std::clamp(subject.affordableRows(0.1) / subject.columns(), 32.0, 128.0));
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

} // namespace

ShapleySampler::ShapleySampler(const Subject& subject, int paths)
    : subject_(subject),
      fields_(fieldsByColumn(subject.schema)),
      backgroundPredictions_(subject.predict(subject.background)) {
    const int pairs = ((paths > 0 ? paths : affordablePaths(subject)) + 1) / 2;
    Random random(0);
    Path path{.order = allRows(subject.columns())};
    for (const int reference : referenceRows(binCells(subject.background, fields_), backgroundPredictions_, pairs)) {
        path.reference = reference;
        random.shuffle(path.order);
        paths_.push_back(path);
        std::ranges::reverse(path.order);
        paths_.push_back(path);
    }
}

RowContributions ShapleySampler::explain(const Inputs& inputs, int row, int output) const {
    RowContributions result{.output = subject_.predict(inputs, RowSpan(&row, 1))(0, output),
                            .values = Eigen::VectorXd::Zero(subject_.columns())};
    const int pathsPerRequest = itemsPerPiece(subject_, subject_.columns());
    for (int first = 0; first < paths(); first += pathsPerRequest) {
        const auto some = std::span(paths_).subspan(first, std::min(pathsPerRequest, paths() - first));
        walk(inputs.row(row), output, result.output, some, result.values);
    }
    for (const Path& path : paths_) {
        result.base += backgroundPredictions_(path.reference, output);
    }
    result.base /= paths();
    result.values /= paths();
    return result;
}

void ShapleySampler::walk(std::span<const Cell> row, int output, double end, std::span<const Path> paths,
                          Eigen::VectorXd& credit) const {
    // Both ends of a path are known, and a column in which they agree changes nothing: only the rest is predicted.
    RowVariants variants(static_cast<int>(row.size()));
    std::vector<std::vector<int>> moves(paths.size());
    std::vector<Cell> current(row.size());
    for (std::size_t path = 0; path < paths.size(); ++path) {
        std::ranges::copy(subject_.background.row(paths[path].reference), current.begin());
        for (const int column : paths[path].order) {
            if (!fields_[column].same(row, current)) {
                if (!moves[path].empty()) {
                    variants.add(current);
                }
                fields_[column].copy(row, current);
                moves[path].push_back(column);
            }
        }
    }

    const Predictions between = variants.size() > 0 ? subject_.predict(variants.inputs()) : Predictions();
    int variant = 0;
    for (std::size_t path = 0; path < paths.size(); ++path) {
        double before = backgroundPredictions_(paths[path].reference, output);
        for (const int column : moves[path]) {
            const double after = column == moves[path].back() ? end : between(variant++, output);
            credit[column] += after - before;
            before = after;
        }
    }
}

} // namespace tabscope
