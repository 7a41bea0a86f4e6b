#pragma once

#include "engine/core/matrix.h"
#include "engine/nn/buffer.h"

namespace tabscope {

/// A block as Eigen sees it: rows x features.
inline Eigen::Map<const Matrix, 0, Eigen::OuterStride<>> asMatrix(ConstBlock block) {
    return {block.data, block.rows, block.features, Eigen::OuterStride<>(block.stride)};
}

inline Eigen::Map<Matrix, 0, Eigen::OuterStride<>> asWritableMatrix(Block block) {
    return {block.data, block.rows, block.features, Eigen::OuterStride<>(block.stride)};
}

} // namespace tabscope
