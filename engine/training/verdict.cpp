#include "engine/training/verdict.h"

#include "engine/core/number_text.h"
#include "engine/training/metrics.h"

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

double gainOf(const Losses& sum, Task task) {
    constexpr double largestRatio = 1e6;
    const double ratio = sum.model == sum.rival ? 1 : std::fmin(sum.model / sum.rival, largestRatio);
    return 1 - (task == Task::Regression ? std::sqrt(ratio) : ratio);
}

Message sentenceFor(const Verdict& verdict, Task task) {
    using Outcome = Verdict::Outcome;
    const auto pick = [&](Message constant, Message logistic, Message linear) {
        return std::move(verdict.rival == Baseline::Constant ? constant : task == Task::Regression ? linear : logistic);
    };
    const auto percent = [](double share) { return fixedText(100 * share, std::abs(share) < 1 ? 1 : 0); };
    switch (verdict.outcome) {
    case Outcome::ModelWins:
        return pick(Message::tr("The model beats the constant guess: its error is %1% lower (95% interval: %2% to "
                                "%3%)."),
                    Message::tr("The model beats logistic regression: its log loss is %1% lower (95% interval: %2% to "
                                "%3%)."),
                    Message::tr("The model beats linear regression: its RMSE is %1% lower (95% interval: %2% to %3%)."))
            .with(percent(verdict.gain), percent(verdict.low), percent(verdict.high));
    case Outcome::BaselineWins:
        return pick(Message::tr("The constant guess wins: the model's error is %1% higher (95% interval: %2% to %3%)."),
                    Message::tr("Logistic regression wins: the model's log loss is %1% higher (95% interval: %2% to "
                                "%3%)."),
                    Message::tr("Linear regression wins: the model's RMSE is %1% higher (95% interval: %2% to %3%)."))
            .with(percent(-verdict.gain), percent(-verdict.high), percent(-verdict.low));
    case Outcome::TooCloseToCall:
        return pick(Message::tr("These rows cannot tell the model from the constant guess: its error is between %1% "
                                "lower and %2% higher (95% interval)."),
                    Message::tr("These rows cannot tell the model from logistic regression: its log loss is between "
                                "%1% lower and %2% higher (95% interval)."),
                    Message::tr("These rows cannot tell the model from linear regression: its RMSE is between %1% "
                                "lower and %2% higher (95% interval)."))
            .with(percent(verdict.high), percent(-verdict.low));
    case Outcome::TooFewRows:
        break;
    }
    return Message::tr("There are too few rows or groups here to say whether the model beats the baselines.");
}

} // namespace

Verdict judge(const ScoredRows& model, const ScoredRows& rival, Baseline rivalKind, std::span<const double> groups) {
    constexpr int leastUnits = 10;
    constexpr int resamples = 1000;
    constexpr int tail = resamples / 40;
    const Task task = model.classes() > 0 ? Task::Classification : Task::Regression;
    const std::vector<Losses> units = lossesByUnit(model, rival, groups);
    const int count = static_cast<int>(units.size());

    Losses total;
    for (const Losses& unit : units) {
        total.add(unit);
    }
    Verdict verdict{.rival = rivalKind, .gain = gainOf(total, task)};
    if (count >= leastUnits) {
        Random random(0);
        std::vector<double> gains(resamples);
        for (double& gain : gains) {
            Losses sum;
            for (int draw = 0; draw < count; ++draw) {
                sum.add(units[random.below(count)]);
            }
            gain = gainOf(sum, task);
        }
        std::ranges::sort(gains);
        verdict.low = gains[tail];
        verdict.high = gains[resamples - 1 - tail];
        verdict.outcome = verdict.low > 0    ? Verdict::Outcome::ModelWins
                          : verdict.high < 0 ? Verdict::Outcome::BaselineWins
                                             : Verdict::Outcome::TooCloseToCall;
    }
    verdict.sentence = sentenceFor(verdict, task);
    return verdict;
}

} // namespace tabscope
