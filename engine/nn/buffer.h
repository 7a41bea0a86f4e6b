#pragma once

#include "engine/kernels/block.h"

#include <cstdint>
#include <vector>

namespace tabscope {

using kernels::Block;
using kernels::ConstBlock;
using kernels::Write;

/// Aligned, padded memory for a block of activations.
class Buffer {
public:
    Buffer() = default;
    Buffer(int features, int rows)
        : features_(features),
          rows_(rows),
          stride_(strideFor(rows)),
          values_(static_cast<std::size_t>(features) * stride_ + kernels::maxLanes) {}
    // Move-only, because a copy of the memory would be aligned differently.
    Buffer(Buffer&&) = default;
    Buffer& operator=(Buffer&&) = default;

    Block first(int rows) { return {values_.data() + misalignment(), features_, rows, stride_}; }
    ConstBlock first(int rows) const { return {values_.data() + misalignment(), features_, rows, stride_}; }
    Block all() { return first(rows_); }
    ConstBlock all() const { return first(rows_); }

    static double bytes(double features, int rows) { return sizeof(float) * features * strideFor(rows); }

private:
    /// The stride is an odd number of cache lines, so that successive features fall in different cache sets.
    static int strideFor(int rows) { return kernels::padded(rows) | kernels::maxLanes; }
    std::size_t misalignment() const {
        return -reinterpret_cast<std::uintptr_t>(values_.data()) / sizeof(float) % kernels::maxLanes;
    }

    int features_ = 0;
    int rows_ = 0;
    int stride_ = 0;
    std::vector<float> values_;
};

} // namespace tabscope
