#include "engine/scoring/ranking/stakes.h"

#include "engine/objectives/objective.h"
#include "engine/scoring/validation_summary.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// What moving the threshold across some bands of validation rows saves.
struct Saving {
    double amount = 0;
    double variance = 0;

    /// `direction` is 1 if the band's rows come to be acted on, and -1 if they cease to be.
    void add(const ProbabilityBand& band, const ErrorCosts& costs, int direction) {
        const double meanWeight = (band.positives + band.negatives) / std::max(band.rows, 1);
        amount += direction * costs.profit(band.positives, band.negatives);
        // At the break-even probability, a row's profit has a mean of 0 and this variance.
        variance += meanWeight * (band.positives + band.negatives) * costs.falsePositive * costs.falseNegative;
    }
    /// The bar is high, since many thresholds are tried.
    bool isBeyondChance() const { return amount > 3 * std::sqrt(variance); }
};

/// The break-even probability is the best threshold for reliable probabilities, and is free of the noise in the
/// validation rows. So it holds unless those rows show that another is cheaper than chance would explain.
double leastCostThreshold(const ErrorCosts& costs, std::span<const ProbabilityBand> bands) {
    const double breakEven = costs.breakEven();
    double threshold = breakEven;
    double mostSaved = 0;
    const auto consider = [&](double candidate, const Saving& saving) {
        if (saving.isBeyondChance() && saving.amount > mostSaved) {
            mostSaved = saving.amount;
            threshold = candidate;
        }
    };
    const auto firstBelow = std::ranges::find_if(bands, [&](const auto& band) { return band.from < breakEven; });
    Saving byLowering;
    for (auto band = firstBelow; band != bands.end(); ++band) {
        byLowering.add(*band, costs, 1);
        consider(band->from, byLowering);
    }
    Saving byRaising;
    for (auto band = std::make_reverse_iterator(firstBelow); band != bands.rend(); ++band) {
        byRaising.add(*band, costs, -1);
        consider(band->to, byRaising);
    }
    return threshold;
}

/// The threshold that `share` of the validation rows reach. Capacity counts rows, whatever their weights.
double thresholdReachedBy(double share, const ValidationSummary& validation) {
    double room = share * validation.rows;
    for (const ProbabilityBand& band : validation.bands) {
        if (band.rows > room) {
            return std::lerp(band.to, band.from, room / band.rows);
        }
        room -= band.rows;
    }
    return 0;
}

} // namespace

void Stakes::check() const {
    const auto isPossible = [](double cost) { return cost >= 0 && cost <= ErrorCosts::largest; };
    if (costs && !(isPossible(costs->falsePositive) && isPossible(costs->falseNegative))) {
        throw UsageError(Message::tr("A cost must be a number from 0 to %1.").with(ErrorCosts::largest));
    }
    if (costs && costs->falsePositive == 0 && costs->falseNegative == 0) {
        throw UsageError(Message::tr("If neither mistake costs anything, no threshold is best. Give a cost above 0."));
    }
    if (capacity && (capacity->rows < 1 || capacity->rows > capacity->outOf)) {
        throw UsageError(Message::tr("The capacity must be from 1 row to all %1 rows, not %2.")
                             .with(capacity->outOf, capacity->rows));
    }
}

void Stakes::checkFor(const Objective& objective) const {
    if (!empty() && !objective.hasThreshold()) {
        throw UsageError(Message::tr("Costs and a capacity set a threshold, which needs a target with two classes."));
    }
    check();
}

double thresholdFor(const Stakes& stakes, const ValidationSummary& validation) {
    return std::max(stakes.costs ? leastCostThreshold(*stakes.costs, validation.bands) : 0,
                    stakes.capacity ? thresholdReachedBy(stakes.capacity->share(), validation) : 0);
}

} // namespace tabscope
