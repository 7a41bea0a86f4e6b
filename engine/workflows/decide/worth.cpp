#include "engine/workflows/decide/worth.h"

#include "engine/core/number_text.h"
#include "engine/plots/amount_text.h"

namespace tabscope {
namespace {

using plots::amountText;
using plots::shareText;

Message describeTopTenth(const Worth& worth, const std::string& positive) {
    const Targeting& top = worth.deciles.front().cumulative;
    return Message::tr("The top tenth of the ranked rows holds %1 of those that are “%2”, which is %3 times as many as "
                       "a random tenth.")
        .with(shareText(top.gain.value), positive, fixedText(top.lift.value, 1));
}

Message describeSelection(const Worth& worth, const std::string& positive, double threshold) {
    const Targeting& chosen = worth.atThreshold;
    if (chosen.share <= 0) {
        return Message::tr("At its threshold of %1, the model selects none of these rows.").with(shareText(threshold));
    }
    return Message::tr("At its threshold of %1, the model selects %2 of the rows. Of those, %3 are “%4”, and they "
                       "include %5 of all such rows (95% interval: %6 to %7).")
        .with(shareText(threshold), shareText(chosen.share), shareText(chosen.precision.value), positive,
              shareText(chosen.gain.value), shareText(chosen.gain.low), shareText(chosen.gain.high));
}

Message profitWithInterval(const IntervalEstimate& profit) {
    return Message::tr("%1 (95% interval: %2 to %3)")
        .with(amountText(profit.value), amountText(profit.low), amountText(profit.high));
}

Message describeProfit(const Targeting& chosen, const ErrorCosts& costs) {
    return Message::tr("If a false alarm costs %1 and a miss %2, then for every %3 rows this saves %4 compared with "
                       "acting on none, and %5 compared with acting on all.")
        .with(exactText(costs.falsePositive), exactText(costs.falseNegative), rowsOfProfit,
              profitWithInterval(chosen.profitOverNone), profitWithInterval(chosen.profitOverAll));
}

/// Empty if the model clearly beats both simple rules. With a capacity, acting on all is not a choice.
Message doubtAboutProfit(const Worth& worth) {
    if (worth.atThreshold.profitOverNone.low <= 0) {
        return Message::tr("At these costs, the model is not clearly better than acting on none.");
    }
    if (worth.atThreshold.profitOverAll.low <= 0 && !worth.stakes.capacity) {
        return Message::tr("At these costs, the model is not clearly better than acting on all.");
    }
    return {};
}

} // namespace

Worth assessWorth(const TrainedModel& model, const ScoredRows* test) {
    if (!model.target().objective->hasThreshold()) {
        throw UsageError(Message::tr("Gains, lift and profit need a target with two classes."));
    }
    const RankedOutcomes ranked =
        test != nullptr ? RankedOutcomes(*test) : RankedOutcomes(model.validation().pooled(model.threshold()));
    Worth worth = worthOf(ranked, model.threshold(), model.stakes());
    worth.onValidationRows = test == nullptr;
    return worth;
}

std::vector<Message> describeWorth(const TrainedModel& model, const Worth& worth) {
    if (!worth.hasBothClasses()) {
        return {Message::tr("These rows do not hold both classes, so they cannot show what the ranking is worth.")};
    }
    const std::string& positive = model.target().classes.back();
    std::vector sentences{describeTopTenth(worth, positive), describeSelection(worth, positive, model.threshold())};
    if (worth.stakes.costs) {
        sentences.push_back(describeProfit(worth.atThreshold, *worth.stakes.costs));
        sentences.push_back(doubtAboutProfit(worth));
    }
    std::erase(sentences, Message());
    return sentences;
}

} // namespace tabscope
