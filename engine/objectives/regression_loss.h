#pragma once

#include "engine/core/message.h"
#include "engine/core/names.h"

namespace tabscope {

/// What training minimises for a quantity. Predictions and scores are in the target's own units under all of them.
enum class RegressionLoss { Squared, Absolute, Log, Poisson, Tweedie };

/// Scripts and saved files depend on these words.
inline constexpr Names<RegressionLoss, 5> lossKeys{{"squared", "absolute", "log", "poisson", "tweedie"}};

struct LossInfo {
    Message name;
    Message help;
    bool allowsNegative = false; ///< Whether the target may have values below 0.
};

const LossInfo& lossInfo(RegressionLoss loss);

/// How a loss did in the short runs that chose one.
struct LossTrial {
    RegressionLoss loss = RegressionLoss::Squared;
    double rmse = 0; ///< On validation rows.
};

} // namespace tabscope
