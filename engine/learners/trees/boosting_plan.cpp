#include "engine/learners/trees/boosting_plan.h"

#include "engine/objectives/objective.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

int depthFor(double rows) {
    if (rows < 1500) {
        return 4;
    }
    return rows < 10'000 ? 6 : 8;
}

} // namespace

BoostingPlan planBoosting(const FoldData& data) {
    constexpr double workPerRootOfRows = 2e6;
    constexpr double fewestRounds = 40;
    constexpr double mostRounds = 1000;
    // Most tables have been learned once the rounds' learning rates add up to this.
    constexpr double wholeDistance = 30;
    const Objective& objective = *data.targets.objective;
    const auto rows = static_cast<double>(data.folds.front().training.size());
    const double outputs = objective.outputs();
    // A row costs a tree about as much as 16 fields do, and its gradients take one loss for each output.
    const double workPerRow = outputs * (data.inputs.fields() + 16 + outputs);
    const double work = workPerRootOfRows * std::sqrt(std::max<double>(rows, fewestRowsSampled) * outputs);
    const double rowsOverAllRounds = work / workPerRow / static_cast<double>(data.folds.size());

    const double mostRows = std::max<double>(rowsOverAllRounds / fewestRounds, fewestRowsSampled);
    const double rounds = std::clamp(rowsOverAllRounds / std::min(rows, mostRows), fewestRounds, mostRounds);
    const double learningRate = std::clamp(wholeDistance / rounds, 0.1, 0.5);
    return {.mostRows = static_cast<int>(mostRows),
            .mostRounds = static_cast<int>(rounds),
            .patience = static_cast<int>(std::max(2 / learningRate, 10.0)),
            .settings = {.outputs = objective.outputs(),
                         .depth = depthFor(rows),
                         .learningRate = static_cast<float>(learningRate),
                         .rowShare = rows < 10'000 ? 0.8F : 1,
                         .fieldShare = 0.7F,
                         .rowCurvature = objective.curvature()}};
}

} // namespace tabscope
