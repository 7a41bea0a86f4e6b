#include "engine/scoring/slices/group_scores.h"

#include "engine/objectives/objective.h"
#include "engine/scoring/classification.h"

#include <cmath>

namespace tabscope {
namespace {

/// They add up to 1.
Eigen::VectorXd weightShares(const ScoredRows& group) {
    Eigen::VectorXd weights(group.size());
    for (int index = 0; index < group.size(); ++index) {
        weights[index] = group.weight(index);
    }
    return weights / weights.sum();
}

void scoreQuantity(const ScoredRows& group, GroupScores& result) {
    const Eigen::VectorXd shares = weightShares(group);
    const Eigen::Map<const Eigen::VectorXd> actual(group.actual.data(), group.size());
    result.predicted = shares.dot(group.predicted.col(0));
    // The interval is for a comparison with the predictions, so only the residuals make it uncertain.
    const Eigen::VectorXd residuals = actual - group.predicted.col(0);
    const double standardError = (shares.array() * (residuals.array() - shares.dot(residuals))).matrix().norm();
    result.actual = IntervalEstimate::ofMean(shares.dot(actual), standardError);
}

std::optional<double> shareSelected(const Eigen::MatrixXd& confusion, int actualClass) {
    const double weight = confusion.row(actualClass).sum();
    return weight > 0 ? std::optional(confusion(actualClass, 1) / weight) : std::nullopt;
}

void scoreClasses(const ScoredRows& group, double threshold, GroupScores& result) {
    const Eigen::VectorXd shares = weightShares(group);
    const double rows = 1 / shares.squaredNorm();
    Eigen::MatrixXd confusion = confusionMatrix(group, threshold);
    confusion /= confusion.sum();
    for (int label = 0; label < group.classes(); ++label) {
        result.selectionRates.push_back(IntervalEstimate::ofShare(confusion.col(label).sum(), rows));
    }
    if (group.objective->hasThreshold()) {
        result.predicted = shares.dot(group.predicted.col(1));
        result.actual = IntervalEstimate::ofShare(confusion.row(1).sum(), rows);
        result.truePositiveRate = shareSelected(confusion, 1);
        result.falsePositiveRate = shareSelected(confusion, 0);
        return;
    }
    for (int index = 0; index < group.size(); ++index) {
        result.predicted += shares[index] * group.predicted(index, group.predictedClass(index, threshold));
    }
    result.actual = IntervalEstimate::ofShare(confusion.trace(), rows);
}

} // namespace

GroupScores scoreGroup(const ScoredRows& group, double threshold) {
    GroupScores result{.scores = computeScores(group, threshold)};
    group.classes() > 0 ? scoreClasses(group, threshold, result) : scoreQuantity(group, result);
    return result;
}

} // namespace tabscope
