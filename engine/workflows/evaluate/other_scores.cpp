#include "engine/workflows/evaluate/other_scores.h"

#include <algorithm>

namespace tabscope {
namespace {

/// A mapping may name only the columns of the model that it is given to.
EvaluateSettings withOwnMapping(EvaluateSettings settings, const TrainedModel& model) {
    std::vector<std::string> inputs = model.preprocessor().names();
    for (const SavedStep& saved : model.parts().preparation) {
        std::ranges::copy(columnsRead(saved.step), std::back_inserter(inputs));
    }
    std::erase_if(settings.mapping, [&](const auto& pair) { return std::ranges::count(inputs, pair.first) == 0; });
    return settings;
}

} // namespace

std::vector<TargetEvaluation> evaluateOtherTargets(const TrainedModel& model, const Table& table,
                                                   const EvaluateSettings& settings, RunContext& context,
                                                   std::vector<Message>& warnings) {
    std::vector<TargetEvaluation> evaluations;
    for (const TrainedModel& other : model.otherTargets()) {
        try {
            evaluations.push_back({other, evaluate(other, table, withOwnMapping(settings, other), context)});
        } catch (const Error& error) {
            warnings.push_back(
                Message::tr("The target “%1” is not scored. %2").with(other.target().name, error.message()));
        }
    }
    return evaluations;
}

} // namespace tabscope
