#pragma once

#include "engine/objectives/objective.h"

namespace tabscope {

/// What every objective of regression takes from the training rows.
struct QuantityScale {
    double centre = 0; ///< The mean.
    double scale = 1;  ///< The standard deviation.
    bool neverNegative = false;

    static QuantityScale of(std::span<const double> actual, bool allowNegative);
    static QuantityScale load(const io::Json& target);
};

/// What the objectives of regression share: one output, and errors that are measured in the target's own units, so
/// that models with different losses can be compared.
class QuantityObjective : public Objective {
public:
    explicit QuantityObjective(const QuantityScale& own) : own_(own) {}

    Task task() const final { return Task::Regression; }
    int classCount() const final { return 0; }
    int outputs() const final { return 1; }

    std::vector<double> read(const Column& target, std::span<const std::string> classes,
                             const ValueFormat& format) const final;
    bool isPossible(double actual) const final;

    Vector constantOutputs(const Targets& targets, RowSpan rows) const override;
    double curveMetric(const Targets& targets, RowSpan rows, const Matrix& outputs, double meanLoss) const override;
    double ensembleValue(const Matrix& outputs, int row, float target) const override;
    double lossOfEnsembleValue(double value) const override { return value * value; }

    Predictions decode(const Matrix& outputs) const final;
    ScoredRows calibrated(ScoredRows heldOut) const override { return heldOut; }
    Predictions bounded(Predictions mean) const final { return mean.cwiseMax(lowestPrediction()); }
    Symbol writeBounded(Symbol mean) const final;
    double lowestPrediction() const final;
    double neutralThreshold() const final { return 0.5; }
    std::span<const double> balancedShares() const final { return {}; }
    double decide(const Predictions& predictions, int row, double threshold) const final;

    std::vector<std::string_view> metricKeys() const final;
    std::string_view errorMetricKey() const final { return "rmse"; }
    std::string_view curveMetricKey() const final { return "rmse"; }
    double rowLoss(const Predictions& predictions, int row, double actual, double leastProbability) const final;
    double errorOf(double meanLoss) const final;
    double unit() const final { return own_.scale; }

    void save(io::Json& target) const override;

protected:
    const QuantityScale& own() const { return own_; }
    /// One output in the target's units. It never falls as the output rises, which monotone columns rely on.
    virtual double predictionFrom(float output) const = 0;
    /// The inverse of `encode`.
    virtual double actualFrom(float encoded) const = 0;

private:
    QuantityScale own_;
};

/// The logarithm of a limit for predictions that are exponentials, which could otherwise explode on an unusual row.
/// It is a round number well above `largest`, so a saved model does not give that row's value away.
double logCeilingAbove(double largest);

/// Reads a saved number. Throws an Error unless it is finite and above `low`.
double savedNumber(const io::Json& target, const char* key, double low = -std::numeric_limits<double>::infinity());

} // namespace tabscope
