#include "engine/features/pair_effects.h"

#include "engine/features/level_scores.h"

namespace tabscope {

PairedLevels::PairedLevels(const LearnedLevels& first, const LearnedLevels& second)
    : first_(first),
      second_(second),
      numbers_(PairNumbers::of(first.ofRow, second.ofRow)),
      ofRow_(numbers_.find(first.ofRow, second.ofRow)) {}

/// Each column in turn takes the means of what is left. Means are pulled towards 0, so one turn would leave too much.
PairEffects PairedLevels::effects(const TargetSignals& signals, int foldLeftOut) const {
    TargetSignals left = signals;
    const auto takeMeans = [&](const LearnedLevels& levels) {
        Matrix means = meanSignals(levels.count(), levels.ofRow, left, foldLeftOut);
        left.values -= means(std::span(levels.ofRow), Eigen::all);
        return means;
    };
    PairEffects effects{takeMeans(first_), takeMeans(second_)};
    effects.first += takeMeans(first_);
    effects.second += takeMeans(second_);
    effects.together = meanSignals(numbers_.count(), ofRow_, left, foldLeftOut);
    return effects;
}

PairEffects PairedLevels::effectsOutOfFold(const TargetSignals& signals) const {
    const Matrix zeros = Matrix::Zero(signals.values.rows(), signals.values.cols());
    PairEffects ofRows{zeros, zeros, zeros};
    for (int fold = 0; fold < TargetSignals::foldCount; ++fold) {
        const PairEffects fitted = effects(signals, fold);
        for (int row = 0; row < zeros.rows(); ++row) {
            if (signals.folds[row] == fold) {
                ofRows.first.row(row) = fitted.first.row(first_.ofRow[row]);
                ofRows.second.row(row) = fitted.second.row(second_.ofRow[row]);
                ofRows.together.row(row) = fitted.together.row(ofRow_[row]);
            }
        }
    }
    return ofRows;
}

} // namespace tabscope
