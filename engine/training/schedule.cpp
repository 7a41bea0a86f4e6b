#include "engine/training/schedule.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tabscope {
namespace {

constexpr int warmUpSteps = 20;
/// An early validation, so that the curve appears at once however long an epoch takes.
constexpr int firstValidation = 10;

int stepsIn(int epochs, int stepsPerEpoch) {
    return static_cast<int>(std::min(1e9, 1.0 * epochs * stepsPerEpoch));
}

} // namespace

Schedule::Schedule(const Options& options, int trainingRows, int validationRows)
    : batchRows_(std::clamp(trainingRows, 1, options.integer("batch_size"))),
      stepsPerEpoch_(std::max(trainingRows / batchRows_, 1)),
      totalSteps_(stepsIn(options.integer("epochs"), stepsPerEpoch_)),
      patienceSteps_(stepsIn(options.integer("patience"), stepsPerEpoch_)),
      validationSteps_(options.integer("validation_steps")),
      peakRate_(options.real("learning_rate")),
      cosine_(options.choice("schedule") == "cosine") {
    if (validationSteps_ == 0) {
        // Scoring a row costs a third of training on it, so this keeps validation near a twentieth of the time.
        const int affordable = std::max(6 * validationRows / batchRows_, 10);
        validationSteps_ = std::min(std::max(affordable, totalSteps_ / 200), std::max(totalSteps_ / 10, 1));
        if (patienceSteps_ > 0) {
            validationSteps_ = std::min(validationSteps_, std::max(patienceSteps_ / 4, stepsPerEpoch_));
        }
    }
}

float Schedule::learningRate(int step) const {
    if (!cosine_) {
        return peakRate_;
    }
    const double warm = std::min(1.0, step / std::min<double>(warmUpSteps, std::ceil(totalSteps_ / 10.0)));
    const double done = (step - 1.0) / totalSteps_;
    return static_cast<float>(peakRate_ * warm * (1 + std::cos(std::numbers::pi * done)) / 2);
}

bool Schedule::validatesAfter(int step) const {
    return step % validationSteps_ == 0 || step == totalSteps_ || (step == firstValidation && step < validationSteps_);
}

bool Schedule::isOutOfPatience(int step, int bestStep) const {
    return patienceSteps_ > 0 && step - bestStep >= patienceSteps_;
}

} // namespace tabscope
