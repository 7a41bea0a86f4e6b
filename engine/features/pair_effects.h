#pragma once

#include "engine/features/learned_levels.h"
#include "engine/features/pair_numbers.h"
#include "engine/features/target_signals.h"

namespace tabscope {

/// The target's signals, divided among two categories and their pairs. Each matrix has a row for each level or pair.
struct PairEffects {
    Matrix first;
    Matrix second;
    /// Only what the other two leave, so that neither column is credited with the other's own effect.
    Matrix together;
};

/// Two categories in the same training rows. It refers to both.
class PairedLevels {
public:
    PairedLevels(const LearnedLevels& first, const LearnedLevels& second);

    const PairNumbers& numbers() const { return numbers_; }
    /// The number of each row's pair.
    std::span<const int> ofRow() const { return ofRow_; }
    PairEffects effects(const TargetSignals& signals, int foldLeftOut) const;
    /// With a row for each training row instead, from the fit without that row's fold.
    PairEffects effectsOutOfFold(const TargetSignals& signals) const;

private:
    const LearnedLevels& first_;
    const LearnedLevels& second_;
    PairNumbers numbers_;
    std::vector<int> ofRow_;
};

} // namespace tabscope
