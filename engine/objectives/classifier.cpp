#include "engine/objectives/classifier.h"

#include "engine/table/labels.h"
#include "engine/table/values/spellings.h"

#include <cmath>
#include <limits>

namespace tabscope {

std::vector<double> Classifier::read(const Column& target, std::span<const std::string> classes) const {
    std::vector<double> actual;
    actual.reserve(target.rows());
    for (const int label : matchLabels(target, classes)) {
        if (label == LabelIndex::gap) {
            actual.push_back(std::numeric_limits<double>::quiet_NaN());
        } else {
            actual.push_back(label == LabelIndex::unknown ? unknownClass : label);
        }
    }
    return actual;
}

bool Classifier::isPossible(double actual) const {
    return actual >= 0 && actual < classCount_ && actual == std::floor(actual);
}

std::shared_ptr<const Objective> Classifier::fittedTo(std::span<const double> /*actual*/) const {
    return objectiveFor(classCount_);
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

double Classifier::decide(const Predictions& predictions, int row, double threshold) const {
    return predictedClass(predictions, row, threshold);
}

std::vector<std::string_view> Classifier::metricKeys() const {
    return {"accuracy", "balanced_accuracy", "log_loss", "auc", "average_precision", "f1"};
}

double Classifier::rowLoss(const Predictions& predictions, int row, double actual, double leastProbability) const {
    return -std::log(std::max(predictions(row, static_cast<int>(actual)), leastProbability));
}

std::shared_ptr<const Objective> Classifier::loadedFrom(const io::Json& /*target*/) const {
    return objectiveFor(classCount_);
}

Eigen::VectorXd Classifier::classWeights(const Targets& targets, RowSpan rows) const {
    Eigen::VectorXd sums = Eigen::VectorXd::Constant(classCount_, 0.5);
    for (const int row : rows) {
        sums(static_cast<int>(targets.values[row])) += targets.weight(row);
    }
    return sums;
}

} // namespace tabscope
