#include "engine/scoring/ranking/worth.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

Targeting targetingOf(const RankedOutcomes& ranked, const OutcomeTally& chosen, const Stakes& stakes) {
    Targeting targeting{.share = chosen.rows / ranked.all().rows,
                        .gain = ranked.gain(chosen),
                        .precision = chosen.positiveShare(),
                        .lift = ranked.lift(chosen)};
    if (stakes.costs) {
        targeting.profitOverNone = ranked.profitOverNone(chosen, *stakes.costs).times(rowsOfProfit);
        targeting.profitOverAll = ranked.profitOverAll(chosen, *stakes.costs).times(rowsOfProfit);
    }
    return targeting;
}

} // namespace

Worth worthOf(const RankedOutcomes& ranked, double threshold, const Stakes& stakes) {
    Worth worth{.rows = static_cast<int>(std::lround(ranked.all().rows)),
                .positiveShare = ranked.all().positiveShare().value,
                .stakes = stakes};
    if (worth.rows == 0) {
        return worth;
    }
    worth.atThreshold = targetingOf(ranked, ranked.reaching(threshold), stakes);

    constexpr int fewestRowsInStep = 10;
    constexpr int mostSteps = 100;
    const int steps = std::clamp(worth.rows / fewestRowsInStep, 1, mostSteps);
    for (int step = 0; step <= steps; ++step) {
        worth.curve.push_back(targetingOf(ranked, ranked.top(static_cast<double>(step) / steps), stakes));
    }

    OutcomeTally before;
    for (int decile = 1; decile <= 10; ++decile) {
        const OutcomeTally soFar = ranked.top(decile / 10.0);
        const OutcomeTally own = soFar.without(before);
        worth.deciles.push_back({own.positiveShare(), ranked.lift(own), targetingOf(ranked, soFar, stakes)});
        before = soFar;
    }
    return worth;
}

} // namespace tabscope
