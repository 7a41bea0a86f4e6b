#include "engine/models/tabnet/inference.h"

#include "engine/core/pieces.h"
#include "engine/kernels/denormals.h"
#include "engine/models/tabnet/network.h"
#include "engine/nn/matrix_view.h"

namespace tabscope::tabnet {
namespace {

/// One panel of the product kernel: a layer's activations then stay in the first-level cache.
constexpr int runRows = 64;

class TabNetPredictor final : public Predictor {
public:
    TabNetPredictor(const Network& network, const Weights& weights)
        : network_(network),
          parameters_(weights.parameters),
          affine_(weights.statistics.size()),
          knots_(network.encoding().emptyKnots()),
          noDropout_(0, runRows) {
        network.encoding().computeKnots(parameters_.data(), knots_);
        network.parts().fold(weights, affine_.data());
        if (network.inputNorm()) {
            network.inputNorm()->fold(parameters_.data(), weights.statistics.data(), affine_.data());
        }
    }

    Matrix outputs(const Inputs& inputs, RowSpan rows) const override {
        Matrix result(rows.size(), network_.outputs());
        run(inputs, rows, &result, nullptr);
        return result;
    }

    void writeGraph(NetworkGraph& graph) const override {
        std::vector<float> affine = affine_;
        const Pass pass{.parameters = parameters_.data(), .affine = affine.data()};
        Symbol features = network_.encoding().write(pass.parameters, knots_.data(), graph.positions, graph.values);
        if (network_.inputNorm()) {
            features = network_.inputNorm()->write(pass, features);
        }
        graph.steps = network_.encoder().write(pass, features);
        network_.writeHead(pass, graph);
    }

    int attentionSteps() const override { return network_.encoder().steps(); }

    Attention attention(const Inputs& inputs, RowSpan rows) const override {
        Attention result{std::vector(attentionSteps(), Matrix(rows.size(), network_.encoder().columns())),
                         Matrix(rows.size(), attentionSteps())};
        run(inputs, rows, nullptr, &result);
        return result;
    }

private:
    void run(const Inputs& inputs, RowSpan rows, Matrix* outputs, Attention* attention) const {
        const int total = static_cast<int>(rows.size());
        const Targets none;
        const Batch batch{inputs, none, rows, Random(0)};
        const Encoder& encoder = network_.encoder();
        PieceQueue queue(divideRoundingUp(total, runRows));
        parallelFor(queue.workers(), [&](int /*worker*/) {
            if (queue.empty()) {
                return;
            }
            const kernels::FlushDenormals flush;
            const int capacity = std::min(total, runRows);
            Encoder::Activations activations = encoder.activations(capacity, false);
            const std::unique_ptr<Head> head = network_.head(capacity);
            Buffer featureBuffer(network_.encoding().features(), capacity);
            Buffer visibleBuffer(encoder.columns(), capacity);
            std::vector<float> affine = affine_;
            queue.drain([&](int piece) {
                const int first = piece * runRows;
                Pass pass{std::min(runRows, total - first), parameters_.data(), affine.data(), &noDropout_};
                const Batch part = batch.part(first, pass.rows);
                const Block features = featureBuffer.first(pass.rows);
                const Block visible = visibleBuffer.first(pass.rows);
                network_.encode(pass.parameters, knots_.data(), part, visible, features);
                if (network_.inputNorm()) {
                    kernels::applyAffine(features, network_.inputNorm()->affine(pass), features);
                }
                encoder.forward(pass, features, visible, activations,
                                [&](int step, ConstBlock mask, ConstBlock decision) {
                                    if (attention == nullptr) {
                                        head->read(pass, step, decision);
                                    } else {
                                        keepStep(step, mask, decision, first, *attention);
                                    }
                                });
                if (outputs != nullptr) {
                    outputs->middleRows(first, pass.rows) = asMatrix(head->outputs(pass, part, visible));
                }
            });
        });
    }

    static void keepStep(int step, ConstBlock mask, ConstBlock decision, int firstRow, Attention& attention) {
        attention.masks[step].middleRows(firstRow, mask.rows) = asMatrix(mask);
        // Unit by unit, since the order of Eigen's own row sums depends on where a row lies.
        auto weights = attention.stepWeights.col(step).segment(firstRow, mask.rows);
        weights.setZero();
        for (int unit = 0; unit < decision.features; ++unit) {
            weights += asMatrix(decision).col(unit).cwiseMax(0.0F);
        }
    }

    const Network& network_;
    std::vector<float> parameters_;
    std::vector<float> affine_;
    std::vector<float> knots_;
    DropoutTable noDropout_;
};

} // namespace

std::unique_ptr<Predictor> makePredictor(const Network& network, const Weights& weights) {
    return std::make_unique<TabNetPredictor>(network, weights);
}

} // namespace tabscope::tabnet
