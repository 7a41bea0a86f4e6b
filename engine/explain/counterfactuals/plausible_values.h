#pragma once

#include "engine/features/feature_step.h"

namespace tabscope {

/// The values that a counterfactual may give one column: the levels that the model learned, or round numbers within
/// the training range, with no more decimals than the training values had.
class PlausibleValues {
public:
    /// `format` is that of the table into which the values go. Free text has no values.
    PlausibleValues(SharedStep step, const ValueFormat& format);

    /// As they are written in that table. Numbers rise, and levels get rarer.
    const std::vector<std::string>& texts() const { return texts_; }
    /// How far each is from a cell: between numbers, the share of the training rows that lie between them. Another
    /// level, or a value for a gap, counts as about a half. It is 0 only for the cell's own value.
    std::vector<double> distancesFrom(std::string_view cell) const;

private:
    SharedStep step_;
    ValueFormat format_;
    std::vector<std::string> texts_;
    std::vector<double> values_; ///< The `sampleValue` of each text.
};

} // namespace tabscope
