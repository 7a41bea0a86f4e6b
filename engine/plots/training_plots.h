#pragma once

#include "engine/learners/learner.h"
#include "engine/objectives/target_coding.h"
#include "engine/plots/plot.h"
#include "engine/training/member.h"

namespace tabscope {
class TrainedModel;
} // namespace tabscope

namespace tabscope::plots {

/// The curves of a run, finished or not.
struct TrainingCurves {
    std::vector<Curve> members;
    std::vector<BaselineMark> baselines;
    TargetCoding target;
};

TrainingCurves curvesOf(const TrainedModel& model);

/// Training and validation loss, with the points whose weights are kept.
Plot lossPlot(const TrainingCurves& curves);
Plot pretrainingLossPlot(const std::vector<Curve>& curves);
/// Validation accuracy, or RMSE in the target's units.
Plot metricPlot(const TrainingCurves& curves);

struct NamedCurves {
    std::string name;
    int colour = 0;
    std::vector<Curve> members;
};

/// The validation losses of several runs in one plot.
Plot comparedLossPlot(const std::vector<NamedCurves>& runs);

struct TrialResult {
    std::optional<double> relativeError; ///< Empty until the trial has a score.
    bool isFinished = false;
};

/// The progress of a search for the best options.
Plot trialsPlot(const std::vector<TrialResult>& trials);

} // namespace tabscope::plots
