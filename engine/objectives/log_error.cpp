#include "engine/core/archive.h"
#include "engine/objectives/quantity.h"
#include "engine/objectives/registry.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// A model learns (log(actual + shift) - centre) / scale.
struct LogScale {
    double shift = 0;
    double centre = 0;
    double scale = 1;
    double ceiling = 0; ///< Of the logarithm.
    /// The exponential of a mean logarithm is below the mean. This is added to the logarithm to correct that.
    double correction = 0;
};

/// 0 has no logarithm, so a target with zeros is shifted by about the size of its small values: by 1 for counts.
double shiftFor(std::span<const double> actual) {
    std::vector<double> positive(actual.begin(), actual.end());
    if (std::erase_if(positive, [](double value) { return value <= 0; }) == 0) {
        return 0;
    }
    const auto small = positive.begin() + std::ssize(positive) / 20;
    std::ranges::nth_element(positive, small);
    return positive.empty() ? 1 : std::pow(10, std::floor(std::log10(*small)));
}

/// Squared error of the logarithm, which weighs each error relative to its row's size.
class LogError final : public QuantityObjective {
public:
    LogError(const QuantityScale& own, const LogScale& logs) : QuantityObjective(own), logs_(logs) {}

    std::optional<RegressionLoss> regressionLoss() const override { return RegressionLoss::Log; }

    std::shared_ptr<const Objective> fittedTo(const TrainingTruth& truth) const override {
        const double shift = shiftFor(truth.actual);
        std::vector<double> logarithms(truth.actual.size());
        std::ranges::transform(truth.actual, logarithms.begin(), [&](double value) { return std::log(value + shift); });
        const QuantityScale standard = QuantityScale::of(logarithms, true);
        return std::make_shared<LogError>(
            QuantityScale::of(truth.actual, truth.allowNegative),
            LogScale{shift, standard.centre, standard.scale, logCeilingAbove(std::ranges::max(truth.actual) + shift)});
    }

    float encode(double actual) const override {
        const double positive = std::max(actual + logs_.shift, std::numeric_limits<double>::min());
        return static_cast<float>((std::log(positive) - logs_.centre) / logs_.scale);
    }

    float loss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) const override {
        static const std::shared_ptr<const Objective> squared = squaredError(0);
        return squared->loss(targets, rows, outputs, scale, gradient);
    }

    float curvature() const override { return 2; }

    /// The error that will be left once the predictions are calibrated.
    double curveMetric(const Targets& targets, RowSpan rows, const Matrix& outputs, double meanLoss) const override {
        ScoredRows scored{.rows = Rows(rows.begin(), rows.end()), .predicted = decode(outputs)};
        for (const int row : rows) {
            scored.actual.push_back(actualFrom(targets.values[row]));
            scored.weights.push_back(targets.weight(row));
        }
        return corrected(shortfall(scored)).QuantityObjective::curveMetric(targets, rows, outputs, meanLoss);
    }

    Symbol writeDecode(Symbol outputs) const override {
        Graph& graph = *outputs.graph;
        const Symbol logarithm = graph.convert(outputs, Element::Double) * logs_.scale + logs_.centre;
        const Symbol limited =
            graph.clamp(logarithm + logs_.correction, std::numeric_limits<double>::lowest(), logs_.ceiling);
        return graph.apply(Graph::Unary::Exponential, limited) - logs_.shift;
    }

    bool needsCalibration() const override { return true; }

    /// Scales the predictions so that they add up to the actual values.
    ScoredRows calibrated(ScoredRows heldOut) const override {
        const double factor = shortfall(heldOut);
        const Predictions scaled = (heldOut.predicted.array() + logs_.shift) * factor - logs_.shift;
        heldOut.predicted = bounded(scaled.cwiseMin(std::exp(logs_.ceiling) - logs_.shift));
        heldOut.objective = std::make_shared<LogError>(corrected(factor));
        return heldOut;
    }

    void save(io::Json& target) const override {
        QuantityObjective::save(target);
        target["shift"] = logs_.shift;
        target["log_centre"] = logs_.centre;
        target["log_scale"] = logs_.scale;
        target["log_ceiling"] = logs_.ceiling;
        target["log_correction"] = logs_.correction;
    }

    std::shared_ptr<const Objective> loadedFrom(const io::Json& target) const override {
        const LogScale logs{savedNumber(target, "shift"), savedNumber(target, "log_centre"),
                            savedNumber(target, "log_scale", 0), savedNumber(target, "log_ceiling"),
                            savedNumber(target, "log_correction")};
        io::require(logs.shift >= 0 && std::isfinite(std::exp(logs.ceiling)));
        return std::make_shared<LogError>(QuantityScale::load(target), logs);
    }

private:
    double predictionFrom(float output) const override {
        return std::exp(std::min(output * logs_.scale + logs_.centre + logs_.correction, logs_.ceiling)) - logs_.shift;
    }

    double actualFrom(float encoded) const override {
        return std::exp(encoded * logs_.scale + logs_.centre) - logs_.shift;
    }

    /// The sum of the shifted actual values over that of the shifted predictions.
    double shortfall(const ScoredRows& scored) const {
        long double actual = 0;
        long double predicted = 0;
        for (int index = 0; index < scored.size(); ++index) {
            const long double weight = scored.weight(index);
            actual += weight * (scored.actual[index] + logs_.shift);
            predicted += weight * (scored.predicted(index, 0) + logs_.shift);
        }
        return actual > 0 && predicted > 0 ? static_cast<double>(actual / predicted) : 1;
    }

    LogError corrected(double factor) const {
        LogScale logs = logs_;
        logs.correction += std::log(factor);
        return {own(), logs};
    }

    LogScale logs_;
};

} // namespace

std::shared_ptr<const Objective> logError() {
    return std::make_shared<LogError>(QuantityScale(), LogScale());
}

} // namespace tabscope
