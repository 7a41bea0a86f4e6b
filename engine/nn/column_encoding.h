#pragma once

#include "engine/core/random.h"
#include "engine/nn/buffer.h"
#include "engine/nn/graph.h"
#include "engine/nn/inputs.h"
#include "engine/nn/weights.h"

#include <algorithm>

namespace tabscope {

/// Turns each column into `width` features: the sum of its fields' vectors.
///
/// A category has a learned vector (an embedding) for each level. A number's vector is a piecewise-linear function of
/// its rank, plus a linear term in its value. The parameters are the steps between neighbouring knots, so a gradient at
/// one rank also moves all higher ranks. With no knots, a number passes through unchanged.
/// Either way, its value is first brought within the field's bounds.
class ColumnEncoding {
public:
    ColumnEncoding(TensorLayout& layout, const InputSchema& schema, int width, int knots);

    int width() const { return width_; }
    int features() const { return columns_ * width_; }
    int fields() const { return static_cast<int>(fields_.size()); }
    bool learns() const { return learns_; }
    void initialise(Weights& weights, Random& random) const;

    /// The knots' vectors, which are running sums of the steps. Compute them once for each set of parameters.
    std::vector<float> emptyKnots() const { return std::vector<float>(knotValues_); }
    void computeKnots(const float* parameters, std::span<float> knots) const;

    void forward(const float* parameters, const float* knots, const Inputs& inputs, RowSpan rows, Block output) const;
    /// Writes `forward` as an export graph. `positions` and `values` are the two parts of each Cell, as fields x rows.
    Symbol write(const float* parameters, const float* knots, Symbol positions, Symbol values) const;
    /// Adds to `gradient`. `knotGradient` is scratch, of the knots' size.
    void backward(const Inputs& inputs, RowSpan rows, ConstBlock upstream, float* knotGradient, float* gradient) const;

private:
    enum class Kind { Plain, Piecewise, Levels };
    struct FieldEncoding {
        Kind kind = Kind::Plain;
        int feature = 0; ///< The first output feature of this field's column.
        bool opensColumn = true;
        int count = 0; ///< The number of knots or levels.
        int table = 0; ///< Offset of the steps or the levels' vectors in the parameters.
        int slope = 0; ///< Offset of the linear term in the parameters.
        int knots = 0; ///< Offset in the output of `computeKnots`.
        float lowest = 0;
        float highest = 0;
        bool startsSilent = false;
        int levels = 0; ///< A category's, of which the first `count` have a vector.

        int vectorOf(int level) const { return level < count ? level : 0; }
        float valueOf(Cell cell) const { return std::clamp(cell.value, lowest, highest); }
    };

    template <int Width>
    void lookUp(const float* parameters, const float* knots, const Inputs& inputs, RowSpan rows, Block output) const;
    template <int Width>
    void scatter(std::span<const FieldEncoding> fields, const Inputs& inputs, RowSpan rows, ConstBlock upstream,
                 float* knotGradient, float* gradient) const;
    template <int Width>
    void sumSteps(const FieldEncoding& field, const float* parameters, float* knots) const;
    template <int Width>
    void gatherSteps(const FieldEncoding& field, const float* knotGradient, float* gradient) const;
    Symbol writeColumnSums(Symbol vectors) const;

    int columns_;
    int width_;
    bool learns_ = false;
    int knotValues_ = 0;
    std::vector<FieldEncoding> fields_;
};

} // namespace tabscope
