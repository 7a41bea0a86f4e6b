#pragma once

#include "engine/explain/subject.h"

#include <vector>

namespace tabscope {

/// `base` plus the values equals `output`.
struct RowContributions {
    double base = 0;        ///< The mean output of the reference rows.
    double output = 0;      ///< The prediction, or the probability of a class.
    Eigen::VectorXd values; ///< For each column.
};

/// Signed contributions as sampled Shapley values. A path leads from the explained row to a reference row from the
/// background, one column at a time; each column is credited with the change that it makes. Every order of columns is
/// also walked backwards, which is exact for interactions of two columns. All rows take the same paths, so a row's
/// result does not depend on the others, and an unused column gets exactly 0.
///
/// A prediction is the mean of the members', and so are its Shapley values. Each member therefore walks only its share
/// of the paths.
class ShapleySampler {
public:
    /// If `paths` is 0, takes fewer the wider the table is. It is rounded up so that each member gets as many pairs.
    explicit ShapleySampler(const Subject& subject, int paths = 0);

    /// `outputs` has the column of Predictions to explain for each of `rows`: a class, or 0 for regression.
    /// For many rows, call it on pieces of `rowsPerPiece`.
    std::vector<RowContributions> explain(const Inputs& inputs, RowSpan rows, std::span<const int> outputs) const;
    RowContributions explain(const Inputs& inputs, int row, int output) const;

    int paths() const { return static_cast<int>(paths_.front().size()) * subject_.memberCount(); }
    /// Counted as predictions of the whole ensemble.
    int predictionsPerRow() const { return static_cast<int>(paths_.front().size()) * subject_.columns(); }
    /// A piece is predicted path by path, so it takes more rows than usual to keep a model's kernels busy.
    int rowsPerPiece() const { return itemsPerPiece(subject_, predictionsPerRow() / 4.0); }

private:
    using Path = std::vector<ColumnSwap>;

    /// columns x rows: the changes along one member's paths, summed. `intact` has its outputs for `rows`.
    Eigen::MatrixXd walk(int member, const Inputs& inputs, RowSpan rows, std::span<const int> outputs,
                         const Matrix& intact) const;

    const Subject& subject_;
    std::vector<std::vector<Path>> paths_; ///< For each member.
    Eigen::RowVectorXd base_;              ///< For each column of Predictions.
};

} // namespace tabscope
