#pragma once

#include "engine/core/options.h"
#include "engine/kernels/adam.h"
#include "engine/training/muon.h"
#include "engine/training/trainer_state.h"

#include <span>

namespace tabscope {

/// Adam, its variants and Muon, with gradient clipping and a moving average of the parameters in the same pass.
class Optimiser {
public:
    Optimiser(const TensorLayout& layout, const Options& options);

    struct Step {
        int number = 1;
        float rate = 0;
        float* average = nullptr; ///< Null if none is kept.
        float averageRate = 1;
    };

    /// Returns false, and changes nothing, if the gradient is not finite.
    bool apply(const Step& step, std::span<const float> gradient, std::span<float> parameters, Moments& moments);

private:
    /// Neighbouring parameters that are treated alike.
    struct Run {
        int first = 0;
        int count = 0;
        TensorRole role = TensorRole::Weight;
    };

    float lengthOf(std::span<const float> gradient);
    void moveMatrix(Muon& matrix, const Step& step, std::span<const float> gradient, std::span<float> parameters,
                    std::span<float> momentum) const;

    kernels::AdamStep settings_;
    float encodingRate_;
    float clipNorm_;
    std::vector<Muon> matrices_;
    std::vector<Run> runs_; ///< The parameters that Adam updates.
    int pieces_ = 1;
    std::vector<float> squares_; ///< Each piece's sum of squared gradients.
};

} // namespace tabscope
