#include "engine/models/tabnet/training_step.h"

#include "engine/core/pieces.h"
#include "engine/kernels/denormals.h"
#include "engine/kernels/elementwise.h"
#include "engine/models/tabnet/network.h"

namespace tabscope::tabnet {
namespace {

constexpr int mostPieces = 8;
constexpr int featuresPerRun = 16;

/// Virtual batches are nearly equal in size, and have at least two rows where the batch has.
int virtualBatches(const Network& network, int rows) {
    return std::max(1, std::min(divideRoundingUp(rows, network.settings().virtualBatchRows), rows / 2));
}

Range virtualBatch(const Network& network, const Batch& batch, int index) {
    const int rows = static_cast<int>(batch.rows.size());
    return evenPiece(rows, virtualBatches(network, rows), index);
}

int virtualBatchCapacity(const Network& network, int batchRows) {
    return std::min(batchRows, network.settings().virtualBatchRows + 1);
}

/// After the input norm, virtual batches are independent: a thread takes one through the whole network and back while
/// it stays in cache. A fixed number of pieces each sum their own gradient, so threads do not change the result.
class TrainingStep final : public Workspace {
public:
    TrainingStep(const Network& network, int batchRows);
    Loss gradient(const Batch& batch, Weights& weights, std::span<float> gradient) override;
    void measureStatistics(const Batch& sample, Weights& weights) override;

private:
    struct Worker {
        Encoder::Activations activations;
        Encoder::Gradients gradients;
        std::unique_ptr<Head> head;
        Buffer features;
        Buffer visible;
        Buffer transposed;
        std::vector<float> affine;
    };

    Pass inputPass(const Batch& batch, const Weights& weights, std::span<float> gradient);
    void prepare(const Weights& weights);
    void encode(const float* parameters, const Batch& part, int firstRow, Block visible, Block features) const;
    void forEachPiece(int pieces, FunctionRef<void(int piece, Worker& worker)> work);
    Pass forward(const Batch& batch, int index, const float* parameters, Worker& worker);
    Loss backward(const Batch& batch, int index, const Pass& pass, Worker& worker);
    void backwardToCells(const Batch& batch, const Pass& pass);
    void sumPieces(int pieces, std::span<float> gradient) const;

    const Network& network_;
    int batchRows_;
    DropoutTable dropout_;
    std::vector<float> knots_;
    std::vector<float> knotGradient_;
    ReadingPlan plan_;
    // For the whole batch.
    Buffer encoded_;
    Buffer visible_;
    Buffer encodedGradient_;
    std::vector<float> inputMoments_;
    std::vector<float> inputAffine_;

