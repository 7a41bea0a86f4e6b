#pragma once

// The kernels' mathematics in plain Eigen, to test against. Matrices are rows x features.

#include "engine/core/matrix.h"
#include "engine/kernels/norm.h"

namespace tabscope::plain {

using Array = Eigen::ArrayXXf;

inline Matrix product(const Matrix& left, const Matrix& right) {
    return left.lazyProduct(right);
}

/// Finds each row's threshold by bisection.
inline Matrix simplex(float alpha, const Matrix& scores) {
    Matrix result = scores;
    for (auto row : result.rowwise()) {
        const Eigen::ArrayXd centred = row.cast<double>().array() - row.maxCoeff();
        Eigen::ArrayXd weights = centred.exp();
        double low = -1;
        double high = 0;
        for (int halving = 0; alpha > 1 && halving < 32; ++halving) {
            const double middle = (low + high) / 2;
            weights = centred.unaryExpr([&](double score) {
                const double excess = (alpha - 1.0) * score - middle;
                return excess > 0 ? std::pow(excess, 1 / (alpha - 1.0)) : 0;
            });
            (weights.sum() > 1 ? low : high) = middle;
        }
        row = (weights / weights.sum()).cast<float>();
    }
    return result;
}

inline Matrix simplexBackward(float alpha, const Array& weights, const Array& upstream) {
    const Array slopes = weights.unaryExpr([&](float weight) { return weight > 0 ? std::pow(weight, 2 - alpha) : 0; });
    const Eigen::ArrayXf mean = (slopes * upstream).rowwise().sum() / slopes.rowwise().sum();
    return slopes * (upstream.colwise() - mean);
}

struct Norm {
    Norm(const Matrix& scales, const Matrix& shifts) : scale(scales.transpose()), shift(shifts.transpose()) {}

    Array forward(const Array& values) {
        const Array centred = values.rowwise() - values.colwise().mean();
        deviation = (centred.square().colwise().mean() + kernels::normEpsilon).sqrt();
        standard = centred.rowwise() / deviation;
        return (standard.rowwise() * scale).rowwise() + shift;
    }

    Array backward(const Array& upstream) {
        parameterGradients.resize(upstream.cols(), 2);
        parameterGradients.col(0) = (upstream * standard).colwise().sum();
        parameterGradients.col(1) = upstream.colwise().sum();
        const Row alongValues = (upstream * standard).colwise().mean();
        const Array centred = upstream.rowwise() - upstream.colwise().mean();
        return (centred - standard.rowwise() * alongValues).rowwise() * (scale / deviation);
    }

    using Row = Eigen::Array<float, 1, Eigen::Dynamic>;
    Row scale;
    Row shift;
    Row deviation;
    Array standard;
    Matrix parameterGradients; ///< features x (scale, shift)
};

/// The same norm, fitted by the kernels.
struct FittedNorm {
    FittedNorm(const Norm& norm, kernels::ConstBlock values) : arrays(Matrix::Zero(values.features, 6)) {
        kernels::moments(values, &arrays(0, 0), &arrays(0, 1));
        kernels::foldNorm({norm.scale.data(), norm.shift.data(), &arrays(0, 0), &arrays(0, 1)}, values.features,
                          &arrays(0, 2), &arrays(0, 3));
    }

    kernels::Affine affine() const { return {&arrays(0, 2), &arrays(0, 3)}; }
    kernels::NormGradient gradient() { return {&arrays(0, 0), &arrays(0, 1), &arrays(0, 4), &arrays(0, 5)}; }
    Matrix parameterGradients() const { return arrays.rightCols(2); }

    Matrix arrays;
};

/// rows x leaves
inline Matrix leafWeights(const Matrix& gates) {
    Array weights = Array::Ones(gates.rows(), 1 << gates.cols());
    for (int leaf = 0; leaf < weights.cols(); ++leaf) {
        for (int level = 0; level < gates.cols(); ++level) {
            weights.col(leaf) *= (gates.col(level).array() - static_cast<float>((leaf >> level) % 2)).abs();
        }
    }
    return weights;
}

/// A tree is linear in each gate, so a gate's gradient is the difference between its open and its closed tree.
inline Matrix gateGradients(const Matrix& gates, const Matrix& responses, const Matrix& upstream) {
    Matrix gradients = gates;
    for (int level = 0; level < gates.cols(); ++level) {
        Matrix open = gates;
        Matrix closed = gates;
        open.col(level).setOnes();
        closed.col(level).setZero();
        gradients.col(level) =
            product(leafWeights(open) - leafWeights(closed), responses).cwiseProduct(upstream).rowwise().sum();
    }
    return gradients;
}

} // namespace tabscope::plain
