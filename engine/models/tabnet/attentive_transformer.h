#pragma once

#include "engine/models/tabnet/parts.h"

namespace tabscope::tabnet {

/// Chooses the columns that one decision step may look at.
class AttentiveTransformer {
public:
    struct Activations {
        Activations(int columns, int rows) : projected(columns, rows), mask(columns, rows) {}

        Buffer projected;
        Buffer mask;
    };

    AttentiveTransformer(Parts& parts, const std::string& name, int attentionWidth, int columns, float alpha,
                         float initialScale);

    /// attention: n_a x rows. prior and the returned mask: columns x rows. Each row's mask sums to 1.
    ConstBlock forward(const Pass& pass, ConstBlock attention, ConstBlock prior, Activations& saved) const;
    Symbol write(const Pass& pass, Symbol attention, Symbol prior) const;
    /// Uses up `maskGradient`, adds to `priorGradient` and assigns `attentionGradient`.
    void backward(const Pass& pass, ConstBlock attention, ConstBlock prior, const Activations& saved,
                  Block maskGradient, Block priorGradient, Block attentionGradient) const;

private:
    Linear projection_;
    BatchNorm norm_;
    float alpha_;
};

} // namespace tabscope::tabnet
