#pragma once

#include "engine/core/message.h"
#include "engine/explain/subject.h"

namespace tabscope {

/// How short some rows' masks are, and how much of the predictions they account for.
struct MaskTruth {
    int columns = 0;
    double mainColumns = 0; ///< How many hold 90% of a row's mask, on average.
    /// The share of the predictions' variance that remains when each row's other cells are replaced at random.
    double kept = 0;
    double columnsRead = 0;  ///< How many have any attention, on average.
    bool guaranteed = false; ///< Whether a cell without attention is certain not to affect the prediction.

    /// One or two sentences that give these numbers.
    Message describe() const;
};

/// `masks` has the aggregate mask of each of `rows`.
MaskTruth measureMaskTruth(const Subject& subject, const Inputs& inputs, RowSpan rows, const Matrix& masks);

} // namespace tabscope
