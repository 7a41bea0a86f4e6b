#include "engine/scoring/metrics.h"

#include "engine/core/parallel.h"
#include "engine/objectives/objective.h"
#include "engine/scoring/classification.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

Score defined(Metric metric, double value) {
    return std::isfinite(value) ? Score{metric, value, {}}
                                : Score{metric, {}, Message::tr("The values are too large to be scored.")};
}

double weightedMean(const ScoredRows& scored, FunctionRef<double(int)> value) {
    double sum = 0;
    double weight = 0;
    for (int index = 0; index < scored.size(); ++index) {
        sum += scored.weight(index) * value(index);
        weight += scored.weight(index);
    }
    return sum / weight;
}

double meanLoss(const ScoredRows& scored) {
    const std::vector<double> losses = rowLosses(scored);
    return weightedMean(scored, [&](int index) { return losses[index]; });
}

Score rSquared(const ScoredRows& scored) {
    const auto [lowest, highest] = std::ranges::minmax(scored.actual);
    if (lowest == highest) {
        return {Metric::RSquared, {}, Message::tr("All these rows have the same target.")};
    }
    const double mean = weightedMean(scored, [&](int index) { return scored.actual[index]; });
    const double variance = weightedMean(scored, [&](int index) { return std::pow(scored.actual[index] - mean, 2); });
    return defined(Metric::RSquared, 1 - meanLoss(scored) / variance);
}

bool areAllAboveZero(const ScoredRows& scored) {
    return std::ranges::all_of(scored.actual, [](double value) { return value > 0; });
}

Score percentageError(const ScoredRows& scored) {
    if (!areAllAboveZero(scored)) {
        return {Metric::Mape, {}, Message::tr("Some of the actual values are zero or negative.")};
    }
    const auto error = [&](int index) { return std::abs(scored.predicted(index, 0) / scored.actual[index] - 1); };
    return defined(Metric::Mape, weightedMean(scored, error));
}

Score balancedAccuracy(const Eigen::MatrixXd& confusion) {
    double sum = 0;
    int present = 0;
    for (int label = 0; label < confusion.rows(); ++label) {
        if (const double rows = confusion.row(label).sum(); rows > 0) {
            sum += confusion(label, label) / rows;
            ++present;
        }
    }
    return defined(Metric::BalancedAccuracy, sum / present);
}

Score f1(const Eigen::MatrixXd& confusion) {
    double sum = 0;
    int present = 0;
    for (int label = confusion.rows() == 2 ? 1 : 0; label < confusion.rows(); ++label) {
        if (const double mentions = confusion.row(label).sum() + confusion.col(label).sum(); mentions > 0) {
            sum += 2 * confusion(label, label) / mentions;
            ++present;
        }
    }
    if (present == 0) {
        return {Metric::F1, {}, Message::tr("No row has the positive class, and none is predicted to have it.")};
    }
    return defined(Metric::F1, sum / present);
}

struct RankingScores {
    Score auc;
    Score averagePrecision;
};

RankingScores rankingScores(const ScoredRows& scored) {
    struct Areas {
        double roc = 0;
        double precisionRecall = 0;
        int count = 0;
    };
    const int first = scored.objective->hasThreshold() ? 1 : 0;
    std::vector<Areas> byClass(scored.classes() - first);
    parallelFor(static_cast<int>(byClass.size()), [&](int piece) {
        const ThresholdSweep sweep = sweepThresholds(scored, first + piece);
        if (sweep.positives == 0 || sweep.negatives == 0) {
            return;
        }
        Areas areas;
        OperatingPoint last;
        for (const OperatingPoint& point : sweep.points) {
            areas.roc += (point.falsePositives - last.falsePositives) * (point.truePositives + last.truePositives) / 2;
            const double precision = point.truePositives / (point.truePositives + point.falsePositives);
            areas.precisionRecall += (point.truePositives - last.truePositives) * precision;
            last = point;
        }
        // Divided once, so that a perfect ranking gives exactly 1. Fractional weights can still round past it.
        byClass[piece] = {std::min(areas.roc / (sweep.positives * sweep.negatives), 1.0),
                          std::min(areas.precisionRecall / sweep.positives, 1.0), 1};
    });
    Areas total;
    for (const Areas& areas : byClass) {
        total = {total.roc + areas.roc, total.precisionRecall + areas.precisionRecall, total.count + areas.count};
    }
    if (total.count == 0) {
        const Message why = Message::tr("All these rows have the same class.");
        return {{Metric::Auc, {}, why}, {Metric::AveragePrecision, {}, why}};
    }
    return {defined(Metric::Auc, total.roc / total.count),
            defined(Metric::AveragePrecision, total.precisionRecall / total.count)};
}

} // namespace

