#include "engine/models/tabnet/attentive_transformer.h"

#include "engine/kernels/attention.h"
#include "engine/kernels/simplex.h"
#include "engine/nn/simplex_graph.h"

namespace tabscope::tabnet {

AttentiveTransformer::AttentiveTransformer(Parts& parts, const std::string& name, int attentionWidth, int columns,
                                           float alpha, float initialScale)
    : projection_(parts.linear(name + ".fc", attentionWidth, columns, Parts::Use::Attention)),
      norm_(parts.ghostNorm(name + ".norm", columns, initialScale)),
      alpha_(alpha) {}

ConstBlock AttentiveTransformer::forward(const Pass& pass, ConstBlock attention, ConstBlock prior,
                                         Activations& saved) const {
    const Block projected = saved.projected.first(pass.rows);
    const Block mask = saved.mask.first(pass.rows);
    projection_.forward(pass, attention, projected);
    kernels::priorScores(projected, norm_.forward(pass, projected), prior, mask);
    kernels::simplex(alpha_, mask);
    return mask;
}

Symbol AttentiveTransformer::write(const Pass& pass, Symbol attention, Symbol prior) const {
    const Symbol scores = norm_.write(pass, projection_.write(pass, attention)) * prior;
    return (alpha_ == kernels::sparsemaxAlpha ? writeSparsemax : writeEntmax15)(scores, projection_.outputs());
}

void AttentiveTransformer::backward(const Pass& pass, ConstBlock attention, ConstBlock prior, const Activations& saved,
                                    Block maskGradient, Block priorGradient, Block attentionGradient) const {
    const ConstBlock projected = saved.projected.first(pass.rows);
    kernels::simplexBackward(alpha_, saved.mask.first(pass.rows), maskGradient);
    kernels::priorScoresBackward(projected, norm_.affine(pass), prior, maskGradient, priorGradient);
    kernels::normBackward(projected, norm_.affine(pass), norm_.gradient(pass), maskGradient);
    projection_.backward(pass, attention, maskGradient, attentionGradient, Write::Assign);
}

} // namespace tabscope::tabnet
