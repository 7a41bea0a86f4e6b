#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/nn/buffer.h"
#include "engine/nn/graph.h"
#include "engine/objectives/predictions.h"
#include "engine/objectives/regression_loss.h"
#include "engine/objectives/targets.h"
#include "engine/objectives/task.h"

namespace tabscope {

class Column;
struct ValueFormat;

/// What an objective takes from the training rows and the settings.
struct TrainingTruth {
    std::span<const double> actual;
    std::span<const double> weights; ///< Empty when all are 1.
    bool balanceClasses = false;     ///< Whether each class has the same total weight in the loss.
    bool allowNegative = false;      ///< Whether a quantity that was never negative may be predicted below 0.
};

/// What is predicted, and its loss. No other code knows what a model's outputs mean. An objective is immutable.
///
/// An *actual* value is the target in the table's terms: a class's number, or a quantity in its own units.
class Objective {
public:
    virtual ~Objective() = default;

    virtual Task task() const = 0;
    /// 0 if the target is a quantity.
    virtual int classCount() const = 0;
    /// How many values a model outputs for each row.
    virtual int outputs() const = 0;
    /// How many columns its Predictions have.
    int predictionColumns() const { return std::max(classCount(), 1); }
    /// Empty for a classifier.
    virtual std::optional<RegressionLoss> regressionLoss() const { return std::nullopt; }

    // From the table to the model.
    /// Returns each row's actual value, or NaN for a gap. A label that is none of `classes` gives `unknownClass`.
    /// `format` is that of the training table's target.
    virtual std::vector<double> read(const Column& target, std::span<const std::string> classes,
                                     const ValueFormat& format) const = 0;
    /// Whether an actual value can be learned from and scored.
    virtual bool isPossible(double actual) const = 0;
    /// Returns this objective with what it takes from the training rows, such as a quantity's mean and deviation.
    virtual std::shared_ptr<const Objective> fittedTo(const TrainingTruth& truth) const = 0;
    virtual float encode(double actual) const = 0;

    // Training.
    /// Returns the weighted loss summed over `rows`, and assigns its gradient times `scale`.
    virtual float loss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) const = 0;
    /// A typical second derivative of the loss, which preconditions the linear model's solver.
    virtual float curvature() const = 0;
    /// The outputs of the best guess that reads no input.
    virtual Vector constantOutputs(const Targets& targets, RowSpan rows) const = 0;
    /// The metric that the training curves show beside the loss. Times `unit`, it is the metric `curveMetricKey`.
    virtual double curveMetric(const Targets& targets, RowSpan rows, const Matrix& outputs, double meanLoss) const = 0;
    /// Returns a row's probability of its true class or, in regression, its residual.
    /// An ensemble's value is the mean of its members' values, so candidates can be combined cheaply.
    virtual double ensembleValue(const Matrix& outputs, int row, float target) const = 0;
    virtual double lossOfEnsembleValue(double value) const = 0;

    // From the model to the table.
    /// `outputs` is rows x outputs. A row's result is the same in any batch.
    virtual Predictions decode(const Matrix& outputs) const = 0;
    /// The same as a graph: from outputs x rows to prediction columns x rows, in doubles.
    virtual Symbol writeDecode(Symbol outputs) const = 0;
    /// Corrects a bias that the loss has put into the predictions, as balancing the classes does. Returns the rows with
    /// corrected predictions, and with the objective that decodes a model's outputs to those.
    virtual ScoredRows calibrated(ScoredRows heldOut) const = 0;
    /// Whether `calibrated` changes anything.
    virtual bool needsCalibration() const { return !balancedShares().empty(); }
    /// Brings the members' mean prediction into the range of possible values.
    virtual Predictions bounded(Predictions mean) const = 0;
    /// The same as a graph.
    virtual Symbol writeBounded(Symbol mean) const = 0;
    /// No prediction or interval goes below this. Minus infinity if there is no such limit.
    virtual double lowestPrediction() const = 0;
    /// Whether one class is predicted where its probability reaches a threshold. That class, the positive one, is the
    /// second of two.
    bool hasThreshold() const { return classCount() == 2; }
    /// The threshold that suits the loss, before validation has had its say.
    virtual double neutralThreshold() const = 0;
    /// If the classes were balanced in training, their real shares. The class that is predicted is then the one whose
    /// probability is highest relative to its share. Otherwise empty.
    virtual std::span<const double> balancedShares() const = 0;
    /// The actual value that a row's predictions stand for. `threshold` counts only if `hasThreshold`.
    virtual double decide(const Predictions& predictions, int row, double threshold) const = 0;

    // Scoring.
    /// The keys of the metrics that apply, in the order in which they are shown.
    virtual std::vector<std::string_view> metricKeys() const = 0;
    /// The metric by which models are compared.
    virtual std::string_view errorMetricKey() const = 0;
    virtual std::string_view curveMetricKey() const = 0;
    /// One row's loss in the table's terms. A probability below `leastProbability` counts as that.
    virtual double rowLoss(const Predictions& predictions, int row, double actual, double leastProbability) const = 0;
    /// Turns a mean of losses into the error metric.
    virtual double errorOf(double meanLoss) const = 0;
    /// The size, in the table's terms, of an error of 1 in training.
    virtual double unit() const = 0;

    // Saving: what `fittedTo` found goes into the target's JSON object.
    virtual void save(io::Json& target) const = 0;
    virtual std::shared_ptr<const Objective> loadedFrom(const io::Json& target) const = 0;

    static constexpr double unknownClass = -1;
};

/// The unfitted objective for a target with so many classes, or for a quantity if that is 0.
/// Throws an Error if there is none.
std::shared_ptr<const Objective> objectiveFor(int classCount);
/// The unfitted objective for a quantity.
std::shared_ptr<const Objective> objectiveFor(RegressionLoss loss);

} // namespace tabscope
