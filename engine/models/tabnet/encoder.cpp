#include "engine/models/tabnet/encoder.h"

#include "engine/kernels/attention.h"
#include "engine/kernels/elementwise.h"
#include "engine/kernels/simplex.h"
#include "engine/nn/matrix_view.h"

namespace tabscope::tabnet {
namespace {

int ownLayers(const Options& options) {
    if (options.integer("n_shared") + options.integer("n_independent") == 0) {
        throw UsageError(Message::tr("TabNet needs at least one layer: raise n_shared or n_independent above 0."));
    }
    return options.integer("n_independent");
}

} // namespace

Encoder::Encoder(Parts& parts, const Options& options, int columns, int features, bool planned)
    : planned_(planned),
      columns_(columns),
      features_(features),
      decisionWidth_(options.integer("n_d")),
      attentionWidth_(options.integer("n_a")),
      gamma_(options.real("gamma")),
      shared_(
          sharedProjections(parts, "encoder", options.integer("n_shared"), features, decisionWidth_ + attentionWidth_)),
      start_(parts, "encoder.transformer.0", shared_, ownLayers(options), features, decisionWidth_ + attentionWidth_) {
    const float alpha = options.choice("mask_type") == "sparsemax" ? kernels::sparsemaxAlpha : kernels::entmaxAlpha;
    for (int step = 1; step <= options.integer("n_steps"); ++step) {
        const std::string number = std::to_string(step);
        steps_.push_back({AttentiveTransformer(parts, "encoder.attention." + number, attentionWidth_, columns, alpha,
                                               options.real("attention_scale")),
                          FeatureTransformer(parts, "encoder.transformer." + number, shared_, ownLayers(options),
                                             features, decisionWidth_ + attentionWidth_)});
    }
    // Nothing is decided before the first step, and nothing is attended to after the last.
    start_.computeOnly({decisionWidth_, attentionWidth_});
    steps_.back().transformer.computeOnly({0, decisionWidth_});
}

Encoder::Activations Encoder::activations(int rows, bool training) const {
    Activations saved{start_.activations(rows)};
    for (int step = 0; step < (training ? steps() : 1); ++step) {
        saved.steps.push_back(
            {{columns_, rows, planned_}, Buffer(features_, rows), Buffer(columns_, rows), start_.activations(rows)});
    }
    if (planned_) {
        saved.open = Buffer(steps() * columns_, rows);
        saved.firstFeatures = Buffer(features_, rows);
    }
    return saved;
}

Encoder::Gradients Encoder::gradients(int rows) const {
    const int width = decisionWidth_ + attentionWidth_;
    return {Buffer(features_, rows), Buffer(width, rows),    Buffer(2 * width, rows),
            Buffer(features_, rows), Buffer(columns_, rows), Buffer(columns_, rows)};
}

double Encoder::storedFeatures() const {
    return (steps() + 2) * (start_.storedFeatures() + features_ + 3.0 * columns_);
}

double Encoder::products() const {
    double count = start_.products();
    for (const DecisionStep& step : steps_) {
        count += step.transformer.products() + 1.0 * attentionWidth_ * columns_;
    }
    return count;
}

ConstBlock Encoder::openColumns(const Activations& saved, int step, int rows) const {
    return planned_ ? saved.open.first(rows).slice(step * columns_, columns_) : ConstBlock();
}

void Encoder::keepOpenFeatures(ConstBlock open, ConstBlock features, Block kept) const {
    const int width = features_ / columns_;
    for (int feature = 0; feature < features_; ++feature) {
        asWritableMatrix(kept).col(feature) =
            asMatrix(features).col(feature).cwiseProduct(asMatrix(open).col(feature / width));
    }
}

void Encoder::forward(Pass& pass, ConstBlock features, ConstBlock prior, Activations& saved, StepVisitor visit) const {
    ConstBlock firstFeatures = features;
    if (planned_) {
        keepOpenFeatures(openColumns(saved, 0, pass.rows), features, saved.firstFeatures.first(pass.rows));
        firstFeatures = saved.firstFeatures.first(pass.rows);
    }
    ConstBlock transformed = start_.forward(pass, firstFeatures, saved.start);
    for (int step = 0; step < steps(); ++step) {
        Step& own = saved.steps[step % saved.steps.size()];
        const ConstBlock attention = transformed.slice(decisionWidth_, attentionWidth_);
        const ConstBlock mask =
            steps_[step].attention.forward(pass, attention, prior, openColumns(saved, step, pass.rows), own.attention);
        kernels::applyMask({features, mask, prior, gamma_}, own.masked.first(pass.rows),
                           own.nextPrior.first(pass.rows));
        prior = own.nextPrior.first(pass.rows);
        transformed = steps_[step].transformer.forward(pass, own.masked.first(pass.rows), own.transformer);
        visit(step, mask, transformed.slice(0, decisionWidth_));
    }
}

std::vector<NetworkGraph::Step> Encoder::write(const Pass& pass, Symbol features, std::span<const Symbol> open) const {
    Graph& graph = *features.graph;
    const Symbol byColumn = graph.reshape(features, {columns_, features_ / columns_, Graph::rows});
    const auto masked = [&](Symbol mask) {
        return graph.reshape(byColumn * graph.reshape(mask, {columns_, 1, Graph::rows}), {features_, Graph::rows});
    };
    std::vector<NetworkGraph::Step> written;
    Symbol prior = graph.scalar(1, Element::Float);
    Symbol transformed = start_.write(pass, planned_ ? masked(open.front()) : features);
    for (const DecisionStep& step : steps_) {
        if (!written.empty()) {
            prior = prior * (gamma_ - written.back().mask);
        }
        const Symbol attention = graph.slice(transformed, 0, decisionWidth_, attentionWidth_);
        const Symbol mask = step.attention.write(pass, attention, prior, planned_ ? &open[written.size()] : nullptr);
        transformed = step.transformer.write(pass, masked(mask));
        written.push_back({mask, relu(graph.slice(transformed, 0, 0, decisionWidth_))});
    }
    return written;
}

float Encoder::backward(const Pass& pass, ConstBlock features, ConstBlock prior, const Activations& saved,
                        FunctionRef<ConstBlock(int step)> decisionGradient, float entropyWeight,
                        Gradients& gradients) const {
    const int rows = pass.rows;
    const Block ofFeatures = gradients.features.first(rows);
    const Block ofTransformed = gradients.transformed.first(rows);
    const Block ofDecision = ofTransformed.slice(0, decisionWidth_);
    const Block ofAttention = ofTransformed.slice(decisionWidth_, attentionWidth_);
    const Block ofMasked = gradients.masked.first(rows);
    const Block ofMask = gradients.mask.first(rows);
    const Block ofPrior = gradients.prior.first(rows);
    const Block scratch = gradients.projected.first(rows);
    kernels::fill(ofFeatures, 0);
    kernels::fill(ofAttention, 0);
    kernels::fill(ofPrior, 0);

    float entropy = 0;
    for (int step = steps() - 1; step >= 0; --step) {
        const Step& own = saved.steps[step];
        const ConstBlock ownPrior = step == 0 ? prior : saved.steps[step - 1].nextPrior.first(rows);
        const ConstBlock earlier = (step == 0 ? saved.start : saved.steps[step - 1].transformer).output(rows);
        kernels::reluBackward(own.transformer.output(rows).slice(0, decisionWidth_), decisionGradient(step),
                              ofDecision);
        steps_[step].transformer.backward(pass, own.masked.first(rows), own.transformer, ofTransformed, scratch,
                                          ofMasked, Write::Assign);
        entropy += kernels::applyMaskBackward({features, own.attention.mask.first(rows), ownPrior, gamma_},
                                              entropyWeight, {ofMasked, ofFeatures, ofPrior, ofMask});
        steps_[step].attention.backward(pass, earlier.slice(decisionWidth_, attentionWidth_), ownPrior, own.attention,
                                        ofMask, ofPrior, ofAttention);
    }
    kernels::fill(ofDecision, 0);
    if (planned_) {
        start_.backward(pass, saved.firstFeatures.first(rows), saved.start, ofTransformed, scratch, ofMasked,
                        Write::Assign);
        keepOpenFeatures(openColumns(saved, 0, rows), ofMasked, ofMasked);
        kernels::addBlock(ofMasked, 1, ofFeatures);
    } else {
        start_.backward(pass, features, saved.start, ofTransformed, scratch, ofFeatures, Write::Add);
    }
    return entropy;
}

} // namespace tabscope::tabnet
