#pragma once

#include "engine/core/message.h"

#include <vector>

namespace tabscope::plots {

/// A grid of numbers that are not negative, drawn as a shaded table or as a heatmap.
struct Cells {
    Message title;
    Message caption;
    Message rowTitle;
    std::vector<Message> rowLabels;
    std::vector<Message> columnLabels;       ///< Empty if the columns have no names.
    std::vector<std::vector<double>> values; ///< By row, then by column.

    /// A cell's share of the sum of its row, or NaN if that is 0. In a confusion matrix, the diagonal holds the recall.
    double rowShare(int row, int column) const;
    /// The same for its column. In a confusion matrix, the diagonal holds the precision.
    double columnShare(int row, int column) const;
};

} // namespace tabscope::plots
