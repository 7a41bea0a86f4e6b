#include "engine/features/text/projections.h"

#include "engine/core/random.h"
#include "engine/features/target_signals.h"

#include <limits>
#include <utility>

namespace tabscope {
namespace {

void addToTerms(Matrix& projection, const TermVector& text, const Vector& values) {
    for (const auto& [term, weight] : text) {
        projection.col(term) += weight * values;
    }
}

/// Row by row, with 0 where there is nothing to divide by.
Vector quotients(const Vector& above, const Vector& below) {
    return (below.array() > std::numeric_limits<float>::epsilon()).select(above.array() / below.array(), 0);
}

/// Solves `times(x) = wanted` for each row of x by conjugate gradients.
Matrix solveRows(FunctionRef<Matrix(const Matrix&)> times, Matrix wanted) {
    constexpr int iterations = 12;
    Matrix solution = Matrix::Zero(wanted.rows(), wanted.cols());
    Matrix residual = std::move(wanted);
    Matrix direction = residual;
    Vector squares = residual.rowwise().squaredNorm();
    for (int iteration = 0; iteration < iterations; ++iteration) {
        const Matrix moved = times(direction);
        const Vector step = quotients(squares, direction.cwiseProduct(moved).rowwise().sum());
        solution += step.asDiagonal() * direction;
        residual -= step.asDiagonal() * moved;
        const Vector earlier = std::exchange(squares, residual.rowwise().squaredNorm());
        direction = residual + quotients(squares, earlier).asDiagonal() * direction;
    }
    return solution;
}

void orthonormaliseRows(Matrix& rows) {
    for (int row = 0; row < rows.rows(); ++row) {
        for (int earlier = 0; earlier < row; ++earlier) {
            rows.row(row) -= rows.row(row).dot(rows.row(earlier)) * rows.row(earlier);
        }
        rows.row(row).normalize();
    }
}

} // namespace

Vector project(const Matrix& projection, const TermVector& text) {
    Vector values = Vector::Zero(projection.rows());
    for (const auto& [term, weight] : text) {
        values += weight * projection.col(term);
    }
    return values;
}

/// The folds' problems are stacked, so that one pass over the texts serves them all.
std::vector<Matrix> regressOutOfFold(std::span<const TermVector> texts, int terms, const Matrix& signals,
                                     std::span<const int> folds) {
    constexpr float ridge = 3;
    const Eigen::Index each = signals.cols();
    std::vector<Matrix> byFold(TargetSignals::foldCount, Matrix(each, 0));
    if (terms == 0) {
        return byFold;
    }
    const auto sumOverOtherFolds = [&](FunctionRef<Vector(int text)> valuesOf) {
        Matrix sums = Matrix::Zero(TargetSignals::foldCount * each, terms);
        for (int text = 0; text < std::ssize(texts); ++text) {
            Vector values = valuesOf(text);
            values.segment(folds[text] * each, each).setZero();
            addToTerms(sums, texts[text], values);
        }
        return sums;
    };
    const auto normalProduct = [&](const Matrix& weights) -> Matrix {
        return sumOverOtherFolds([&](int text) { return project(weights, texts[text]); }) + ridge * weights;
    };
    const Matrix stacked = solveRows(normalProduct, sumOverOtherFolds([&](int text) -> Vector {
                                         return signals.row(text).transpose().replicate(TargetSignals::foldCount, 1);
                                     }));
    for (int fold = 0; fold < TargetSignals::foldCount; ++fold) {
        byFold[fold] = stacked.middleRows(fold * each, each);
    }
    return byFold;
}

Matrix findTopics(std::span<const TermVector> texts, int terms) {
    constexpr int count = 8;
    constexpr int iterations = 10;
    Random random(1);
    Matrix topics(count, terms);
    if (terms == 0) {
        return topics;
    }
    std::generate_n(topics.data(), topics.size(), [&] { return random.normal(); });
    for (int iteration = 0; iteration < iterations; ++iteration) {
        Matrix next = Matrix::Zero(count, terms);
        for (const TermVector& text : texts) {
            addToTerms(next, text, project(topics, text));
        }
        orthonormaliseRows(next);
        topics = std::move(next);
    }
    return topics;
}

} // namespace tabscope
