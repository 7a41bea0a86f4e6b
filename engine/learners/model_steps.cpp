#include "engine/learners/model_steps.h"

#include <set>

namespace tabscope {
namespace {

void addSecondTables(const ModelParts& parts, std::set<std::filesystem::path>& files) {
    for (const SavedStep& saved : parts.preparation) {
        if (const auto* join = std::get_if<JoinStep>(&saved.step)) {
            files.insert(join->table.path);
        }
    }
}

} // namespace

TrainedModel withParts(const TrainedModel& model, ModelParts parts) {
    return TrainedModel(std::move(parts)).withStakes(model.stakes()).withThreshold(model.threshold());
}

std::vector<std::filesystem::path> secondTablesOf(const TrainedModel& model) {
    std::set<std::filesystem::path> files;
    addSecondTables(model.parts(), files);
    for (const TrainedModel& other : model.otherTargets()) {
        addSecondTables(other.parts(), files);
    }
    return {files.begin(), files.end()};
}

TrainedModel withMovedTables(const TrainedModel& model,
                             FunctionRef<std::filesystem::path(const std::filesystem::path&)> moved) {
    if (secondTablesOf(model).empty()) {
        return model;
    }
    ModelParts parts = model.parts();
    for (SavedStep& saved : parts.preparation) {
        if (SecondTable* table = secondTableOf(saved.step)) {
            table->path = moved(table->path);
        }
    }
    for (TrainedModel& other : parts.otherTargets) {
        other = withMovedTables(other, moved);
    }
    return withParts(model, std::move(parts));
}

} // namespace tabscope
