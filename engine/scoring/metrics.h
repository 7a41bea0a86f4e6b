#pragma once

#include "engine/core/message.h"
#include "engine/core/names.h"
#include "engine/objectives/predictions.h"

#include <optional>
#include <string_view>
#include <vector>

namespace tabscope {

enum class Metric { Accuracy, BalancedAccuracy, LogLoss, Auc, AveragePrecision, F1, Rmse, Mae, RSquared, Mape };
inline constexpr Names<Metric, 10> metricKeys{
    {"accuracy", "balanced_accuracy", "log_loss", "auc", "average_precision", "f1", "rmse", "mae", "r2", "mape"}};

struct MetricInfo {
    Message label;
    Message help;
    bool higherIsBetter = false;
    Message labelInSentence = label; ///< Without its capital, for the metrics that a verdict names.
};

const MetricInfo& metricInfo(Metric metric);

struct Score {
    Metric metric = Metric::Accuracy;
    std::optional<double> value;
    Message whyUndefined; ///< Set when there is no value.
};

using Scores = std::vector<Score>;

/// Every metric of the task, in the order of Metric, with rows counted by their weights. With two classes, AUC,
/// average precision and F1 are about the positive one; with more, they are means over the classes that occur. Amounts
/// that are all above zero, such as prices, also get their percentage error.
Scores computeScores(const ScoredRows& scored, double threshold = 0.5);
Score computeScore(Metric metric, const ScoredRows& scored, double threshold = 0.5);
/// For a metric that `usesThreshold`. `confusion` is actual class x predicted class.
Score scoreOfConfusion(Metric metric, const Eigen::MatrixXd& confusion);
/// Each row's log loss or squared error, without its weight.
std::vector<double> rowLosses(const ScoredRows& scored);
std::optional<double> findScore(const Scores& scores, Metric metric);

inline bool usesThreshold(Metric metric) {
    return metric == Metric::Accuracy || metric == Metric::BalancedAccuracy || metric == Metric::F1;
}

/// Throws if `key` is not one of `metricKeys`.
Metric metricNamed(std::string_view key);
/// The metric by which models are compared.
Metric errorMetric(const Objective& objective);

} // namespace tabscope
