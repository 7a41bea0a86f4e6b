#include "engine/models/tabnet/inference.h"

#include "engine/core/pieces.h"
#include "engine/kernels/denormals.h"
#include "engine/kernels/elementwise.h"
#include "engine/models/tabnet/long_path.h"
#include "engine/models/tabnet/network.h"
#include "engine/nn/matrix_view.h"

namespace tabscope::tabnet {
namespace {

/// One panel of the product kernel: a layer's activations then stay in the first-level cache.
constexpr int runRows = 64;
/// Under a plan, each step's weight in the aggregate mask is at least this. A step that decided nothing has still read
/// its columns, since other values might have made it decide something.
constexpr float leastStepWeight = 0.01F;

class TabNetPredictor final : public Predictor {
public:
    TabNetPredictor(const Network& network, const Weights& weights)
        : network_(network),
          weights_(weights),
          affine_(weights.statistics.size()),
          knots_(network.encoding().emptyKnots()),
          noDropout_(0, runRows) {
        network.encoding().computeKnots(weights_.parameters.data(), knots_);
        network.parts().fold(weights, affine_.data());
        if (network.inputNorm()) {
            network.inputNorm()->fold(weights_.parameters.data(), weights.statistics.data(), affine_.data());
        }
        if (network.plan()) {
            network.plan()->load(weights, plan_.emplace());
        }
    }

    Matrix outputs(const Inputs& inputs, RowSpan rows) const override {
        Matrix result(rows.size(), network_.outputs());
        run(inputs, rows, {}, &result, nullptr);
        return result;
    }

    Matrix outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows,
                        const Matrix& intact) const override {
        const LongPath path{network_, weights_, affine_, knots_.data()};
        return path.suits(swaps) ? path.outputsAfter(swaps, inputs, rows, intact)
                                 : Predictor::outputsAfter(swaps, inputs, rows, intact);
    }

    Matrix outputsFrom(const Inputs& inputs, RowSpan rows, const std::vector<bool>& visible) const override {
        Matrix result(rows.size(), network_.outputs());
        run(inputs, rows, visible, &result, nullptr);
        return result;
    }

    const ReadingPlan* readingPlan() const override { return plan_ ? &*plan_ : nullptr; }

    void writeGraph(NetworkGraph& graph) const override {
        std::vector<float> affine = affine_;
        const Pass pass{.parameters = weights_.parameters.data(), .affine = affine.data()};
        Symbol features = network_.encoding().write(pass.parameters, knots_.data(), graph.positions, graph.values);
        if (network_.inputNorm()) {
            features = network_.inputNorm()->write(pass, features);
        }
        const std::vector<Symbol> open =
            plan_ ? network_.plan()->writeOpen(*plan_, graph.positions) : std::vector<Symbol>();
        graph.steps = network_.encoder().write(pass, features, open);
        network_.writeHead(pass, graph);
        for (NetworkGraph::Step& step : graph.steps) {
            step.decision = plan_ ? step.decision.graph->sum(step.decision, 0) + leastStepWeight : step.decision;
        }
    }

    int attentionSteps() const override { return network_.encoder().steps(); }

    Attention attention(const Inputs& inputs, RowSpan rows) const override {
        Attention result{std::vector(attentionSteps(), Matrix(rows.size(), network_.encoder().columns())),
                         Matrix(rows.size(), attentionSteps())};
        run(inputs, rows, {}, nullptr, &result);
        if (plan_) {
            result.stepWeights.array() += leastStepWeight;
        }
        return result;
    }

private:
    /// An empty `visibleColumns` hides none.
    void run(const Inputs& inputs, RowSpan rows, const std::vector<bool>& visibleColumns, Matrix* outputs,
             Attention* attention) const {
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
                Pass pass{std::min(runRows, total - first), weights_.parameters.data(), affine.data(), &noDropout_};
                const Batch part = batch.part(first, pass.rows);
                const Block features = featureBuffer.first(pass.rows);
                const Block visible = visibleBuffer.first(pass.rows);
                markVisible(part, visibleColumns, visible);
                network_.encode(pass.parameters, knots_.data(), part, visible, features);
                if (plan_) {
                    network_.plan()->markOpen(*plan_, part, activations.open.first(pass.rows));
                }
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

    void markVisible(const Batch& part, const std::vector<bool>& visibleColumns, Block visible) const {
        network_.markVisible(part, visible);
        for (int column = 0; column < std::ssize(visibleColumns); ++column) {
            if (!visibleColumns[column]) {
                kernels::fill(visible.slice(column, 1), 0);
            }
        }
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
    Weights weights_;
    std::vector<float> affine_;
    std::vector<float> knots_;
    DropoutTable noDropout_;
    std::optional<ReadingPlan> plan_;
};

} // namespace

std::unique_ptr<Predictor> makePredictor(const Network& network, const Weights& weights) {
    return std::make_unique<TabNetPredictor>(network, weights);
}

} // namespace tabscope::tabnet