    std::vector<std::vector<float>> moments_;        ///< For each virtual batch.
    std::vector<std::vector<float>> pieceGradients_; ///< For each piece but the first.
    std::vector<Worker> workers_;
};

TrainingStep::TrainingStep(const Network& network, int batchRows)
    : network_(network),
      batchRows_(batchRows),
      dropout_(network.settings().dropout, virtualBatchCapacity(network, batchRows)),
      knots_(network.encoding().emptyKnots()),
      knotGradient_(knots_),
      encoded_(network.encoding().features(), batchRows + kernels::maxLanes),
      visible_(network.encoder().columns(), batchRows),
      encodedGradient_(network.encoding().features(), batchRows),
      inputMoments_(network.layout().statisticCount()),
      inputAffine_(inputMoments_),
      moments_(virtualBatches(network, batchRows), inputMoments_) {
    const int pieces = std::min(virtualBatches(network, batchRows), mostPieces);
    const int rows = virtualBatchCapacity(network, batchRows);
    pieceGradients_.assign(pieces - 1, std::vector<float>(network.layout().parameterCount()));
    for (int worker = 0; worker < std::min(pieces, threadCount()); ++worker) {
        workers_.push_back({network.encoder().activations(rows, true), network.encoder().gradients(rows),
                            network.head(rows), Buffer(network.encoding().features(), rows),
                            Buffer(network.encoder().columns(), rows), Buffer(rows, network.parts().widestInput()),
                            inputAffine_});
    }
}

Loss TrainingStep::gradient(const Batch& batch, Weights& weights, std::span<float> gradient) {
    const int rows = static_cast<int>(batch.rows.size());
    const int count = virtualBatches(network_, rows);
    const int pieces = std::min(count, mostPieces);
    prepare(weights);
    dropout_.setRate(batch.dropoutShare * network_.settings().dropout);
    const Pass whole = inputPass(batch, weights, gradient);

    std::array<Loss, mostPieces> losses{};
    forEachPiece(pieces, [&](int piece, Worker& worker) {
        const std::span<float> sum = piece == 0 ? gradient : pieceGradients_[piece - 1];
        std::ranges::fill(sum, 0.0F);
        const Range range = evenPiece(count, pieces, piece);
        for (int index = range.first; index < range.end(); ++index) {
            Pass pass = forward(batch, index, whole.parameters, worker);
            pass.gradient = sum.data();
            losses[piece] += backward(batch, index, pass, worker);
        }
    });
    sumPieces(pieces, gradient);
    backwardToCells(batch, whole);

    for (int index = 0; index < count; ++index) {
        network_.parts().track(moments_[index].data(), evenPiece(rows, count, index).count,
                               network_.settings().momentum, weights);
    }
    if (network_.inputNorm()) {
        network_.inputNorm()->track(inputMoments_.data(), rows, network_.settings().inputMomentum, weights);
    }
    return std::accumulate(losses.begin(), losses.end(), Loss(), [](Loss sum, Loss part) { return sum += part; });
}

void TrainingStep::measureStatistics(const Batch& sample, Weights& weights) {
    const int total = static_cast<int>(sample.rows.size());
    const int batches = divideRoundingUp(total, batchRows_);
    prepare(weights);
    // A momentum of 1 / n keeps the mean of n batches.
    float measured = 0;
    for (int number = 0; number < batches; ++number) {
        const auto [first, rows] = evenPiece(total, batches, number);
        Batch batch = sample.part(first, rows);
        batch.random = sample.random.stream(number);
        const int count = virtualBatches(network_, rows);
        const Pass whole = inputPass(batch, weights, {});
        forEachPiece(count, [&](int index, Worker& worker) { forward(batch, index, whole.parameters, worker); });
        for (int index = 0; index < count; ++index) {
            network_.parts().track(moments_[index].data(), evenPiece(rows, count, index).count, 1 / ++measured,
                                   weights);
        }
        if (network_.inputNorm()) {
            network_.inputNorm()->track(inputMoments_.data(), rows, 1.0F / static_cast<float>(number + 1), weights);
        }
    }
}

void TrainingStep::prepare(const Weights& weights) {
    network_.encoding().computeKnots(weights.parameters.data(), knots_);
    if (network_.plan()) {
        network_.plan()->load(weights, plan_);
    }
}

void TrainingStep::encode(const float* parameters, const Batch& part, int firstRow, Block visible,
                          Block features) const {
    // Apart from the streams of the virtual batches, which are numbered from 0.
    constexpr std::uint64_t columnDropoutStream = std::uint64_t{1} << 32U;
    network_.markVisible(part, visible);
    network_.dropColumns(part.random.stream(columnDropoutStream + firstRow), visible);
    network_.encode(parameters, knots_.data(), part, visible, features);
}

void TrainingStep::forEachPiece(int pieces, FunctionRef<void(int piece, Worker& worker)> work) {
    PieceQueue queue(pieces);
    parallelFor(static_cast<int>(workers_.size()), [&](int worker) {
        const kernels::FlushDenormals flush;
        queue.drain([&](int piece) { work(piece, workers_[worker]); });
    });
}

/// The input norm needs the whole batch encoded first. Without it, each virtual batch encodes itself.
Pass TrainingStep::inputPass(const Batch& batch, const Weights& weights, std::span<float> gradient) {
    const int rows = static_cast<int>(batch.rows.size());
    const Pass pass{.rows = rows,
                    .parameters = weights.parameters.data(),
                    .affine = inputAffine_.data(),
                    .moments = inputMoments_.data(),
                    .gradient = gradient.data()};
    if (network_.inputNorm()) {
        const Block encoded = encoded_.first(rows);
        parallelRuns(rows, 256, [&](Range run) {
            encode(pass.parameters, batch.part(run.first, run.count), run.first,
                   visible_.all().rowRange(run.first, run.count), encoded.rowRange(run.first, run.count));
        });
        parallelRuns(encoded.features, featuresPerRun, [&](Range run) {
            network_.inputNorm()->slice(run.first, run.count).forward(pass, encoded.slice(run.first, run.count));
        });
    }
    return pass;
}

Pass TrainingStep::forward(const Batch& batch, int index, const float* parameters, Worker& worker) {
    const auto [first, rows] = virtualBatch(network_, batch, index);
    const Block features = worker.features.first(rows);
    const Block visible = worker.visible.first(rows);
    if (network_.inputNorm()) {
        const kernels::Affine affine = network_.inputNorm()->affine({.affine = inputAffine_.data()});
        kernels::applyAffine(encoded_.all().rowRange(first, rows), affine, features);
        kernels::copy(visible_.all().rowRange(first, rows), visible);
    } else {
        encode(parameters, batch.part(first, rows), first, visible, features);
        if (network_.hidesCells()) {
            kernels::copy(visible, visible_.all().rowRange(first, rows));
        }
    }
    if (network_.plan()) {
        network_.plan()->markOpen(plan_, batch.part(first, rows), worker.activations.open.first(rows));
    }

    Pass pass{.rows = rows,
              .parameters = parameters,
              .affine = worker.affine.data(),
              .dropout = &dropout_,
              .random = batch.random.stream(index),
              .moments = moments_[index].data(),
              .transposed = &worker.transposed};
    network_.encoder().forward(
        pass, features, visible, worker.activations,
        [&](int step, ConstBlock /*mask*/, ConstBlock decision) { worker.head->read(pass, step, decision); });
    return pass;
}

Loss TrainingStep::backward(const Batch& batch, int index, const Pass& pass, Worker& worker) {
    const auto [first, rows] = virtualBatch(network_, batch, index);
    const Block features = worker.features.first(rows);
    const Block visible = worker.visible.first(rows);
    const Encoder& encoder = network_.encoder();
    Head& head = *worker.head;
    const float share = 1.0F / static_cast<float>(batch.rows.size());
    const float entropyWeight = network_.settings().sparsityWeight * share / static_cast<float>(encoder.steps());
    const float loss = head.backward(pass, batch.part(first, rows), visible, share);
    const float entropy = encoder.backward(
        pass, features, visible, worker.activations, [&](int step) { return head.decisionGradient(pass, step); },
        entropyWeight, worker.gradients);
    kernels::copy(worker.gradients.features.first(rows), encodedGradient_.all().rowRange(first, rows));
    return {loss * share, entropy * entropyWeight};
}

void TrainingStep::sumPieces(int pieces, std::span<float> gradient) const {
    parallelRuns(pieces > 1 ? static_cast<int>(gradient.size()) : 0, 4096, [&](Range run) {
        for (int piece = 1; piece < pieces; ++piece) {
            kernels::addScaled(std::span(pieceGradients_[piece - 1]).subspan(run.first, run.count), 1,
                               gradient.subspan(run.first, run.count));
        }
    });
}

void TrainingStep::backwardToCells(const Batch& batch, const Pass& pass) {
    const Block upstream = encodedGradient_.first(pass.rows);
    if (network_.inputNorm()) {
        parallelRuns(upstream.features, featuresPerRun, [&](Range run) {
            const BatchNorm norm = network_.inputNorm()->slice(run.first, run.count);
            kernels::normBackward(encoded_.first(pass.rows).slice(run.first, run.count), norm.affine(pass),
                                  norm.gradient(pass), upstream.slice(run.first, run.count));
        });
    }
    network_.clearHidden(visible_.first(pass.rows), upstream);
    network_.encoding().backward(batch.inputs, batch.rows, upstream, knotGradient_.data(), pass.gradient);
}

} // namespace

std::unique_ptr<Workspace> makeTrainingStep(const Network& network, int batchRows) {
    return std::make_unique<TrainingStep>(network, batchRows);
}

double trainingStepBytes(const Network& network, int batchRows) {
    const int count = virtualBatches(network, batchRows);
    const int pieces = std::min(count, mostPieces);
    return Buffer::bytes(2.0 * network.encoding().features() + network.encoder().columns(), batchRows) +
           std::min(pieces, threadCount()) *
               Buffer::bytes(network.encoder().storedFeatures(), virtualBatchCapacity(network, batchRows)) +
           sizeof(float) *
               (1.0 * pieces * network.layout().parameterCount() + 1.0 * count * network.layout().statisticCount());
}

} // namespace tabscope::tabnet
