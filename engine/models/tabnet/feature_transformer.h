#pragma once

#include "engine/core/pieces.h"
#include "engine/models/tabnet/parts.h"

namespace tabscope::tabnet {

/// The matrices that all steps' transformers share. The first reads `inputs` features, the others `width`.
std::vector<Linear> sharedProjections(Parts& parts, const std::string& name, int count, int inputs, int width);

/// A chain of GLU layers: first those whose matrices the steps share, then the step's own.
/// Each has its own ghost batch norm, and all but the first are residual.
class FeatureTransformer {
public:
    struct Activations {
        struct Layer {
            Buffer projected;
            Buffer output;
            kernels::Dropout dropout;
        };
        std::vector<Layer> layers;

        ConstBlock output(int rows) const { return layers.back().output.first(rows); }
    };

    FeatureTransformer(Parts& parts, const std::string& name, const std::vector<Linear>& shared, int own, int inputs,
                       int width);

    /// Leaves the other outputs undefined, and saves their share of the last layer. Their gradient must be 0.
    void computeOnly(Range outputs) { layers_.back().units = outputs; }

    Activations activations(int rows) const;
    /// Activations for each row, and multiply-adds for each row of a forward pass.
    double storedFeatures() const { return 3.0 * width_ * static_cast<double>(layers_.size()); }
    double products() const;

    /// input: `inputs` x rows. Returns width x rows, which lies in `saved`.
    ConstBlock forward(Pass& pass, ConstBlock input, Activations& saved) const;
    Symbol write(const Pass& pass, Symbol input) const;
    /// Uses up `upstream`. `scratch` is 2 · width x rows.
    void backward(const Pass& pass, ConstBlock input, const Activations& saved, Block upstream, Block scratch,
                  Block inputGradient, Write write) const;

private:
    struct GluLayer {
        Linear projection;
        BatchNorm norm;
        Range units; ///< Those that are computed.
    };

    /// Calls `work` on the runs of the projection's outputs that feed the layer's units: their values and gates.
    void forEachRun(const GluLayer& layer, FunctionRef<void(int first, int count)> work) const;

    int width_;
    std::vector<GluLayer> layers_;
};

} // namespace tabscope::tabnet
