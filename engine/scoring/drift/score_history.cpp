#include "engine/scoring/drift/score_history.h"

#include "engine/objectives/objective.h"
#include "engine/scoring/score_text.h"
#include "engine/scoring/validation_summary.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

constexpr int fewestRowsToJudge = 20;

struct MeanLoss {
    double mean = 0;
    double standardError = 0;
};

double meanOverRows(const ScoredRows& scored, FunctionRef<double(int index)> value) {
    double sum = 0;
    double weight = 0;
    for (int index = 0; index < scored.size(); ++index) {
        sum += scored.weight(index) * value(index);
        weight += scored.weight(index);
    }
    return sum / weight;
}

/// The deviations of one group's rows are added before they are squared, because they are not independent.
MeanLoss meanLossOf(const ScoredRows& scored, FunctionRef<double(int index)> groupOf) {
    const std::vector<double> losses = rowLosses(scored);
    const double mean = meanOverRows(scored, [&](int index) { return losses[index]; });
    std::map<double, double> groupDeviations;
    double squares = 0;
    double weight = 0;
    for (int index = 0; index < scored.size(); ++index) {
        const double deviation = scored.weight(index) * (losses[index] - mean);
        if (const double group = groupOf(index); std::isnan(group)) {
            squares += deviation * deviation;
        } else {
            groupDeviations[group] += deviation;
        }
        weight += scored.weight(index);
    }
    for (const auto& [group, deviation] : groupDeviations) {
        squares += deviation * deviation;
    }
    return {mean, std::sqrt(squares) / weight};
}

/// The error that is this many standard errors from the mean. Losses are skewed, so the steps are taken in logarithms.
double errorAt(const Objective& objective, MeanLoss loss, double standardErrors) {
    const double factor = loss.mean > 0 ? std::exp(standardErrors * loss.standardError / loss.mean) : 1;
    return objective.errorOf(loss.mean * factor);
}

void addMeans(const ScoredRows& scored, PeriodScores& period) {
    if (scored.classes() <= 2) {
        const Eigen::Index last = scored.predicted.cols() - 1;
        period.predicted = meanOverRows(scored, [&](int index) { return scored.predicted(index, last); });
        period.actual = meanOverRows(scored, [&](int index) { return scored.actual[index]; });
    }
}

} // namespace

Message ScoreHistory::sentence() const {
    const auto isJudged = [](const PeriodScores& period) { return period.rows >= fewestRowsToJudge; };
    if (std::ranges::none_of(periods, isJudged)) {
        return Message::tr("Too few rows have a known outcome to say whether the scores have held up.");
    }
    const Message& label = metricInfo(metric).labelInSentence;
    const std::string before = scoreText(metric, validationError);
    const auto latest = std::find_if(periods.rbegin(), periods.rend(), std::mem_fn(&PeriodScores::isWorse));
    if (periods.size() == 1) {
        const Message pattern =
            latest == periods.rend()
                ? Message::tr("The scores have held up: the %1 is %2 on these rows, and was %3 in validation.")
                : Message::tr("The scores have got worse: the %1 is %2 on these rows, and was %3 in validation. Train "
                              "the model again on recent rows.");
        return pattern.with(label, scoreText(metric, periods.front().error), before);
    }
    if (latest == periods.rend()) {
        return Message::tr(
                   "The scores have held up: in none of the %1 periods is the %2 clearly above validation's %3.")
            .with(periods.size(), label, before);
    }
    return Message::tr("The scores are worse in %1 of %2 periods, last in %3: the %4 is %5 there, and was %6 in "
                       "validation. If that lasts, train the model again on recent rows.")
        .with(std::ranges::count_if(periods, &PeriodScores::isWorse), periods.size(), latest->name, label,
              scoreText(metric, latest->error), before);
}

ScoreHistory scoreByPeriod(const ScoredRows& scored, std::span<const double> groups, const Timeline& timeline,
                           double threshold, const ValidationSummary& validation) {
    constexpr double falseAlarmRate = 0.005;
    constexpr double notableRatio = 1.1;
    constexpr double intervalReach = 1.96;
    const Objective& objective = *scored.objective;
    const Metric metric = errorMetric(objective);
    ScoreHistory history{.metric = metric,
                         .isOfTwoClasses = scored.classes() == 2,
                         .validationError = findScore(validation.scores, metric).value_or(NAN),
                         .axisTitle = timeline.axisTitle};
    const double alarmReach = -Eigen::numext::ndtri(falseAlarmRate / static_cast<double>(timeline.periods.size()));
    for (const Timeline::Period& period : timeline.periods) {
        const ScoredRows own = scored.subset(period.members);
        const MeanLoss loss =
            meanLossOf(own, [&](int index) { return groups.empty() ? NAN : groups[period.members[index]]; });
        PeriodScores scores{.name = period.name,
                            .place = period.place,
                            .rows = own.size(),
                            .scores = computeScores(own, threshold),
                            .error = errorAt(objective, loss, 0),
                            .low = errorAt(objective, loss, -intervalReach),
                            .high = errorAt(objective, loss, intervalReach)};
        // Validation's error is uncertain too. Its rows are taken to vary as much as these, relative to their mean.
        const double widening = std::sqrt(1 + static_cast<double>(own.size()) / std::max(validation.rows, 1));
        scores.isWorse = own.size() >= fewestRowsToJudge && scores.error > notableRatio * history.validationError &&
                         errorAt(objective, loss, -alarmReach * widening) > history.validationError;
        addMeans(own, scores);
        history.periods.push_back(std::move(scores));
    }
    return history;
}

} // namespace tabscope
