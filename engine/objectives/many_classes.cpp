#include "engine/kernels/elementwise.h"
#include "engine/kernels/simplex.h"
#include "engine/objectives/classifier.h"
#include "engine/objectives/registry.h"

#include <cmath>

namespace tabscope {
namespace {

/// Cross-entropy of a softmax over one logit for each class.
class ManyClasses final : public Classifier {
public:
    using Classifier::Classifier;

    int outputs() const override { return classCount(); }

    float loss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) const override {
        kernels::copy(outputs, gradient);
        kernels::simplex(kernels::softmaxAlpha, gradient);
        double sum = 0;
        for (int at = 0; at < outputs.rows; ++at) {
            const float weight = targets.weight(rows[at]);
            float& chance = gradient[static_cast<int>(targets.values[rows[at]])][at];
            // The softmax kernel clamps its input, which would hide a logit that is not a number.
            sum += std::isfinite(outputs[0][at]) ? -weight * std::log(std::max(chance, 1e-30F)) : outputs[0][at];
            chance -= 1;
            for (int label = 0; label < outputs.features; ++label) {
                gradient[label][at] *= weight * scale;
            }
        }
        return static_cast<float>(sum);
    }

    Vector constantOutputs(const Targets& targets, RowSpan rows) const override {
        const Eigen::VectorXd weights = classWeights(targets, rows);
        return (weights / weights.mean()).array().log().cast<float>();
    }

    double ensembleValue(const Matrix& outputs, int row, float target) const override {
        constexpr double largestExponent = 500;
        const double own = outputs(row, static_cast<int>(target));
        double sum = 0;
        for (const float logit : outputs.row(row)) {
            sum += std::exp(std::min(logit - own, largestExponent));
        }
        return 1 / sum;
    }

    Predictions decode(const Matrix& outputs) const override {
        Predictions values = outputs.cast<double>();
        for (int label = 0; label < std::ssize(logitShifts()); ++label) {
            values.col(label).array() += logitShifts()[label];
        }
        // Row by row, since vectorised and scalar exponentials differ, and a row must score the same in any batch.
        for (auto row : values.rowwise()) {
            const double highest = row.maxCoeff();
            double sum = 0;
            for (double& value : row) {
                value = std::exp(value - highest);
                sum += value;
            }
            row /= sum;
        }
        return values;
    }

    Symbol writeDecode(Symbol outputs) const override {
        Graph& graph = *outputs.graph;
        if (!balancedShares().empty()) {
            outputs = outputs + perFeature(graph, logitShifts().data(), classCount());
        }
        return graph.softmax(graph.convert(outputs, Element::Double));
    }

private:
    std::shared_ptr<const Objective> withBalance(ClassBalance balance) const override {
        return std::make_shared<ManyClasses>(classCount(), std::move(balance));
    }

    int likeliestClass(const Matrix& outputs, int row) const override {
        int likeliest = 0;
        outputs.row(row).maxCoeff(&likeliest);
        return likeliest;
    }
};

} // namespace

std::shared_ptr<const Objective> manyClasses(int classCount) {
    return classCount >= 2 ? std::make_shared<ManyClasses>(classCount, ClassBalance()) : nullptr;
}

} // namespace tabscope
