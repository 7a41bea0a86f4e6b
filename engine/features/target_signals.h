#pragma once

#include "engine/core/matrix.h"
#include "engine/table/splits.h"
#include "engine/table/table.h"

#include <array>
#include <memory>
#include <span>

namespace tabscope {

/// The target, in the form in which feature steps learn from it. Row i is the i-th row that they are fitted on.
struct TargetSignals {
    static constexpr int foldCount = 5;
    /// Each is made without the targets of one fold.
    template <class Fitted>
    using ByFold = std::array<Fitted, foldCount>;

    /// rows x signals, each with a mean of 0: a quantity's rank, or whether the row is of one of the largest classes.
    Matrix values;
    /// A row is encoded for training by the targets of the other folds alone.
    std::vector<int> folds;

    /// `actual` has each row's class, or its number if `classes` is 0. The folds keep what `keys` keeps together.
    static std::shared_ptr<const TargetSignals> of(std::span<const double> actual, int classes, const SplitKeys& keys,
                                                   Random random);
};

/// False for the columns whose steps have no use for the signals, which take a while to make for a long table.
bool mayLearnFromTarget(const Column& column);

} // namespace tabscope
