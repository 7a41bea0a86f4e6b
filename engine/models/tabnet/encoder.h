#pragma once

#include "engine/core/function_ref.h"
#include "engine/core/options.h"
#include "engine/models/network_graph.h"
#include "engine/models/tabnet/attentive_transformer.h"
#include "engine/models/tabnet/feature_transformer.h"

namespace tabscope::tabnet {

/// TabNet's decision steps. Each chooses columns, transforms them, and splits the result into a decision and the
/// attention from which the next step chooses.
class Encoder {
public:
    struct Step {
        AttentiveTransformer::Activations attention;
        Buffer masked;
        Buffer nextPrior;
        FeatureTransformer::Activations transformer;
    };

    struct Activations {
        FeatureTransformer::Activations start;
        /// One for each step in training. Inference reuses a single one, which stays in cache.
        std::vector<Step> steps;
        // Under a plan only.
        Buffer open;          ///< (steps * columns) x rows. The caller fills it before `forward`.
        Buffer firstFeatures; ///< The features of the columns that are open to the first step, and 0 for the others.
    };

    struct Gradients {
        Buffer features; ///< The result of `backward`.
        Buffer transformed;
        Buffer projected;
        Buffer masked;
        Buffer mask;
        Buffer prior;
    };

    /// Gets a step's number from 0, its mask, and its decision before the ReLU.
    using StepVisitor = FunctionRef<void(int step, ConstBlock mask, ConstBlock decision)>;

    Encoder(Parts& parts, const Options& options, int columns, int features, bool planned);

    int steps() const { return static_cast<int>(steps_.size()); }
    int columns() const { return columns_; }
    Activations activations(int rows, bool training) const;
    Gradients gradients(int rows) const;
    double storedFeatures() const;
    double products() const;

    /// features: encoding dimensions x rows. prior: columns x rows, 1 where a column may be used.
    void forward(Pass& pass, ConstBlock features, ConstBlock prior, Activations& saved, StepVisitor visit) const;
    /// The same as a graph, with a prior of 1. Under a plan, `open` has the open columns of each step.
    std::vector<NetworkGraph::Step> write(const Pass& pass, Symbol features, std::span<const Symbol> open) const;
    /// `decisionGradient(step)` is that of the step's decision after the ReLU. The loss includes `entropyWeight`
    /// times the masks' entropy, summed over rows and steps, which is returned.
    float backward(const Pass& pass, ConstBlock features, ConstBlock prior, const Activations& saved,
                   FunctionRef<ConstBlock(int step)> decisionGradient, float entropyWeight, Gradients& gradients) const;

private:
    struct DecisionStep {
        AttentiveTransformer attention;
        FeatureTransformer transformer;
    };

    ConstBlock openColumns(const Activations& saved, int step, int rows) const;
    void keepOpenFeatures(ConstBlock open, ConstBlock features, Block kept) const;

    bool planned_;
    int columns_;
    int features_;
    int decisionWidth_;
    int attentionWidth_;
    float gamma_;
    std::vector<Linear> shared_;
    FeatureTransformer start_;
    std::vector<DecisionStep> steps_;
};

} // namespace tabscope::tabnet
