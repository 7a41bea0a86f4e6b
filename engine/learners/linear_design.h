#pragma once

#include "engine/core/matrix.h"
#include "engine/nn/inputs.h"
#include "engine/objectives/targets.h"

namespace tabscope {

struct NetworkGraph;
struct Symbol;

/// Rows as a linear model reads them: dense numbers, and categories as the indices of their one-hot features.
/// Coefficients are outputs x features, and outputs are outputs x rows.
class LinearDesign {
public:
    LinearDesign(const InputSchema& schema, const Inputs& inputs, RowSpan rows);

    static Eigen::Index featureCount(const InputSchema& schema);
    Eigen::Index features() const { return features_; }
    int rows() const { return static_cast<int>(dense_.cols()); }

    /// Gives each dense feature a mean of 0 and a variance of 1, so that one penalty suits all.
    void standardise();
    /// Coefficients for the standardised features, made to fit a design that is not.
    Matrix unstandardised(Matrix coefficients) const;

    Matrix outputs(const Matrix& coefficients) const;
    /// The same as a graph, for a design that is not standardised.
    static Symbol writeOutputs(const InputSchema& schema, const Matrix& coefficients, const NetworkGraph& cells);
    Matrix coefficientGradient(const Matrix& outputGradient) const;

    /// Minimises the weighted mean loss plus `penalty` / 2 times the squared coefficients, starting from these.
    /// The targets' weights sum to 1.
    void fit(const Targets& targets, float penalty, Matrix& coefficients) const;

private:
    Matrix dense_;           ///< (1 + 2 * numbers) x rows, with 1s first.
    Eigen::MatrixXi levels_; ///< categories x rows.
    Eigen::Index features_ = 0;
    Vector means_;
    Vector deviations_;
    Matrix denseMoments_; ///< The mean products of the first dense features.
    Vector moments_;      ///< Each feature's mean square.
};

} // namespace tabscope
