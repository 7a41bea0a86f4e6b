#pragma once

#include "engine/core/options.h"
#include "engine/nn/buffer.h"
#include "engine/nn/weights.h"

#include <array>
#include <span>

namespace tabscope {

/// Muon (Jordan et al., 2024) for one matrix: its momentum is made nearly orthogonal, so that the matrix learns as
/// fast in its weak directions as in its strong ones.
class Muon {
public:
    /// Whether Muon updates this tensor. The options must ask for it, and thin matrices, such as most output layers,
    /// are left to Adam because they gain nothing.
    static bool moves(const Tensor& tensor, const Options& options);
    /// The floating-point operations in one call of `direction`.
    static double operations(const Tensor& matrix);

    explicit Muon(const Tensor& matrix);

    /// Where the matrix lies among the parameters.
    template <class Value>
    std::span<Value> partOf(std::span<Value> all) const {
        return all.subspan(offset_, static_cast<std::size_t>(height_) * width_);
    }

    /// Updates `momentum`, and returns the direction to descend in, which is about as long as Adam's.
    std::span<const float> direction(std::span<const float> gradient, std::span<float> momentum);

private:
    int offset_;
    int height_;
    int width_;
    std::vector<float> direction_;
    std::array<Buffer, 2> wide_; ///< short side x long side
    Buffer tall_;
    std::array<Buffer, 2> square_;
};

} // namespace tabscope
