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

/// Signed contributions as sampled Shapley values. A path starts at a reference row from the background, and takes on
/// the explained row's values one column at a time; each column is credited with the change that it makes. Every
/// order of columns is also walked backwards, which is exact for interactions of two columns. All rows take the same
/// paths, so a row's result does not depend on the others, and an unused column gets exactly 0.
class ShapleySampler {
public:
    /// If `paths` is 0, takes 32 to 128: fewer for a costly model. Each reference row starts two paths.
    explicit ShapleySampler(const Subject& subject, int paths = 0);

    /// `output` is the column of Predictions to explain: a class, or 0 for regression.
    RowContributions explain(const Inputs& inputs, int row, int output) const;

    int paths() const { return static_cast<int>(paths_.size()); }
    int predictionsPerRow() const { return paths() * subject_.columns(); }

private:
    struct Path {
        int reference = 0; ///< A row of the background.
        std::vector<int> order;
    };

    /// Adds the changes along some paths to `credit`.
    void walk(std::span<const Cell> row, int output, double end, std::span<const Path> paths,
              Eigen::VectorXd& credit) const;

    const Subject& subject_;
    std::vector<ColumnFields> fields_;
    Predictions backgroundPredictions_;
    std::vector<Path> paths_;
};

} // namespace tabscope
