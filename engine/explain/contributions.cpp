#include "engine/explain/contributions.h"

#include <algorithm>

namespace tabscope {
namespace {

int affordablePaths(const Subject& subject) {
    return static_cast<int>(std::clamp(subject.affordableRows(0.1) / subject.columns(), 32.0, 128.0));
}

/// Rows by their prediction. Even steps through them represent the background better than a random draw.
Rows sortedByPrediction(const Predictions& predictions) {
    const auto width = static_cast<double>(predictions.cols());
    const Eigen::VectorXd key = predictions * Eigen::VectorXd::LinSpaced(predictions.cols(), 1, width);
    Rows order = allRows(static_cast<int>(key.size()));
    std::ranges::stable_sort(order, {}, [&](int row) { return key[row]; });
    return order;
}

} // namespace

ShapleySampler::ShapleySampler(const Subject& subject, int paths)
    : subject_(subject),
      fields_(fieldsByColumn(subject.schema)),
      backgroundPredictions_(subject.predict(subject.background)) {
    const std::size_t pairs = ((paths > 0 ? paths : affordablePaths(subject)) + 1) / 2;
    const Rows references = sortedByPrediction(backgroundPredictions_);
    Random random(0);
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        Path path{.reference = references[(2 * pair + 1) * references.size() / (2 * pairs)],
                  .order = allRows(subject.columns())};
        random.shuffle(path.order);
        paths_.push_back(path);
        std::ranges::reverse(path.order);
        paths_.push_back(std::move(path));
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
