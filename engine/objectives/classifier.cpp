#include "engine/objectives/classifier.h"

#include "engine/core/archive.h"
#include "engine/table/checks/class_labels.h"
#include "engine/table/labels.h"
#include "engine/table/values/spellings.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {

Classifier::Classifier(int classCount, std::vector<double> shares)
    : classCount_(classCount), shares_(std::move(shares)), logitShifts_(classCount) {
    std::ranges::transform(shares_, logitShifts_.begin(),
                           [](double share) { return static_cast<float>(std::log(share)); });
}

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
        return withShares({});
    }
    std::vector<long double> totals(classCount_);
    for (std::size_t index = 0; index < truth.actual.size(); ++index) {
        totals[static_cast<int>(truth.actual[index])] += truth.weights.empty() ? 1 : truth.weights[index];
    }
    const long double total = std::accumulate(totals.begin(), totals.end(), 0.0L);
    std::vector<double> shares;
    shares.reserve(totals.size());
    for (const long double own : totals) {
        // A class without training rows counts as if it had one.
        const long double weight = own > 0 ? own : total / static_cast<long double>(truth.actual.size());
        shares.push_back(std::max(static_cast<double>(weight / total), leastShare));
    }
    return withShares(std::move(shares));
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

Predictions Classifier::bounded(Predictions mean) const {
    mean = mean.cwiseMin(1);
    return mean;
}

double Classifier::neutralThreshold() const {
    return hasThreshold() && !shares_.empty() ? shares_[1] : 0.5;
}

double Classifier::decide(const Predictions& predictions, int row, double threshold) const {
    if (hasThreshold()) {
        return predictions(row, 1) >= threshold ? 1 : 0;
    }
    const auto merit = [&](int label) { return predictions(row, label) / (shares_.empty() ? 1 : shares_[label]); };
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
    if (!shares_.empty()) {
        target["class_shares"] = shares_;
    }
}

std::shared_ptr<const Objective> Classifier::loadedFrom(const io::Json& target) const {
    auto shares = target.value("class_shares", std::vector<double>());
    io::require((shares.empty() || std::ssize(shares) == classCount_) &&
                std::ranges::all_of(shares, [](double share) { return share > 0 && share <= 1; }));
    return withShares(std::move(shares));
}

Eigen::VectorXd Classifier::classWeights(const Targets& targets, RowSpan rows) const {
    Eigen::VectorXd sums = Eigen::VectorXd::Constant(classCount_, 0.5);
    for (const int row : rows) {
        sums(static_cast<int>(targets.values[row])) += targets.weight(row);
    }
    return sums;
}

} // namespace tabscope
