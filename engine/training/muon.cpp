#include "engine/training/muon.h"

#include "engine/kernels/elementwise.h"
#include "engine/kernels/product.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr float momentumKept = 0.9F;
/// More make the direction more nearly orthogonal, but no better.
constexpr int iterations = 3;
/// X ← (a + b XXᵀ + c (XXᵀ)²) X drives the singular values towards 1.
constexpr std::array<float, 3> polynomial = {3.4445F, -4.775F, 2.0315F};
/// The root mean square of the direction's entries, if it is orthogonal.
constexpr float typicalStep = 0.2F;

} // namespace

bool Muon::moves(const Tensor& tensor, const Options& options) {
    return options.choice("optimiser") == "muon" && tensor.role == TensorRole::Weight && tensor.shape.size() == 2 &&
           std::ranges::min(tensor.shape) >= 8;
}

double Muon::operations(const Tensor& matrix) {
    const auto [few, many] = std::ranges::minmax(matrix.shape);
    return 2.0 * iterations * few * few * (2.0 * many + few);
}

Muon::Muon(const Tensor& matrix)
    : offset_(matrix.offset), height_(matrix.shape[0]), width_(matrix.shape[1]), direction_(matrix.size) {
    const auto [few, many] = std::minmax(height_, width_);
    wide_ = {Buffer(few, many), Buffer(few, many)};
    tall_ = Buffer(many, few);
    square_ = {Buffer(few, few), Buffer(few, few)};
}

std::span<const float> Muon::direction(std::span<const float> gradient, std::span<float> momentum) {
    kernels::addScaled(momentum, momentumKept - 1, momentum);
    kernels::addScaled(gradient, 1, momentum);
    std::ranges::copy(gradient, direction_.begin());
    kernels::addScaled(momentum, momentumKept, direction_);

    const Block direction{direction_.data(), height_, width_, width_};
    const bool isTall = height_ > width_;
    const Block tall = tall_.all();
    const Block gram = square_[0].all();
    const Block factor = square_[1].all();
    Block wide = wide_[0].all();
    Block next = wide_[1].all();
    kernels::copy(direction, isTall ? tall : wide);
    if (isTall) {
        kernels::transpose(tall, wide);
    }
    kernels::scale(wide, 1 / (std::sqrt(kernels::sumOfSquares(direction_)) + 1e-12F));
    for (int iteration = 0; iteration < iterations; ++iteration) {
        kernels::transpose(wide, tall);
        kernels::multiply(kernels::asFactor(wide), tall, gram, Write::Assign);
        kernels::multiply(kernels::asFactor(gram), gram, factor, Write::Assign);
        kernels::scale(factor, polynomial[2]);
        kernels::addBlock(gram, polynomial[1], factor);
        for (int index = 0; index < factor.features; ++index) {
            factor[index][index] += polynomial[0];
        }
        kernels::multiply(kernels::asFactor(factor), wide, next, Write::Assign);
        std::swap(wide, next);
    }
    kernels::scale(wide, typicalStep * std::sqrt(static_cast<float>(wide.rows)));
    if (isTall) {
        kernels::transpose(wide, tall);
    }
    kernels::copy(isTall ? tall : wide, direction);
    return direction_;
}

} // namespace tabscope
