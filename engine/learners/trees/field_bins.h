#pragma once

#include "engine/nn/inputs.h"

namespace tabscope {

/// The cells as the trees are grown on them: each number's bin, and each category's place among its common levels.
/// A bin has several rows and its edges lie between rows, so no threshold is one row's value, and none is within
/// rounding error of a value that occurs.
class FieldBins {
public:
    /// Looks at the positions in `rows`, and not at their targets.
    FieldBins(const InputSchema& schema, const Inputs& inputs, RowSpan rows);

    /// rows x fields, row by row.
    std::vector<float> binsOf(const Inputs& inputs, RowSpan rows) const;
    /// The position from which a number falls in `bin` or a later one.
    float lowerEdge(int field, int bin) const { return marks_.at(field).at(bin - 1); }
    /// The level that a category's `bin` stands for. The last bin has all the rare levels, and stands for no row's.
    float level(int field, int bin) const { return bin < std::ssize(marks_.at(field)) ? marks_[field][bin] : -1; }
    bool isCategory(int field) const { return schema_.fields.at(field).kind == FieldKind::Category; }
    int fields() const { return static_cast<int>(marks_.size()); }

private:
    const InputSchema& schema_;
    std::vector<std::vector<float>> marks_; ///< For each field, in rising order: its edges, or its common levels.
};

} // namespace tabscope
