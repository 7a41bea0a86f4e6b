#include "engine/core/archive.h"
#include "engine/objectives/quantity.h"
#include "engine/objectives/registry.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// Regression on the median. The target is standardised by its middle values, which outliers cannot move.
class AbsoluteError final : public QuantityObjective {
public:
    AbsoluteError(const QuantityScale& own, double middle, double spread)
        : QuantityObjective(own), middle_(middle), spread_(spread) {}

    std::optional<RegressionLoss> regressionLoss() const override { return RegressionLoss::Absolute; }

    std::shared_ptr<const Objective> fittedTo(const TrainingTruth& truth) const override {
        std::vector<double> sorted(truth.actual.begin(), truth.actual.end());
        std::ranges::sort(sorted);
        const std::size_t tail = sorted.size() / 10;
        const auto inner = std::span(sorted).subspan(tail, sorted.size() - 2 * tail);
        const QuantityScale all = QuantityScale::of(truth.actual, truth.allowNegative);
        const QuantityScale trimmed = QuantityScale::of(inner, true);
        return std::make_shared<AbsoluteError>(all, trimmed.centre,
                                               inner.front() < inner.back() ? trimmed.scale : all.scale);
    }

    /// How far away an outlier is makes no difference to a median.
    float encode(double actual) const override {
        return static_cast<float>(
            std::clamp<long double>((static_cast<long double>(actual) - middle_) / spread_, -farthest, farthest));
    }

    float loss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) const override {
        double sum = 0;
        for (int at = 0; at < outputs.rows; ++at) {
            const float weight = targets.weight(rows[at]);
            const float residual = outputs[0][at] - targets.values[rows[at]];
            const float size = smoothSize(residual);
            sum += weight * (size - corner);
            gradient[0][at] = residual / size * (weight * scale);
        }
        return static_cast<float>(sum);
    }

    float curvature() const override { return 1; }

    /// The weighted median, where the loss's slope changes its sign.
    Vector constantOutputs(const Targets& targets, RowSpan rows) const override {
        constexpr int halvings = 26;
        float guess = 0;
        float step = farthest;
        for (int halving = 0; halving < halvings; ++halving) {
            double slope = 0;
            for (const int row : rows) {
                slope += targets.weight(row) * (guess - targets.values[row]) / smoothSize(guess - targets.values[row]);
            }
            step /= 2;
            guess += slope > 0 ? -step : step;
        }
        return Vector::Constant(1, guess);
    }

    double lossOfEnsembleValue(double value) const override { return std::abs(value); }

    Symbol writeDecode(Symbol outputs) const override {
        return outputs.graph->convert(outputs, Element::Double) * spread_ + middle_;
    }

    void save(io::Json& target) const override {
        QuantityObjective::save(target);
        target["middle"] = middle_;
        target["spread"] = spread_;
    }

    std::shared_ptr<const Objective> loadedFrom(const io::Json& target) const override {
        return std::make_shared<AbsoluteError>(QuantityScale::load(target), savedNumber(target, "middle"),
                                               savedNumber(target, "spread", 0));
    }

private:
    static constexpr float farthest = 1000;
    /// The loss is rounded off within this distance of 0, because the linear model's solver needs a smooth one.
    static constexpr float corner = 0.01F;

    static float smoothSize(float residual) { return std::sqrt(residual * residual + corner * corner); }
    double predictionFrom(float output) const override { return output * spread_ + middle_; }
    double actualFrom(float encoded) const override { return predictionFrom(encoded); }

    double middle_;
    double spread_;
};

} // namespace

std::shared_ptr<const Objective> absoluteError() {
    return std::make_shared<AbsoluteError>(QuantityScale(), 0, 1);
}

} // namespace tabscope
