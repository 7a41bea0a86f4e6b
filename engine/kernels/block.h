#pragma once

#include <cstddef>
#include <type_traits>

namespace tabscope::kernels {

/// The widest vector, in floats.
inline constexpr int maxLanes = 16;

constexpr int padded(int count) {
    return (count + maxLanes - 1) / maxLanes * maxLanes;
}

/// A view of a features x rows matrix. Each feature's values are contiguous, so one SIMD vector holds several rows.
/// Kernels may read and overwrite each feature up to `padded(rows)`. That padding never affects a result.
template <class Value>
struct BasicBlock {
    Value* data = nullptr;
    int features = 0;
    int rows = 0;
    int stride = 0;

    Value* operator[](int feature) const { return data + static_cast<std::ptrdiff_t>(feature) * stride; }
    BasicBlock slice(int firstFeature, int count) const { return {(*this)[firstFeature], count, rows, stride}; }
    BasicBlock rowRange(int firstRow, int count) const { return {data + firstRow, features, count, stride}; }
    bool empty() const { return data == nullptr; }

    operator BasicBlock<const Value>() const
        requires(!std::is_const_v<Value>)
    {
        return {data, features, rows, stride};
    }
};

using Block = BasicBlock<float>;
using ConstBlock = BasicBlock<const float>;

enum class Write { Assign, Add };

} // namespace tabscope::kernels
