#include "engine/explain/similarity.h"

#include "engine/core/run_context.h"
#include "engine/explain/subject.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr int deepestCut = 5;
constexpr int fewestRowsToCut = 8;
constexpr int rowsForAxis = 512;
constexpr int powerIterations = 16;

using Point = Eigen::RowVectorXf;

/// Where to cut sorted values so that the two parts' means differ most, weighed by their sizes.
std::size_t bestCut(const std::vector<std::pair<float, int>>& sorted) {
    double total = 0;
    for (const auto& entry : sorted) {
        total += entry.first;
    }
    const auto count = static_cast<double>(sorted.size());
    std::size_t best = 0;
    double bestSeparation = 0;
    double below = 0;
    for (std::size_t cut = 1; cut < sorted.size(); ++cut) {
        below += sorted[cut - 1].first;
        const auto size = static_cast<double>(cut);
        const double separation = size * (count - size) * std::pow(below / size - (total - below) / (count - size), 2);
        if (separation > bestSeparation) {
            bestSeparation = separation;
            best = cut;
        }
    }
    return best;
}

/// Works on square roots, so that a column that a row ignores counts, and one large value does not decide alone.
class Sorter {
public:
    Sorter(const RowMatrix& masks, RunContext& context) : masks_(masks), context_(context) {}

    /// `onwards` points from what comes before these rows to what comes after, so that neighbouring parts join
    /// smoothly.
    void sort(std::span<int> rows, const Point& onwards, int depth) const {
        context_.checkpoint();
        Point axis = principalAxis(rows);
        if (axis.dot(onwards) < 0) {
            axis = -axis;
        }
        std::vector<std::pair<float, int>> along;
        along.reserve(rows.size());
        for (const int row : rows) {
            along.emplace_back(masks_.row(row).cwiseSqrt().dot(axis), row);
        }
        std::ranges::sort(along);
        std::ranges::transform(along, rows.begin(), &std::pair<float, int>::second);
        const std::size_t cut = bestCut(along);
        if (cut > 0 && depth < deepestCut && rows.size() >= fewestRowsToCut) {
            sort(rows.first(cut), axis, depth + 1);
            sort(rows.subspan(cut), axis, depth + 1);
        }
    }

private:
    Point principalAxis(RowSpan rows) const {
        const Rows sample = sampleRows(rows, rowsForAxis);
        RowMatrix points(std::ssize(sample), masks_.cols());
        for (Eigen::Index point = 0; point < points.rows(); ++point) {
            points.row(point) = masks_.row(sample[point]).cwiseSqrt();
        }
        const Point centre = points.colwise().mean();
        points.rowwise() -= centre;
        Eigen::Index farthest = 0;
        points.rowwise().squaredNorm().maxCoeff(&farthest);
        Point axis = points.row(farthest);
        for (int iteration = 0; iteration < powerIterations; ++iteration) {
            Point next = Point::Zero(axis.size());
            for (const auto point : points.rowwise()) {
                next += point.dot(axis) * point;
            }
            axis = next.normalized();
        }
        return axis;
    }

    const RowMatrix& masks_;
    RunContext& context_;
};

} // namespace

Rows orderBySimilarity(const RowMatrix& masks, Rows rows, RunContext& context) {
    if (!rows.empty()) {
        Sorter(masks, context).sort(rows, Point::Ones(masks.cols()), 0);
    }
    return rows;
}

} // namespace tabscope
