#include "engine/training/optimiser.h"

#include "engine/core/pieces.h"
#include "engine/kernels/denormals.h"
#include "engine/kernels/elementwise.h"

#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

constexpr int longestRun = 16384;
/// Below this, waking another thread costs more than it saves.
constexpr int parametersPerPiece = 32768;

kernels::AdamStep settingsOf(const Options& options) {
    const std::string& name = options.choice("optimiser");
    kernels::AdamStep settings{.weightDecay = options.real("weight_decay"), .beta1 = 0.9F, .beta2 = 0.95F};
    if (name == "adam") {
        settings.beta2 = 0.999F;
    } else if (name == "qhadam") {
        settings.beta1 = 0.95F;
        settings.beta2 = 0.998F;
        settings.nu = 0.7F;
    }
    return settings;
}

} // namespace

Optimiser::Optimiser(const TensorLayout& layout, const Options& options)
    : settings_(settingsOf(options)),
      encodingRate_(options.real("encoding_rate")),
      clipNorm_(options.real("clip_norm")) {
    for (const Tensor& tensor : layout.tensors()) {
        if (Muon::moves(tensor, options)) {
            matrices_.emplace_back(tensor);
            continue;
        }
        for (int done = 0; done < tensor.size && tensor.role != TensorRole::Statistic; done += longestRun) {
            const Run run{tensor.offset + done, std::min(longestRun, tensor.size - done), tensor.role};
            Run* last = runs_.empty() ? nullptr : &runs_.back();
            if (last != nullptr && last->role == run.role && last->first + last->count == run.first &&
                last->count + run.count <= longestRun) {
                last->count += run.count;
            } else {
                runs_.push_back(run);
            }
        }
    }
    pieces_ = std::max(layout.parameterCount() / parametersPerPiece, 1);
    squares_.resize(pieces_);
}

float Optimiser::lengthOf(std::span<const float> gradient) {
    parallelFor(pieces_, [&](int piece) {
        const kernels::FlushDenormals flush;
        const Range range = evenPiece(static_cast<int>(gradient.size()), pieces_, piece);
        squares_[piece] = kernels::sumOfSquares(gradient.subspan(range.first, range.count));
    });
    return std::sqrt(std::accumulate(squares_.begin(), squares_.end(), 0.0F));
}

void Optimiser::moveMatrix(Muon& matrix, const Step& step, std::span<const float> gradient, std::span<float> parameters,
                           std::span<float> momentum) const {
    const std::span<float> weights = matrix.partOf(parameters);
    kernels::addScaled(weights, -step.rate * settings_.weightDecay, weights);
    kernels::addScaled(matrix.direction(matrix.partOf(gradient), matrix.partOf(momentum)), -step.rate, weights);
    if (step.average != nullptr) {
        kernels::moveTowards(weights, step.averageRate, matrix.partOf(std::span(step.average, parameters.size())));
    }
}

bool Optimiser::apply(const Step& step, std::span<const float> gradient, std::span<float> parameters,
                      Moments& moments) {
    const float length = lengthOf(gradient);
    if (!std::isfinite(length)) {
        return false;
    }
    parallelFor(pieces_, [&](int piece) {
        const kernels::FlushDenormals flush;
        kernels::AdamStep adam = settings_;
        adam.step = step.number;
        adam.gradientScale = clipNorm_ > 0 ? std::min(1.0F, clipNorm_ / (length + 1e-6F)) : 1;
        adam.averageRate = step.averageRate;
        const Range runs = evenPiece(static_cast<int>(runs_.size()), pieces_, piece);
        for (const Run& run : std::span(runs_).subspan(runs.first, runs.count)) {
            adam.rate = step.rate * (run.role == TensorRole::Encoding ? encodingRate_ : 1);
            adam.weightDecay = run.role == TensorRole::Offset ? 0 : settings_.weightDecay;
            kernels::adam(adam, {&gradient[run.first], &parameters[run.first], &moments.first[run.first],
                                 &moments.second[run.first],
                                 step.average == nullptr ? nullptr : step.average + run.first, run.count});
        }
        const Range matrices = evenPiece(static_cast<int>(matrices_.size()), pieces_, piece);
        for (Muon& matrix : std::span(matrices_).subspan(matrices.first, matrices.count)) {
            moveMatrix(matrix, step, gradient, parameters, moments.first);
        }
    });
    return true;
}

} // namespace tabscope
