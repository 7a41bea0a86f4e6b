#pragma once

#include "engine/objectives/objective.h"

namespace tabscope {

/// What undoes the balancing of classes. Both are empty if the classes were not balanced.
struct ClassBalance {
    std::vector<double> shares; ///< Of the training rows.
    /// A model that was trained on balanced classes takes them to be equally common. These are added to the classes'
    /// logits to correct that: by Bayes' rule the logarithms of the shares, until `calibrated` has refined them.
    std::vector<float> logitShifts;
};

/// What the objectives of classification share: labels, log loss and the metrics.
class Classifier : public Objective {
public:
    Classifier(int classCount, ClassBalance balance) : classCount_(classCount), balance_(std::move(balance)) {}

    Task task() const final { return Task::Classification; }
    int classCount() const final { return classCount_; }

    std::vector<double> read(const Column& target, std::span<const std::string> classes,
                             const ValueFormat& format) const final;
    bool isPossible(double actual) const final;
    std::shared_ptr<const Objective> fittedTo(const TrainingTruth& truth) const final;
    float encode(double actual) const final { return static_cast<float>(actual); }

    float curvature() const final { return 0.4F / static_cast<float>(classCount_); }
    double curveMetric(const Targets& targets, RowSpan rows, const Matrix& outputs, double meanLoss) const final;
    double lossOfEnsembleValue(double value) const final;

    ScoredRows calibrated(ScoredRows heldOut) const final;
    Predictions bounded(Predictions mean) const final;
    Symbol writeBounded(Symbol mean) const final { return mean; }
    double lowestPrediction() const final { return 0; }
    double neutralThreshold() const final;
    std::span<const double> balancedShares() const final { return balance_.shares; }
    double decide(const Predictions& predictions, int row, double threshold) const final;

    std::vector<std::string_view> metricKeys() const final;
    std::string_view errorMetricKey() const final { return "log_loss"; }
    std::string_view curveMetricKey() const final { return "accuracy"; }
    double rowLoss(const Predictions& predictions, int row, double actual, double leastProbability) const final;
    double errorOf(double meanLoss) const final { return meanLoss; }
    double unit() const final { return 1; }

    void save(io::Json& target) const final;
    std::shared_ptr<const Objective> loadedFrom(const io::Json& target) const final;

protected:
    virtual std::shared_ptr<const Objective> withBalance(ClassBalance balance) const = 0;
    const std::vector<float>& logitShifts() const { return balance_.logitShifts; }
    virtual int likeliestClass(const Matrix& outputs, int row) const = 0;
    /// Each class's total weight, with half a row added so that no class is impossible.
    Eigen::VectorXd classWeights(const Targets& targets, RowSpan rows) const;

private:
    int classCount_;
    ClassBalance balance_;
};

} // namespace tabscope
