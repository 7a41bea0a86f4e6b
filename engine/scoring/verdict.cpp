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

Message sentenceFor(const Verdict& verdict, const Message& rival, const Message& metric) {
    using Outcome = Verdict::Outcome;
    const auto percent = [](double share) { return fixedText(100 * share, std::abs(share) < 1 ? 1 : 0); };
    switch (verdict.outcome) {
    case Outcome::ModelWins:
        return Message::tr("The model beats %1: its %2 is %3% lower (95% interval: %4% to %5%).")
            .with(rival, metric, percent(verdict.gain), percent(verdict.low), percent(verdict.high));
    case Outcome::BaselineWins:
        return Message::tr("The model is worse than %1: its %2 is %3% higher (95% interval: %4% to %5%).")
            .with(rival, metric, percent(-verdict.gain), percent(-verdict.high), percent(-verdict.low));
    case Outcome::TooCloseToCall:
        return Message::tr("The model is not clearly better or worse than %1: its %2 is between %3% lower and %4% "
                           "higher (95% interval).")
            .with(rival, metric, percent(verdict.high), percent(-verdict.low));
    case Outcome::TooFewRows:
        break;
    }
    return Message::tr("There are too few rows or groups to say whether the model beats the baselines.");
}

} // namespace

Verdict judge(const ScoredRows& model, const Rival& rival, std::span<const double> groups) {
    constexpr int leastUnits = 10;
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
    if (count >= leastUnits) {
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
        verdict.outcome = verdict.low > 0    ? Verdict::Outcome::ModelWins
                          : verdict.high < 0 ? Verdict::Outcome::BaselineWins
                                             : Verdict::Outcome::TooCloseToCall;
    }
    verdict.sentence = sentenceFor(verdict, rival.name, metricInfo(errorMetric(objective)).labelInSentence);
    return verdict;
}

} // namespace tabscope