const MetricInfo& metricInfo(Metric metric) {
    static const std::array<MetricInfo, 10> infos{{
        {Message::tr("Accuracy"), Message::tr("The share of rows whose class is predicted rightly."), true},
        {Message::tr("Balanced accuracy"),
         Message::tr("The mean of each class's accuracy, so that a rare class counts as much as a common one."), true},
        {Message::tr("Log loss"),
         Message::tr("How far the probabilities are from the truth. Confident mistakes cost most; 0 is perfect."),
         false, Message::tr("log loss")},
        {Message::tr("AUC"),
         Message::tr("The chance that a random positive row is ranked above a random negative row. "
                     "Guessing gives 0.5, and 1 is perfect."),
         true},
        {Message::tr("Average precision"),
         Message::tr("The area under the precision-recall curve. Guessing gives the class's share of the rows."), true},
        {Message::tr("F1"),
         Message::tr("The harmonic mean of precision (the share of predicted positives that are right) and recall (the "
                     "share of actual positives that are found). 1 is perfect."),
         true},
        {Message::tr("RMSE"),
         Message::tr("The root of the mean squared error, in the target's units. Large errors count most."), false},
        {Message::tr("MAE"), Message::tr("The mean size of the errors, in the target's units."), false},
        {Message::tr("R²"),
         Message::tr("The share of the target's variance that is explained. Guessing the mean gives 0, and 1 is "
                     "perfect."),
         true},
        {Message::tr("Percentage error"),
         Message::tr("The mean size of the errors, each as a share of the actual value (MAPE). 0 is perfect."), false},
    }};
    return infos.at(static_cast<std::size_t>(metric));
}

std::vector<double> rowLosses(const ScoredRows& scored) {
    constexpr double leastProbability = 1e-15;
    std::vector<double> losses(scored.size());
    for (int index = 0; index < scored.size(); ++index) {
        losses[index] = scored.objective->rowLoss(scored.predicted, index, scored.actual[index], leastProbability);
    }
    return losses;
}

Score scoreOfConfusion(Metric metric, const Eigen::MatrixXd& confusion) {
    if (metric == Metric::Accuracy) {
        return defined(metric, confusion.trace() / confusion.sum());
    }
    return metric == Metric::F1 ? f1(confusion) : balancedAccuracy(confusion);
}

Score computeScore(Metric metric, const ScoredRows& scored, double threshold) {
    if (scored.size() == 0) {
        return {metric, {}, Message::tr("There are no rows to score.")};
    }
    switch (metric) {
    case Metric::Accuracy:
    case Metric::BalancedAccuracy:
    case Metric::F1:
        return scoreOfConfusion(metric, confusionMatrix(scored, threshold));
    case Metric::LogLoss:
        return defined(metric, meanLoss(scored));
    case Metric::Auc:
        return rankingScores(scored).auc;
    case Metric::AveragePrecision:
        return rankingScores(scored).averagePrecision;
    case Metric::Rmse:
        return defined(metric, std::sqrt(meanLoss(scored)));
    case Metric::Mae:
        return defined(metric, weightedMean(scored, [&](int index) {
                           return std::abs(scored.predicted(index, 0) - scored.actual[index]);
                       }));
    case Metric::Mape:
        return percentageError(scored);
    case Metric::RSquared:
        break;
    }
    return rSquared(scored);
}

Scores computeScores(const ScoredRows& scored, double threshold) {
    Scores scores;
    std::optional<RankingScores> ranking; // Two metrics come from one sort of the rows.
    for (const std::string_view key : scored.objective->metricKeys()) {
        const Metric metric = metricNamed(key);
        if (scored.size() == 0 || (metric != Metric::Auc && metric != Metric::AveragePrecision)) {
            scores.push_back(computeScore(metric, scored, threshold));
            continue;
        }
        if (!ranking) {
            ranking = rankingScores(scored);
        }
        scores.push_back(metric == Metric::Auc ? ranking->auc : ranking->averagePrecision);
    }
    if (scored.classes() == 0 && scored.size() > 0 && areAllAboveZero(scored)) {
        scores.push_back(percentageError(scored));
    }
    return scores;
}

Metric metricNamed(std::string_view key) {
    return metricKeys.find(key).value();
}

Metric errorMetric(const Objective& objective) {
    return metricNamed(objective.errorMetricKey());
}

std::optional<double> findScore(const Scores& scores, Metric metric) {
    const auto found = std::ranges::find(scores, metric, &Score::metric);
    return found == scores.end() ? std::nullopt : found->value;
}

} // namespace tabscope
