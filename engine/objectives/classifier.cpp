#include "engine/objectives/classifier.h"

#include "engine/core/archive.h"
#include "engine/table/checks/class_labels.h"
#include "engine/table/labels.h"
#include "engine/table/values/spellings.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {

std::vector<double> Classifier::read(const Column& target, std::span<const std::string> classes,
                                     const ValueFormat& /*format*/) const {
    const std::vector<int> labels = matchLabels(target, classes);
    std::vector<double> actual(labels.size());
    for (int row = 0; row < target.rows(); ++row) {
        if (labels[row] == LabelIndex::gap) {
            actual[row] = std::numeric_limits<double>::quiet_NaN();
        } else if (labels[row] == LabelIndex::unknown) {
            actual[row] = findSameAnswer(target.text(row), classes).value_or(static_cast<int>(unknownClass));
        } else {
            actual[row] = labels[row];
        }
    }
    return actual;
}

bool Classifier::isPossible(double actual) const {
    return actual >= 0 && actual < classCount_ && actual == std::floor(actual);
}

std::shared_ptr<const Objective> Classifier::fittedTo(const TrainingTruth& truth) const {
    constexpr double leastShare = 1e-12;
    if (!truth.balanceClasses) {
        return withBalance({});
    }
    std::vector<long double> totals(classCount_);
    for (std::size_t index = 0; index < truth.actual.size(); ++index) {
        totals[static_cast<int>(truth.actual[index])] += truth.weights.empty() ? 1 : truth.weights[index];
    }
    const long double total = std::accumulate(totals.begin(), totals.end(), 0.0L);
    ClassBalance balance;
    for (const long double own : totals) {
        // A class without training rows counts as if it had one.
        const long double weight = own > 0 ? own : total / static_cast<long double>(truth.actual.size());
        balance.shares.push_back(std::max(static_cast<double>(weight / total), leastShare));
        balance.logitShifts.push_back(static_cast<float>(std::log(balance.shares.back())));
    }
    return withBalance(std::move(balance));
}

double Classifier::curveMetric(const Targets& targets, RowSpan rows, const Matrix& outputs, double /*meanLoss*/) const {
    double total = 0;
    double correct = 0;
    for (int at = 0; at < std::ssize(rows); ++at) {
        const bool isCorrect = static_cast<float>(likeliestClass(outputs, at)) == targets.values[rows[at]];
        total += targets.weight(rows[at]);
        correct += isCorrect ? targets.weight(rows[at]) : 0;
    }
    return total > 0 ? correct / total : 0;
}

double Classifier::lossOfEnsembleValue(double value) const {
    return -std::log(std::max(value, 1e-15));
}

/// Scales each class's probabilities until their sum is that of the class's rows (iterative proportional fitting).
ScoredRows Classifier::calibrated(ScoredRows heldOut) const {
    constexpr int mostRounds = 100;
    constexpr double tolerance = 1e-3;
    if (balance_.shares.empty() || heldOut.size() == 0) {
        return heldOut;
    }
    Eigen::VectorXd weights(heldOut.size());
    for (int index = 0; index < heldOut.size(); ++index) {
        weights(index) = heldOut.weight(index);
    }
    weights /= weights.maxCoeff();
    // Half a row is added on both sides, so that a class without rows here stays possible.
    const double halfRow = weights.mean() / 2;
    Eigen::ArrayXd wanted = Eigen::ArrayXd::Constant(classCount_, halfRow);
    for (int index = 0; index < heldOut.size(); ++index) {
        wanted(static_cast<int>(heldOut.actual[index])) += weights(index);
    }
    ClassBalance balance = balance_;
    Predictions& predicted = heldOut.predicted;
    for (int round = 0; round < mostRounds; ++round) {
        const Eigen::ArrayXd factors = wanted / ((predicted.transpose() * weights).array() + halfRow);
        if ((factors - 1).abs().maxCoeff() < tolerance) {
            break;
        }
        for (int label = 0; label < classCount_; ++label) {
            predicted.col(label) *= factors(label);
            balance.logitShifts[label] += static_cast<float>(std::log(factors(label)));
        }
        const Eigen::ArrayXd sums = predicted.rowwise().sum();
        predicted.array().colwise() /= sums;
    }
    heldOut.objective = withBalance(std::move(balance));
    return heldOut;
}

Predictions Classifier::bounded(Predictions mean) const {
    mean = mean.cwiseMin(1);
    return mean;
}

double Classifier::neutralThreshold() const {
    return hasThreshold() && !balance_.shares.empty() ? balance_.shares[1] : 0.5;
}

double Classifier::decide(const Predictions& predictions, int row, double threshold) const {
    if (hasThreshold()) {
        return predictions(row, 1) >= threshold ? 1 : 0;
    }
    const auto merit = [&](int label) {
        return predictions(row, label) / (balance_.shares.empty() ? 1 : balance_.shares[label]);
    };
    int best = 0;
    for (int label = 1; label < classCount_; ++label) {
        best = merit(label) > merit(best) ? label : best;
    }
    return best;
}

std::vector<std::string_view> Classifier::metricKeys() const {
    return {"accuracy", "balanced_accuracy", "log_loss", "auc", "average_precision", "f1"};
}

double Classifier::rowLoss(const Predictions& predictions, int row, double actual, double leastProbability) const {
    return -std::log(std::max(predictions(row, static_cast<int>(actual)), leastProbability));
}

void Classifier::save(io::Json& target) const {
    if (!balance_.shares.empty()) {
        target["class_shares"] = balance_.shares;
        target["logit_shifts"] = balance_.logitShifts;
    }
}

std::shared_ptr<const Objective> Classifier::loadedFrom(const io::Json& target) const {
    static constexpr float largestShift = 1e6;
    if (!target.contains("class_shares")) {
        return withBalance({});
    }
    ClassBalance balance;
    target.at("class_shares").get_to(balance.shares);
    target.at("logit_shifts").get_to(balance.logitShifts);
    io::require(std::ssize(balance.shares) == classCount_ && std::ssize(balance.logitShifts) == classCount_ &&
                std::ranges::all_of(balance.shares, [](double share) { return share > 0 && share <= 1; }) &&
                std::ranges::all_of(balance.logitShifts, [](float shift) { return std::abs(shift) < largestShift; }));
    return withBalance(std::move(balance));
}

Eigen::VectorXd Classifier::classWeights(const Targets& targets, RowSpan rows) const {
    Eigen::VectorXd sums = Eigen::VectorXd::Constant(classCount_, 0.5);
    for (const int row : rows) {
        sums(static_cast<int>(targets.values[row])) += targets.weight(row);
    }
    return sums;
}

} // namespace tabscope
