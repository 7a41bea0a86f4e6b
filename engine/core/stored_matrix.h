#pragma once

#include "engine/core/archive.h"
#include "engine/core/matrix.h"

namespace tabscope::io {

/// Stores a matrix column by column.
template <class Dense>
Json storeMatrix(ArchiveWriter& blocks, const Dense& matrix) {
    return {
        {"rows", matrix.rows()}, {"columns", matrix.cols()}, {"values", blocks.store(matrix.data(), matrix.size())}};
}

template <class Dense>
Dense loadMatrix(ArchiveReader& blocks, const Json& json) {
    const auto values = blocks.load<typename Dense::Scalar>(json.at("values"));
    const Eigen::Index rows = wholeNumber(json.at("rows"));
    const Eigen::Index columns = wholeNumber(json.at("columns"));
    require(rows * columns == std::ssize(values));
    return Eigen::Map<const Dense>(values.data(), rows, columns);
}

} // namespace tabscope::io
