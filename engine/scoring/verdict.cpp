#include "engine/scoring/verdict.h"

#include "engine/core/number_text.h"
#include "engine/core/random.h"
#include "engine/objectives/objective.h"
#include "engine/scoring/metrics.h"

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

/// Why these rows cannot show which of two models is better; empty if they can.
Message obstacleToVerdict(const ScoredRows& scored, int units) {
    constexpr int fewestUnits = 10;
    constexpr int fewestOtherRows = 5;
    if (units < fewestUnits) {
        return Message::tr("There are too few rows or groups to say whether the model beats the baselines.");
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
    Verdict verdict{.rival = rival.key, .gain = gainOf(total, objective)};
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
    verdict.low = gains[tail];
    verdict.high = gains[resamples - 1 - tail];
    verdict.outcome = outcomeOf(verdict.low, verdict.high);
    verdict.sentence = sentenceFor(verdict, rival.name, metricInfo(errorMetric(objective)).labelInSentence);
    return verdict;
}

Verdict withoutOutcome(const Verdict& verdict, Message why) {
    return {.rival = verdict.rival, .gain = verdict.gain, .sentence = std::move(why)};
}

} // namespace tabscope
