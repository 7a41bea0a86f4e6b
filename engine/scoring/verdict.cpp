#include "engine/scoring/verdict.h"

#include "engine/core/number_text.h"
#include "engine/core/random.h"
#include "engine/objectives/objective.h"
#include "engine/scoring/validation_summary.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

/// The summed losses of rows that the bootstrap draws together.
struct Losses {
    double model = 0;
    double rival = 0;

    void add(const Losses& other) { *this = {model + other.model, rival + other.rival}; }
};

/// One entry for each group or row. Many are pooled, which leaves the spread of their sum as it is and bounds the time.
std::vector<Losses> lossesByUnit(const ScoredRows& model, const ScoredRows& rival, std::span<const double> groups) {
    constexpr std::size_t mostUnits = 2000;
    const std::vector<double> modelLosses = rowLosses(model);
    const std::vector<double> rivalLosses = rowLosses(rival);
    std::vector<Losses> units;
    std::map<double, std::size_t> unitOfGroup;
    std::size_t count = 0;
    for (int index = 0; index < model.size(); ++index) {
        const bool grouped = !groups.empty() && !std::isnan(groups[index]);
        const std::size_t unit = grouped ? unitOfGroup.try_emplace(groups[index], count).first->second : count;
        count = std::max(count, unit + 1);
        units.resize(std::min(count, mostUnits));
        const double weight = model.weight(index);
        units[unit % mostUnits].add({weight * modelLosses[index], weight * rivalLosses[index]});
    }
    return units;
}

double gainOf(const Losses& sum, const Objective& objective) {
    constexpr double largestRatio = 1e6;
    const double ratio = sum.model == sum.rival ? 1 : std::fmin(sum.model / sum.rival, largestRatio);
    return 1 - objective.errorOf(ratio);
}

constexpr int fewestUnitsForVerdict = 10;

Message tooFewUnits() {
    return Message::tr("There are too few rows or groups to say whether the model beats the baselines.");
}

/// Why these rows cannot show which of two models is better; empty if they can.
Message obstacleToVerdict(const ScoredRows& scored, int units) {
    constexpr int fewestOtherRows = 5;
    if (units < fewestUnitsForVerdict) {
        return tooFewUnits();
    }
    std::map<double, int> rowsByValue;
    int mostRows = 0;
    for (const double actual : scored.actual) {
        mostRows = std::max(mostRows, ++rowsByValue[actual]);
    }
    // Whichever model leans most towards the common value would win, with or without any skill.
    if (mostRows == scored.size()) {
        return Message::tr("All these rows have the same value of the target, so they cannot show whether the model "
                           "beats the baselines.");
    }
    if (scored.size() - mostRows < fewestOtherRows) {
        return Message::tr("All but %1 of these rows have the same value of the target, so they cannot show whether "
                           "the model beats the baselines.")
            .with(scored.size() - mostRows);
    }
    return {};
}

Verdict::Outcome outcomeOf(double low, double high) {
    if (low > 0) {
        return Verdict::Outcome::ModelWins;
    }
    return high < 0 ? Verdict::Outcome::BaselineWins : Verdict::Outcome::TooCloseToCall;
}

Message sentenceFor(const Verdict& verdict, const Message& rival, const Message& metric) {
    const auto percent = [](double share) { return fixedText(100 * share, std::abs(share) < 1 ? 1 : 0); };
    if (verdict.outcome == Verdict::Outcome::ModelWins) {
        return Message::tr("The model beats %1: its %2 is %3% lower (95% interval: %4% to %5%).")
            .with(rival, metric, percent(verdict.gain), percent(verdict.low), percent(verdict.high));
    }
    if (verdict.outcome == Verdict::Outcome::BaselineWins) {
        return Message::tr("The model is worse than %1: its %2 is %3% higher (95% interval: %4% to %5%).")
            .with(rival, metric, percent(-verdict.gain), percent(-verdict.high), percent(-verdict.low));
    }
    return Message::tr("The model is not clearly better or worse than %1: its %2 is between %3% lower and %4% "
                       "higher (95% interval).")
        .with(rival, metric, percent(verdict.high), percent(-verdict.low));
}

Verdict verdictWithoutInterval(const Rival& rival, int rows, const Losses& mean, const Objective& objective) {
    return {.rival = rival.key,
            .gain = gainOf(mean, objective),
            .rivalName = rival.name,
            .rivalIsSimple = rival.isSimple,
            .rows = rows,
            .modelLoss = mean.model,
            .rivalLoss = mean.rival};
}

