#include "engine/objectives/quantity.h"
#include "engine/objectives/registry.h"

namespace tabscope {
namespace {

/// Regression on the standardised target: a model learns (actual - centre) / scale.
class SquaredError final : public QuantityObjective {
public:
    using QuantityObjective::QuantityObjective;

    std::optional<RegressionLoss> regressionLoss() const override { return RegressionLoss::Squared; }

    std::shared_ptr<const Objective> fittedTo(const TrainingTruth& truth) const override {
        return std::make_shared<SquaredError>(QuantityScale::of(truth.actual, truth.allowNegative));
    }

    float encode(double actual) const override {
        return static_cast<float>((static_cast<long double>(actual) - own().centre) / own().scale);
    }

    float loss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) const override {
        double sum = 0;
        for (int at = 0; at < outputs.rows; ++at) {
            const float weight = targets.weight(rows[at]);
            const float residual = outputs[0][at] - targets.values[rows[at]];
            sum += weight * residual * residual;
            gradient[0][at] = 2 * residual * (weight * scale);
        }
        return static_cast<float>(sum);
    }

    float curvature() const override { return 2; }

    double curveMetric(const Targets& /*targets*/, RowSpan /*rows*/, const Matrix& /*outputs*/,
                       double meanLoss) const override {
        return errorOf(meanLoss);
    }

    double ensembleValue(const Matrix& outputs, int row, float target) const override {
        return static_cast<double>(outputs(row, 0)) - target;
    }

    Symbol writeDecode(Symbol outputs) const override {
        return outputs.graph->convert(outputs, Element::Double) * own().scale + own().centre;
    }

    std::shared_ptr<const Objective> loadedFrom(const io::Json& target) const override {
        return std::make_shared<SquaredError>(QuantityScale::load(target));
    }

private:
    double predictionFrom(float output) const override { return output * own().scale + own().centre; }
    double actualFrom(float encoded) const override { return predictionFrom(encoded); }
};

} // namespace

std::shared_ptr<const Objective> squaredError(int classCount) {
    return classCount == 0 ? std::make_shared<SquaredError>(QuantityScale()) : nullptr;
}

} // namespace tabscope
