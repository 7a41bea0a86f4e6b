#include "engine/workflows/train/checkpoint.h"

#include "engine/models/model.h"
#include "engine/objectives/objective.h"

#include <algorithm>

namespace tabscope {
namespace {

bool isSound(const TrainerState& state, const TensorLayout& layout, const Options& options) {
    const auto perParameter = [&](const std::vector<float>& values) {
        return std::ssize(values) == layout.parameterCount();
    };
    const auto fitLayout = [&](const Weights& weights) {
        return perParameter(weights.parameters) && std::ssize(weights.statistics) == layout.statisticCount();
    };
    if (state.finished) {
        return state.curve.best >= 0 && fitLayout(state.best);
    }
    return (state.curve.best < 0 ? state.curve.points.empty() : fitLayout(state.best)) && fitLayout(state.weights) &&
           perParameter(state.moments.first) && perParameter(state.moments.second) &&
           std::ranges::all_of(state.averaged, fitLayout) &&
           (options.choice("averaging") != "moving" || state.averaged.size() == 1);
}

} // namespace

bool Checkpoint::fits(const EnsemblePlan& plan) const {
    const std::size_t folds = plan.folds.size();
    if (members.size() % folds != 0 || members.size() > folds * plan.candidates.size()) {
        return false;
    }
    for (std::size_t member = 0; member < members.size(); ++member) {
        const Options& options = plan.candidates[member / folds];
        const TrainerState& state = members[member];
        const int outputs = plan.targets.objective->outputs();
        const bool outputsFit = state.bestOutputs.cols() == outputs &&
                                (plan.folds[member % folds].parts.empty() || state.nested.outputs.cols() == outputs);
        if (!isSound(state, plan.kind.build(options, plan.schema, outputs)->layout(), options) ||
            (state.curve.best >= 0 && !outputsFit)) {
            return false;
        }
    }
    return true;
}

} // namespace tabscope
