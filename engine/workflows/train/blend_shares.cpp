#include "engine/workflows/train/blend_shares.h"

#include <limits>

namespace tabscope {
namespace {

double blendLoss(const HeldOut& heldOut, const Matrix& outputs) {
    const ScoredRows scored = heldOut.scoredBy(outputs);
    return computeScore(errorMetric(*scored.objective), scored).value.value_or(std::numeric_limits<double>::max());
}

/// Gives each tenth in turn to the model that lowers the loss most (Caruana's ensemble selection).
std::vector<float> greedyShares(const HeldOut& all, std::span<const Matrix> allOutputs, const Rows& places) {
    constexpr int portions = 10;
    const HeldOut heldOut = all.subset(places);
    std::vector<float> counts(allOutputs.size());
    Matrix sum = Matrix::Zero(heldOut.network.rows(), heldOut.network.cols());
    for (int portion = 1; portion <= portions; ++portion) {
        std::size_t best = 0;
        double leastLoss = std::numeric_limits<double>::infinity();
        for (std::size_t model = 0; model < allOutputs.size(); ++model) {
            const double loss = blendLoss(heldOut, (sum + allOutputs[model](places, Eigen::all)) / portion);
            if (loss < leastLoss) {
                leastLoss = loss;
                best = model;
            }
        }
        sum += allOutputs[best](places, Eigen::all);
        ++counts[best];
    }
    for (float& count : counts) {
        count /= portions;
    }
    return counts;
}

Matrix weightedOutputs(std::span<const Matrix> outputs, const std::vector<float>& shares) {
    Matrix sum = Matrix::Zero(outputs.front().rows(), outputs.front().cols());
    for (std::size_t model = 0; model < outputs.size(); ++model) {
        sum += shares[model] * outputs[model];
    }
    return sum;
}

} // namespace

Blend blendOutputs(const HeldOut& heldOut, std::span<const Matrix> outputs, bool nested) {
    constexpr int enoughRows = 10'000;
    const int rows = heldOut.scored.size();
    Rows sample;
    for (int place = 0; place < rows; place += rows / enoughRows + 1) {
        sample.push_back(place);
    }
    Blend blend{greedyShares(heldOut, outputs, sample)};
    blend.outputs = weightedOutputs(outputs, blend.shares);
    for (int part = 0; nested && part < partsOfFold; ++part) {
        Rows own;
        Rows others;
        for (int place = 0; place < rows; ++place) {
            (heldOut.units[place] % partsOfFold == part ? own : others).push_back(place);
        }
        if (!others.empty()) {
            const Matrix apart = weightedOutputs(outputs, greedyShares(heldOut, outputs, others));
            blend.outputs(own, Eigen::all) = apart(own, Eigen::all);
        }
    }
    return blend;
}

} // namespace tabscope
