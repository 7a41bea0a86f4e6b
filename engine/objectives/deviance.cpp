#include "engine/core/archive.h"
#include "engine/objectives/quantity.h"
#include "engine/objectives/registry.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// One row's deviance, and its derivative by the logarithm of the prediction.
struct RowDeviance {
    double value = 0;
    double slope = 0;
};

RowDeviance poissonAt(double actual, double logarithm) {
    const double predicted = std::exp(logarithm);
    const double surprise = actual > 0 ? actual * (std::log(actual) - logarithm) : 0;
    return {2 * (surprise - actual + predicted), 2 * (predicted - actual)};
}

/// With a variance power of 1.5, halfway between Poisson and gamma.
RowDeviance tweedieAt(double actual, double logarithm) {
    const double root = std::exp(logarithm / 2);
    return {4 * std::pow(std::sqrt(actual) - root, 2) / root, 2 * (root - actual / root)};
}

/// A model learns the logarithm of the mean, relative to the training rows' mean. Unlike the mean of the logarithms,
/// that needs no correction, and the target may be 0.
class Deviance final : public QuantityObjective {
public:
    Deviance(RegressionLoss kind, const QuantityScale& own, double ofMean, double ceiling)
        : QuantityObjective(own),
          kind_(kind),
          ofMean_(ofMean),
          stretch_(std::min(std::sqrt(ofMean), 1.0)),
          ceiling_(ceiling) {}

    std::optional<RegressionLoss> regressionLoss() const override { return kind_; }

    std::shared_ptr<const Objective> fittedTo(const TrainingTruth& truth) const override {
        constexpr double leastDeviance = 1e-14;
        const QuantityScale fitted = QuantityScale::of(truth.actual, truth.allowNegative);
        double sum = 0;
        for (const double value : truth.actual) {
            sum += devianceAt(value / fitted.centre, 0).value;
        }
        return std::make_shared<Deviance>(kind_, fitted,
                                          std::max(sum / static_cast<double>(truth.actual.size()), leastDeviance),
                                          logCeilingAbove(std::ranges::max(truth.actual)) - std::log(fitted.centre));
    }

    float encode(double actual) const override { return static_cast<float>(std::max(actual, 0.0) / own().centre); }

    /// Relative to that of guessing the mean, so that it starts near 1 as the other losses do.
    float loss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) const override {
        double sum = 0;
        for (int at = 0; at < outputs.rows; ++at) {
            const double weight = targets.weight(rows[at]) / ofMean_;
            const RowDeviance row = continuedDeviance(targets.values[rows[at]], outputs[0][at] * stretch_);
            sum += weight * row.value;
            gradient[0][at] = static_cast<float>(row.slope * stretch_ * weight * scale);
        }
        return static_cast<float>(sum);
    }

    float curvature() const override { return static_cast<float>(2 * stretch_ * stretch_ / ofMean_); }

    Vector constantOutputs(const Targets& targets, RowSpan rows) const override {
        const double mean = QuantityObjective::constantOutputs(targets, rows)(0);
        return Vector::Constant(1, static_cast<float>(std::max(std::log(mean), lowestLogarithm) / stretch_));
    }

    Symbol writeDecode(Symbol outputs) const override {
        Graph& graph = *outputs.graph;
        const Symbol logarithm = graph.convert(outputs, Element::Double) * stretch_;
        return graph.apply(Graph::Unary::Exponential, graph.clamp(logarithm, lowestLogarithm, ceiling_)) * own().centre;
    }

    void save(io::Json& target) const override {
        QuantityObjective::save(target);
        target["deviance"] = ofMean_;
        target["log_ceiling"] = ceiling_;
    }

    std::shared_ptr<const Objective> loadedFrom(const io::Json& target) const override {
        const QuantityScale saved = QuantityScale::load(target);
        const double ceiling = savedNumber(target, "log_ceiling", lowestLogarithm);
        io::require(saved.centre > 0 && std::isfinite(std::exp(ceiling) * saved.centre));
        return std::make_shared<Deviance>(kind_, saved, savedNumber(target, "deviance", 0), ceiling);
    }

private:
    static constexpr double lowestLogarithm = -12;

    RowDeviance devianceAt(double actual, double logarithm) const {
        return kind_ == RegressionLoss::Poisson ? poissonAt(actual, logarithm) : tweedieAt(actual, logarithm);
    }

    /// Beyond the limits of a prediction the loss goes on in a straight line, so it cannot overflow and still leads
    /// back.
    RowDeviance continuedDeviance(double actual, double logarithm) const {
        const double limited = std::clamp(logarithm, lowestLogarithm, ceiling_);
        const RowDeviance atLimit = devianceAt(actual, limited);
        const double beyond = atLimit.slope * (logarithm - limited);
        return beyond < 0 ? RowDeviance{atLimit.value, 0} : RowDeviance{atLimit.value + beyond, atLimit.slope};
    }

    double predictionFrom(float output) const override {
        return std::exp(std::clamp(output * stretch_, lowestLogarithm, ceiling_)) * own().centre;
    }

    double actualFrom(float encoded) const override { return encoded * own().centre; }

    RegressionLoss kind_;
    double ofMean_;  ///< The mean deviance of guessing the mean.
    double stretch_; ///< From an output to a logarithm, so that outputs are of size 1 even if the target varies little.
    double ceiling_; ///< Of the logarithm.
};

} // namespace

std::shared_ptr<const Objective> poissonDeviance() {
    return std::make_shared<Deviance>(RegressionLoss::Poisson, QuantityScale{.centre = 1}, 1, 0);
}

std::shared_ptr<const Objective> tweedieDeviance() {
    return std::make_shared<Deviance>(RegressionLoss::Tweedie, QuantityScale{.centre = 1}, 1, 0);
}

} // namespace tabscope