Verdict withInterval(Verdict verdict, double low, double high, const Objective& objective) {
    verdict.low = low;
    verdict.high = high;
    verdict.outcome = outcomeOf(low, high);
    verdict.sentence = sentenceFor(verdict, verdict.rivalName, metricInfo(errorMetric(objective)).labelInSentence);
    return verdict;
}

const Verdict* strongestRival(std::span<const Verdict> comparisons, bool simple) {
    const Verdict* strongest = nullptr;
    for (const Verdict& each : comparisons) {
        if (each.rivalIsSimple == simple && (strongest == nullptr || each.rivalLoss < strongest->rivalLoss)) {
            strongest = &each;
        }
    }
    return strongest;
}

bool treesDecide(const Verdict& trees, const Verdict& simple) {
    if (trees.outcome != simple.outcome) {
        return trees.outcome == Verdict::Outcome::BaselineWins;
    }
    const bool isClear =
        trees.outcome == Verdict::Outcome::ModelWins || trees.outcome == Verdict::Outcome::BaselineWins;
    return isClear && trees.rivalLoss < simple.rivalLoss;
}

/// For the comparison that follows the main one.
Message briefSentence(const Verdict& verdict) {
    if (verdict.outcome == Verdict::Outcome::ModelWins) {
        return Message::tr("It beats %1.").with(verdict.rivalName);
    }
    if (verdict.outcome == Verdict::Outcome::BaselineWins) {
        return Message::tr("It is worse than %1.").with(verdict.rivalName);
    }
    return Message::tr("It is not clearly better or worse than %1.").with(verdict.rivalName);
}

} // namespace

Verdict judge(const ScoredRows& model, const Rival& rival, std::span<const double> groups) {
    constexpr int resamples = 1000;
    constexpr int tail = resamples / 40;
    const Objective& objective = *model.objective;
    const std::vector<Losses> units = lossesByUnit(model, rival.scored, groups);
    const int count = static_cast<int>(units.size());

    Losses total;
    for (const Losses& unit : units) {
        total.add(unit);
    }
    double weight = 0;
    for (int index = 0; index < model.size(); ++index) {
        weight += model.weight(index);
    }
    const Verdict verdict =
        verdictWithoutInterval(rival, model.size(), {total.model / weight, total.rival / weight}, objective);
    if (Message obstacle = obstacleToVerdict(model, count); !obstacle.empty()) {
        return withoutOutcome(verdict, std::move(obstacle));
    }
    Random random(0);
    std::vector<double> gains(resamples);
    for (double& gain : gains) {
        Losses sum;
        for (int draw = 0; draw < count; ++draw) {
            sum.add(units[random.below(count)]);
        }
        gain = gainOf(sum, objective);
    }
    std::ranges::sort(gains);
    return withInterval(verdict, gains[tail], gains[resamples - 1 - tail], objective);
}

Verdict judge(const LossComparison& losses, const Rival& rival, const Objective& objective) {
    const Verdict verdict = verdictWithoutInterval(rival, losses.rows, {losses.model, losses.rival}, objective);
    if (losses.rows < fewestUnitsForVerdict) {
        return withoutOutcome(verdict, tooFewUnits());
    }
    const double margin = 1.96 * losses.standardError;
    return withInterval(verdict, gainOf({losses.model + margin, losses.rival}, objective),
                        gainOf({std::max(losses.model - margin, 0.0), losses.rival}, objective), objective);
}

Verdict overallVerdict(std::span<const Verdict> comparisons) {
    const Verdict* first = strongestRival(comparisons, true);
    const Verdict* second = strongestRival(comparisons, false);
    if (second == nullptr || first->outcome == Verdict::Outcome::TooFewRows) {
        return *first;
    }
    if (treesDecide(*second, *first)) {
        std::swap(first, second);
    }
    Verdict verdict = *first;
    verdict.sentence = Message::tr("%1 %2").with(first->sentence, briefSentence(*second));
    return verdict;
}

Verdict withoutOutcome(Verdict verdict, Message why) {
    verdict.outcome = Verdict::Outcome::TooFewRows;
    verdict.low = verdict.high = 0;
    verdict.sentence = std::move(why);
    return verdict;
}

} // namespace tabscope
