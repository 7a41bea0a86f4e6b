#pragma once

#include "engine/models/tabnet/parts.h"

namespace tabscope::tabnet {

/// Chooses the columns that one decision step may look at.
class AttentiveTransformer {
public:
    struct Activations {
        Activations(int columns, int rows, bool planned)
            : projected(columns, rows),
              mask(columns, rows),
              chosen(planned ? columns : 0, rows),
              evenShare(planned ? rows : 0) {}

        Buffer projected;
        Buffer mask;
        // Under a plan only.
        Buffer chosen; ///< The mask before each open column gets its even share.
        std::vector<float> evenShare;
    };

    AttentiveTransformer(Parts& parts, const std::string& name, int attentionWidth, int columns, float alpha,
                         float initialScale);

    /// attention: n_a x rows. prior and the returned mask: columns x rows. Each row's mask sums to 1.
    /// If `open` (columns x rows) is not empty, the mask is above 0 exactly where that is 1.
    ConstBlock forward(const Pass& pass, ConstBlock attention, ConstBlock prior, ConstBlock open,
                       Activations& saved) const;
    Symbol write(const Pass& pass, Symbol attention, Symbol prior, const Symbol* open) const;
    /// Uses up `maskGradient`, adds to `priorGradient` and assigns `attentionGradient`.
    void backward(const Pass& pass, ConstBlock attention, ConstBlock prior, const Activations& saved,
                  Block maskGradient, Block priorGradient, Block attentionGradient) const;

private:
    Linear projection_;
    BatchNorm norm_;
    float alpha_;
};

} // namespace tabscope::tabnet
