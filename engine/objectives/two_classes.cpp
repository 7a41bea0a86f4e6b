#include "engine/objectives/classifier.h"
#include "engine/objectives/registry.h"

#include <cmath>

namespace tabscope {
namespace {

/// Cross-entropy of one logit: that of the second class, which is the positive one.
class TwoClasses final : public Classifier {
public:
    explicit TwoClasses(ClassBalance balance = {}) : Classifier(2, std::move(balance)) {}

    int outputs() const override { return 1; }

    float loss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) const override {
        double sum = 0;
        for (int at = 0; at < outputs.rows; ++at) {
            const float target = targets.values[rows[at]];
            const float weight = targets.weight(rows[at]);
            const float logit = outputs[0][at];
            const float odds = std::exp(-std::abs(logit));
            const float probability = (logit > 0 ? 1 : odds) / (1 + odds);
            sum += weight * (std::max(logit, 0.0F) - target * logit + std::log(1 + odds));
            gradient[0][at] = (probability - target) * (weight * scale);
        }
        return static_cast<float>(sum);
    }

    Vector constantOutputs(const Targets& targets, RowSpan rows) const override {
        const Eigen::VectorXd weights = classWeights(targets, rows);
        return Vector::Constant(1, static_cast<float>(std::log(weights(1) / weights(0))));
    }

    double ensembleValue(const Matrix& outputs, int row, float target) const override {
        const double logit = outputs(row, 0);
        return 1 / (1 + std::exp(target > 0 ? -logit : logit));
    }

    Predictions decode(const Matrix& outputs) const override {
        // Each is computed on its own: one minus the other would round a tiny probability to 0.
        Predictions probabilities(outputs.rows(), 2);
        for (int row = 0; row < outputs.rows(); ++row) {
            const double logit = outputs(row, 0) + shift();
            probabilities(row, 0) = 1 / (1 + std::exp(logit));
            probabilities(row, 1) = 1 / (1 + std::exp(-logit));
        }
        return probabilities;
    }

    Symbol writeDecode(Symbol outputs) const override {
        Graph& graph = *outputs.graph;
        const Symbol logits = balancedShares().empty() ? outputs : outputs + shift();
        return graph.softmax(graph.convert(graph.join({outputs * 0, logits}, 0), Element::Double));
    }

private:
    float shift() const { return logitShifts().empty() ? 0 : logitShifts()[1] - logitShifts()[0]; }

    std::shared_ptr<const Objective> withBalance(ClassBalance balance) const override {
        return std::make_shared<TwoClasses>(std::move(balance));
    }

    int likeliestClass(const Matrix& outputs, int row) const override { return outputs(row, 0) > 0 ? 1 : 0; }
};

} // namespace

std::shared_ptr<const Objective> twoClasses(int classCount) {
    return classCount == 2 ? std::make_shared<TwoClasses>() : nullptr;
}

} // namespace tabscope
