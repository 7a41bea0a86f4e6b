#include "engine/models/tabnet/network.h"

#include "engine/kernels/elementwise.h"
#include "engine/models/tabnet/inference.h"
#include "engine/models/tabnet/training_step.h"
#include "engine/nn/matrix_view.h"

namespace tabscope::tabnet {
namespace {

/// The published rate suits inputs that hardly change. It lags far behind learned curves and decaying embeddings.
float inputMomentumOf(const Options& options) {
    const bool encodingsDrift = options.integer("knots") > 0 || options.real("weight_decay") > 0;
    return encodingsDrift ? options.real("momentum") : 0.01F;
}

} // namespace

Network::Network(const Options& options, const InputSchema& schema, bool planned)
    : settings_{options.integer("virtual_batch_size"),
                options.real("momentum"),
                inputMomentumOf(options),
                options.real("dropout"),
                options.real("lambda_sparse"),
                options.real("weight_scale"),
                options.real("column_dropout")},
      encoding_(parts_.layout(), schema, options.integer("encoding_width"), options.integer("knots")),
      encoder_(parts_, options, schema.columns, encoding_.features(), planned) {
    if (options.isOn("input_norm")) {
        inputNorm_.emplace(parts_.layout(), "encoder.input_norm", encoding_.features());
    }
    if (planned) {
        plan_.emplace(parts_.layout(), schema, encoder_.steps());
    }
}

Weights Network::initialWeights(const Batch& sample) const {
    Weights weights = layout().zeros();
    Random random = sample.random;
    encoding_.initialise(weights, random);
    parts_.initialise(weights, settings_.weightScale, random);
    if (inputNorm_) {
        inputNorm_->initialise(weights, 1);
    }
    return weights;
}

std::unique_ptr<Workspace> Network::workspace(int batchRows) const {
    return makeTrainingStep(*this, batchRows);
}

std::unique_ptr<Predictor> Network::predictor(const Weights& weights) const {
    return makePredictor(*this, weights);
}

double Network::workspaceBytes(int batchRows) const {
    return trainingStepBytes(*this, batchRows);
}

double Network::operationsPerRow() const {
    // Three products of two operations each; the element-wise work is worth some 50 for each stored activation.
    return 6 * encoder_.products() + 50 * encoder_.storedFeatures();
}

void Network::markVisible(const Batch& /*batch*/, Block visible) const {
    kernels::fill(visible, 1);
}

void Network::dropColumns(Random random, Block visible) const {
    for (int row = 0; row < visible.rows && settings_.columnDropout > 0; ++row) {
        const float hiddenShare = random.uniform(0, 2 * settings_.columnDropout);
        for (int column = 0; column < visible.features; ++column) {
            // Not a branch, which would be mispredicted for every other cell.
            visible[column][row] *= static_cast<float>(random.uniform() >= hiddenShare);
        }
    }
}

void Network::encode(const float* parameters, const float* knots, const Batch& batch, ConstBlock visible,
                     Block features) const {
    encoding_.forward(parameters, knots, batch.inputs, batch.rows, features);
    clearHidden(visible, features);
}

void Network::clearHidden(ConstBlock visible, Block features) const {
    for (int feature = 0; feature < features.features && hidesCells(); ++feature) {
        asWritableMatrix(features).col(feature).array() *= asMatrix(visible).col(feature / encoding_.width()).array();
    }
}

} // namespace tabscope::tabnet
