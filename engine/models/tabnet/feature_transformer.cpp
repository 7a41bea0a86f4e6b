#include "engine/models/tabnet/feature_transformer.h"

#include <cmath>
#include <utility>

namespace tabscope::tabnet {

std::vector<Linear> sharedProjections(Parts& parts, const std::string& name, int count, int inputs, int width) {
    std::vector<Linear> projections;
    projections.reserve(count);
    for (int layer = 0; layer < count; ++layer) {
        projections.push_back(parts.linear(name + ".shared." + std::to_string(layer) + ".fc",
                                           layer == 0 ? inputs : width, 2 * width, Parts::Use::Glu));
    }
    return projections;
}

FeatureTransformer::FeatureTransformer(Parts& parts, const std::string& name, const std::vector<Linear>& shared,
                                       int own, int inputs, int width)
    : width_(width) {
    for (const Linear& projection : shared) {
        layers_.push_back({projection,
                           parts.ghostNorm(name + ".shared." + std::to_string(layers_.size()) + ".norm", 2 * width),
                           {0, width}});
    }
    for (int layer = 0; layer < own; ++layer) {
        const std::string prefix = name + ".own." + std::to_string(layer);
        layers_.push_back({parts.linear(prefix + ".fc", layers_.empty() ? inputs : width, 2 * width, Parts::Use::Glu),
                           parts.ghostNorm(prefix + ".norm", 2 * width),
                           {0, width}});
    }
}

FeatureTransformer::Activations FeatureTransformer::activations(int rows) const {
    Activations saved;
    while (saved.layers.size() < layers_.size()) {
        saved.layers.push_back({Buffer(2 * width_, rows), Buffer(width_, rows)});
    }
    return saved;
}

double FeatureTransformer::products() const {
    double count = 0;
    for (const GluLayer& layer : layers_) {
        count += 2.0 * layer.units.count * layer.projection.inputs();
    }
    return count;
}

void FeatureTransformer::forEachRun(const GluLayer& layer, FunctionRef<void(int first, int count)> work) const {
    if (layer.units.count == width_) {
        work(0, 2 * width_);
        return;
    }
    work(layer.units.first, layer.units.count);
    work(width_ + layer.units.first, layer.units.count);
}

ConstBlock FeatureTransformer::forward(Pass& pass, ConstBlock input, Activations& saved) const {
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        const GluLayer& layer = layers_[index];
        Activations::Layer& own = saved.layers[index];
        const Block projected = own.projected.first(pass.rows);
        const Block output = own.output.first(pass.rows);
        own.dropout = pass.dropout->draw(pass.random);
        forEachRun(layer, [&](int first, int count) {
            layer.projection.slice(first, count).forward(pass, input, projected.slice(first, count));
            layer.norm.slice(first, count).forward(pass, projected.slice(first, count));
        });
        const auto [firstUnit, units] = layer.units;
        const bool isResidual = index > 0;
        kernels::glu({projected, layer.norm.affine(pass), own.dropout, isResidual, firstUnit},
                     isResidual ? input.slice(firstUnit, units) : ConstBlock(), output.slice(firstUnit, units));
        input = output;
    }
    return input;
}

Symbol FeatureTransformer::write(const Pass& pass, Symbol input) const {
    Graph& graph = *input.graph;
    for (const GluLayer& layer : layers_) {
        const Symbol projected = layer.norm.write(pass, layer.projection.write(pass, input));
        const Symbol gate = graph.apply(Graph::Unary::Logistic, graph.slice(projected, 0, width_, width_));
        const Symbol gated = graph.slice(projected, 0, 0, width_) * gate;
        input = &layer == &layers_.front() ? gated : (input + gated) * std::sqrt(0.5);
    }
    return input;
}

void FeatureTransformer::backward(const Pass& pass, ConstBlock input, const Activations& saved, Block upstream,
                                  Block scratch, Block inputGradient, Write write) const {
    for (std::size_t index = layers_.size(); index-- > 0;) {
        const GluLayer& layer = layers_[index];
        const Activations::Layer& own = saved.layers[index];
        const auto [firstUnit, units] = layer.units;
        const bool isResidual = index > 0;
        kernels::gluBackward(
            {own.projected.first(pass.rows), layer.norm.affine(pass), own.dropout, isResidual, firstUnit},
            layer.norm.gradient(pass), upstream.slice(firstUnit, units), scratch);
        const ConstBlock ownInput = isResidual ? saved.layers[index - 1].output.first(pass.rows) : input;
        Write next = isResidual ? Write::Add : write;
        forEachRun(layer, [&](int first, int count) {
            layer.projection.slice(first, count)
                .backward(pass, ownInput, scratch.slice(first, count), isResidual ? upstream : inputGradient,
                          std::exchange(next, Write::Add));
        });
    }
}

} // namespace tabscope::tabnet
