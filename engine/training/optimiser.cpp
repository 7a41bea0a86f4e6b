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
        for (int done = 0; done < tensor.size && tensor.role != TensorRole::Statistic; done += longestRun) {
            const int count = std::min(longestRun, tensor.size - done);
            if (!runs_.empty() && runs_.back().role == tensor.role && runs_.back().count + count <= longestRun) {
                runs_.back().count += count;
            } else {
                runs_.push_back({tensor.offset + done, count, tensor.role});
            }
        }
    }
    pieces_ = std::clamp(layout.parameterCount() / parametersPerPiece, 1, static_cast<int>(runs_.size()));
    squares_.resize(runs_.size());
}

template <class Work>
void Optimiser::forEachRun(const Work& work) const {
    parallelFor(pieces_, [&](int piece) {
        const kernels::FlushDenormals flush;
        const Range range = evenPiece(static_cast<int>(runs_.size()), pieces_, piece);
        for (int index = range.first; index < range.end(); ++index) {
            work(index, runs_[index]);
        }
    });
}

bool Optimiser::apply(const Step& step, std::span<const float> gradient, std::span<float> parameters,
                      Moments& moments) {
    forEachRun(
        [&](int index, Run run) { squares_[index] = kernels::sumOfSquares(gradient.subspan(run.first, run.count)); });
    const float norm = std::sqrt(std::accumulate(squares_.begin(), squares_.end(), 0.0F));
    if (!std::isfinite(norm)) {
        return false;
    }
    forEachRun([&](int /*index*/, Run run) {
        kernels::AdamStep adam = settings_;
        adam.step = step.number;
        adam.rate = step.rate * (run.role == TensorRole::Encoding ? encodingRate_ : 1);
        adam.weightDecay = run.role == TensorRole::Offset ? 0 : settings_.weightDecay;
        adam.gradientScale = clipNorm_ > 0 ? std::min(1.0F, clipNorm_ / (norm + 1e-6F)) : 1;
        adam.averageRate = step.averageRate;
        kernels::adam(adam, {&gradient[run.first], &parameters[run.first], &moments.first[run.first],
                             &moments.second[run.first], step.average == nullptr ? nullptr : step.average + run.first,
                             run.count});
    });
    return true;
}

} // namespace tabscope
