#include "engine/objectives/registry.h"

#include "engine/core/message.h"

namespace tabscope {

std::shared_ptr<const Objective> objectiveFor(int classCount) {
    for (const auto make : {squaredError, twoClasses, manyClasses}) {
        if (std::shared_ptr<const Objective> objective = make(classCount)) {
            return objective;
        }
    }
    throw Error(Message::tr("A classifier needs at least two classes."));
}

std::shared_ptr<const Objective> objectiveFor(RegressionLoss loss) {
    switch (loss) {
    case RegressionLoss::Absolute:
        return absoluteError();
    case RegressionLoss::Log:
        return logError();
    case RegressionLoss::Poisson:
        return poissonDeviance();
    case RegressionLoss::Tweedie:
        return tweedieDeviance();
    case RegressionLoss::Squared:
        break;
    }
    return squaredError(0);
}

const LossInfo& lossInfo(RegressionLoss loss) {
    static const std::array<LossInfo, lossKeys.words.size()> all{{
        {Message::tr("Squared error"), Message::tr("Predicts the mean. Large errors count most."), true},
        {Message::tr("Absolute error"), Message::tr("Predicts the median, so outliers have little influence."), true},
        {Message::tr("Squared error of the logarithm"),
         Message::tr("For prices and sizes: each error counts relative to its row's value.")},
        {Message::tr("Poisson deviance"),
         Message::tr("For counts, and other quantities that vary more where they are large.")},
        {Message::tr("Tweedie deviance"),
         Message::tr("For claims and sales: many zeros or small amounts, and a long tail.")},
    }};
    return all.at(static_cast<std::size_t>(loss));
}

} // namespace tabscope
