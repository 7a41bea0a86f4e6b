#include "engine/store/stored_steps.h"

#include "engine/core/archive.h"
#include "engine/store/stored_parts.h"

namespace tabscope::io {
namespace {

constexpr const char* preparationKey = "preparation";

Json preparationStepJson(const PreparationStep& step) {
    return {{"step", keyOfStep(step)}, {"text", textOfStep(step)}};
}

PreparationStep readPreparationStep(const Json& json) {
    return parseStep(json.at("step").get<std::string>(), json.at("text").get<std::string>());
}

} // namespace

void addSteps(const PreparationSteps& steps, Json& object) {
    for (const PreparationStep& step : steps) {
        object[preparationKey].push_back(preparationStepJson(step));
    }
}

PreparationSteps readSteps(const Json& object) {
    const Json list = object.value(preparationKey, Json::array());
    PreparationSteps steps;
    std::ranges::transform(elements(list), std::back_inserter(steps), readPreparationStep);
    return steps;
}

void addSavedSteps(const SavedSteps& steps, Json& object) {
    for (const SavedStep& saved : steps) {
        Json json = preparationStepJson(saved.step);
        for (const SavedStep::Reading& reading : saved.readings) {
            json["reads"][reading.column] = {
                {"type", typeName(reading.type)}, {"format", toJson(reading.format)}, {"labels", reading.labels}};
        }
        object[preparationKey].push_back(std::move(json));
    }
}

SavedSteps readSavedSteps(const Json& object) {
    const Json list = object.value(preparationKey, Json::array());
    SavedSteps steps;
    for (const Json& json : elements(list)) {
        SavedStep& saved = steps.emplace_back(SavedStep{readPreparationStep(json)});
        require(!columnsMade(saved.step).empty());
        for (const std::string& column : columnsRead(saved.step)) {
            const Json& reading = json.at("reads").at(column);
            saved.readings.push_back({column, readColumnType(reading.at("type")), readValueFormat(reading.at("format")),
                                      reading.value("labels", std::vector<std::string>())});
        }
    }
    return steps;
}

} // namespace tabscope::io
