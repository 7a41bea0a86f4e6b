#include "engine/models/tabnet/attentive_transformer.h"

#include "engine/kernels/attention.h"
#include "engine/kernels/elementwise.h"
#include "engine/kernels/simplex.h"
#include "engine/nn/matrix_view.h"
#include "engine/nn/simplex_graph.h"

namespace tabscope::tabnet {
namespace {

/// Under a plan, this part of a mask is spread evenly over the open columns. They all steer the attention or the
/// plan's branches, so none of them may look unread.
constexpr float evenPart = 0.1F;
constexpr float closedScore = -1e9F;

void closeColumns(ConstBlock open, Block scores) {
    const auto isOpen = asMatrix(open).array();
    asWritableMatrix(scores).array() = isOpen * asMatrix(scores).array() + (1 - isOpen) * closedScore;
}

/// `scratch` has an entry for each row.
void addEvenShares(ConstBlock chosen, ConstBlock open, std::span<float> scratch, Block mask) {
    Eigen::Map<Eigen::ArrayXf> share(scratch.data(), open.rows);
    share.setZero();
    for (int column = 0; column < open.features; ++column) {
        share += asMatrix(open).col(column).array();
    }
    share = evenPart / share;
    asWritableMatrix(mask).array() =
        (1 - evenPart) * asMatrix(chosen).array() + asMatrix(open).array().colwise() * share;
}

} // namespace

AttentiveTransformer::AttentiveTransformer(Parts& parts, const std::string& name, int attentionWidth, int columns,
                                           float alpha, float initialScale)
    : projection_(parts.linear(name + ".fc", attentionWidth, columns, Parts::Use::Attention)),
      norm_(parts.ghostNorm(name + ".norm", columns, initialScale)),
      alpha_(alpha) {}

ConstBlock AttentiveTransformer::forward(const Pass& pass, ConstBlock attention, ConstBlock prior, ConstBlock open,
                                         Activations& saved) const {
    const Block projected = saved.projected.first(pass.rows);
    const Block mask = saved.mask.first(pass.rows);
    projection_.forward(pass, attention, projected);
    if (open.empty()) {
        kernels::priorScores(projected, norm_.forward(pass, projected), prior, mask);
        kernels::simplex(alpha_, mask);
        return mask;
    }
    const Block chosen = saved.chosen.first(pass.rows);
    kernels::priorScores(projected, norm_.forward(pass, projected), prior, chosen);
    closeColumns(open, chosen);
    kernels::simplex(alpha_, chosen);
    addEvenShares(chosen, open, saved.evenShare, mask);
    return mask;
}

Symbol AttentiveTransformer::write(const Pass& pass, Symbol attention, Symbol prior, const Symbol* open) const {
    const auto writeSimplex = alpha_ == kernels::sparsemaxAlpha ? writeSparsemax : writeEntmax15;
    const Symbol scores = norm_.write(pass, projection_.write(pass, attention)) * prior;
    if (open == nullptr) {
        return writeSimplex(scores, projection_.outputs());
    }
    const Symbol chosen = writeSimplex(*open * scores + (1 - *open) * closedScore, projection_.outputs());
    const Symbol even = *open / open->graph->sum(*open, 0);
    return chosen * *open * (1 - evenPart) + even * evenPart;
}

void AttentiveTransformer::backward(const Pass& pass, ConstBlock attention, ConstBlock prior, const Activations& saved,
                                    Block maskGradient, Block priorGradient, Block attentionGradient) const {
    const ConstBlock projected = saved.projected.first(pass.rows);
    const bool planned = !saved.evenShare.empty();
    if (planned) {
        kernels::scale(maskGradient, 1 - evenPart);
    }
    kernels::simplexBackward(alpha_, (planned ? saved.chosen : saved.mask).first(pass.rows), maskGradient);
    kernels::priorScoresBackward(projected, norm_.affine(pass), prior, maskGradient, priorGradient);
    kernels::normBackward(projected, norm_.affine(pass), norm_.gradient(pass), maskGradient);
    projection_.backward(pass, attention, maskGradient, attentionGradient, Write::Assign);
}

} // namespace tabscope::tabnet
