#include "engine/learners/linear_design.h"

#include "engine/kernels/denormals.h"
#include "engine/learners/lbfgs.h"
#include "engine/models/network_graph.h"
#include "engine/nn/matrix_view.h"
#include "engine/objectives/objective.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace tabscope {
namespace {

/// Keeps one absurd cell from deciding a coefficient.
constexpr float largestValue = 50;

int numberCount(const InputSchema& schema) {
    return static_cast<int>(std::ranges::count(schema.fields, FieldKind::Number, &Field::kind));
}

void addTo(float* sum, const float* terms, Eigen::Index count) {
    for (Eigen::Index index = 0; index < count; ++index) {
        sum[index] += terms[index];
    }
}

} // namespace

LinearDesign::LinearDesign(const InputSchema& schema, const Inputs& inputs, RowSpan rows)
    : dense_(1 + 2 * numberCount(schema), std::ssize(rows)),
      levels_(std::ssize(schema.fields) - numberCount(schema), std::ssize(rows)),
      features_(featureCount(schema)) {
    for (int index = 0; index < std::ssize(rows); ++index) {
        float* dense = dense_.col(index).data();
        int* level = levels_.data() + index * levels_.rows();
        int firstLevel = static_cast<int>(dense_.rows());
        const Cell* cell = inputs.row(rows[index]).data();
        *dense++ = 1;
        for (const Field& field : schema.fields) {
            if (field.kind == FieldKind::Number) {
                // Each level has a coefficient, from which its out-of-fold mean would only tell the rows left out.
                const Cell used = field.scoresLevels ? Cell() : *cell;
                *dense++ = used.position;
                *dense++ = std::clamp(used.value, -largestValue, largestValue);
            } else {
                *level++ = firstLevel + static_cast<int>(cell->position);
                firstLevel += field.levels;
            }
            ++cell;
        }
    }
}

Symbol LinearDesign::writeOutputs(const InputSchema& schema, const Matrix& coefficients, const NetworkGraph& cells) {
    Graph& graph = *cells.positions.graph;
    const auto outputs = static_cast<int>(coefficients.rows());
    const auto weightsOf = [&](Eigen::Index feature) {
        return perFeature(graph, coefficients.col(feature).data(), outputs);
    };
    Symbol sum = weightsOf(0);
    Eigen::Index nextDense = 1;
    Eigen::Index nextLevel = 1 + 2 * numberCount(schema);
    for (int index = 0; index < std::ssize(schema.fields); ++index) {
        const Field& field = schema.fields[index];
        const Symbol position = graph.slice(cells.positions, 0, index, 1);
        if (field.kind == FieldKind::Number) {
            const Symbol value = graph.clamp(graph.slice(cells.values, 0, index, 1), -largestValue, largestValue);
            sum = sum + weightsOf(nextDense) * position + weightsOf(nextDense + 1) * value;
            nextDense += 2;
        } else {
            const std::span weights(coefficients.col(nextLevel).data(),
                                    static_cast<std::size_t>(field.levels) * outputs);
            const Symbol levels = graph.reshape(graph.convert(position, Element::Integer), {Graph::rows});
            sum = sum + graph.transpose(graph.take(graph.constant(weights, {field.levels, outputs}), levels), {1, 0});
            nextLevel += field.levels;
        }
    }
    return sum;
}

Eigen::Index LinearDesign::featureCount(const InputSchema& schema) {
    Eigen::Index count = 1;
    for (const Field& field : schema.fields) {
        count += field.kind == FieldKind::Number ? 2 : field.levels;
    }
    return count;
}

void LinearDesign::standardise() {
    constexpr float leastDeviation = 1e-3F;
    means_ = dense_ * Vector::Constant(rows(), 1.0F / rows());
    means_(0) = 0;
    dense_.colwise() -= means_;
    deviations_ = (dense_.rowwise().squaredNorm() / rows()).cwiseSqrt().cwiseMax(leastDeviation);
    dense_.array().colwise() /= deviations_.array();

    // The moments only precondition the solver, so a part of the rows and features will do.
    constexpr Eigen::Index mostFeatures = 256;
    const auto sample = dense_.topLeftCorner(std::min(dense_.rows(), mostFeatures), std::min(rows(), 2000));
    denseMoments_ = sample * sample.transpose() / sample.cols();
    denseMoments_.diagonal() = denseMoments_.diagonal().cwiseMax(1);
    moments_ = Vector::Zero(features_);
    moments_.head(dense_.rows()).setOnes();
    for (const int feature : levels_.reshaped()) {
        moments_(feature) += 1.0F / rows();
    }
}

Matrix LinearDesign::unstandardised(Matrix coefficients) const {
    for (int feature = 1; feature < dense_.rows(); ++feature) {
        coefficients.col(feature) /= deviations_(feature);
        coefficients.col(0) -= means_(feature) * coefficients.col(feature);
    }
    return coefficients;
}

Matrix LinearDesign::outputs(const Matrix& coefficients) const {
    const Eigen::Index width = coefficients.rows();
    Matrix outputs = coefficients.leftCols(dense_.rows()) * dense_;
    for (int category = 0; category < levels_.rows(); ++category) {
        for (int row = 0; row < rows(); ++row) {
            addTo(&outputs(0, row), &coefficients(0, levels_(category, row)), width);
        }
    }
    return outputs;
}

Matrix LinearDesign::coefficientGradient(const Matrix& outputGradient) const {
    const Eigen::Index width = outputGradient.rows();
    Matrix gradient = Matrix::Zero(width, features_);
    gradient.leftCols(dense_.rows()).noalias() = outputGradient * dense_.transpose();
    for (int row = 0; row < rows(); ++row) {
        for (int category = 0; category < levels_.rows(); ++category) {
            addTo(&gradient(0, levels_(category, row)), &outputGradient(0, row), width);
        }
    }
    return gradient;
}

void LinearDesign::fit(const Targets& targets, float penalty, Matrix& coefficients) const {
    constexpr int mostEvaluations = 15;
    constexpr float leastRidge = 1e-3F; // Keeps the factorisation sound when features repeat each other.
    const float curvature = targets.objective->curvature();
    const Eigen::Index factored = denseMoments_.rows();
    Matrix block = curvature * denseMoments_;
    block.diagonal().array() += std::max(penalty, leastRidge * curvature);
    const Matrix blockInverse = block.llt().solve(Matrix::Identity(factored, factored));
    const Vector diagonal = curvature * moments_.array() + penalty;

    const auto precondition = [&](Matrix& direction) {
        direction.leftCols(factored) = direction.leftCols(factored) * blockInverse;
        for (Eigen::Index feature = factored; feature < features_; ++feature) {
            direction.col(feature) /= diagonal(feature);
        }
    };
    const kernels::FlushDenormals flush;
    const Rows all = allRows(rows());
    Buffer values(static_cast<int>(coefficients.rows()), rows());
    Buffer valueGradient(static_cast<int>(coefficients.rows()), rows());
    const auto penalisedLoss = [&](const Matrix& point, Matrix& gradient) {
        asWritableMatrix(values.all()) = outputs(point).transpose();
        const double loss = targets.objective->loss(targets, all, values.all(), 1, valueGradient.all());
        const auto penalised = point.rightCols(features_ - 1);
        gradient = coefficientGradient(asMatrix(valueGradient.all()).transpose());
        gradient.rightCols(features_ - 1) += penalty * penalised;
        return loss + penalty / 2 * penalised.squaredNorm();
    };
    minimise(penalisedLoss, precondition, coefficients, mostEvaluations);
}

} // namespace tabscope
