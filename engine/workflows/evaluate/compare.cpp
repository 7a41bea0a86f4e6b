#include "engine/workflows/evaluate/compare.h"

#include "engine/core/number_text.h"

#include <algorithm>

namespace tabscope {
namespace {

void addDistinct(std::vector<std::string>& words, const std::string& word) {
    if (std::ranges::find(words, word) == words.end()) {
        words.push_back(word);
    }
}

std::string listOf(const std::vector<std::string>& words) {
    std::string list;
    for (const std::string& word : words) {
        list.append(list.empty() ? "" : ", ").append(word);
    }
    return list;
}

std::string otherTargetsOf(const TrainedModel& model) {
    std::vector<std::string> names;
    std::ranges::transform(model.otherTargets(), std::back_inserter(names),
                           [](const TrainedModel& other) { return other.target().name; });
    return listOf(names);
}

std::string monotoneColumnsOf(const TrainedModel& model) {
    std::vector<std::string> columns;
    for (const auto& [name, direction] : model.preprocessor().monotone()) {
        columns.push_back(name + '=' + directionKeys[direction]);
    }
    return listOf(columns);
}

std::vector<SettingRow> settingsOf(const TrainedModel& model) {
    const ModelParts& parts = model.parts();
    const Provenance& origin = parts.provenance;
    const auto yesOrNo = [](bool value) { return value ? "true" : "false"; };
    const std::optional<RegressionLoss> loss = parts.target.objective->regressionLoss();
    std::vector<SettingRow> rows{
        {"fingerprint", Message::tr("Data fingerprint"), {origin.fingerprint}},
        {"target", Message::tr("Target"), {parts.target.name}},
        {"task", Message::tr("Task"), {taskKeys[parts.target.task()]}},
        {"positive",
         Message::tr("Positive class"),
         {parts.target.objective->hasThreshold() ? parts.target.classes.back() : ""}},
        {"inputs", Message::tr("Input columns"), {listOf(parts.preprocessor.names())}},
        {"split", Message::tr("Split"), {splitKeys[origin.split.kind]}},
        {"split-by", Message::tr("Split by"), {origin.split.kind == SplitKind::Stratified ? "" : origin.split.column}},
        {"test-share", Message::tr("Test share"), {exactText(origin.split.testShare.value_or(0))}},
        {"cross-validation", Message::tr("Cross-validated"), {yesOrNo(origin.split.crossValidated)}},
        {"weights", Message::tr("Row weights"), {origin.weightColumn}},
        {"balance-classes", Message::tr("Balanced classes"), {yesOrNo(origin.balanceClasses)}},
        {"also-target", Message::tr("Further targets"), {otherTargetsOf(model)}},
        {"loss", Message::tr("Loss"), {loss ? lossKeys[*loss] : ""}},
        {"monotone", Message::tr("Monotone columns"), {monotoneColumnsOf(model)}},
        {"model", Message::tr("Model"), {model.name().text()}},
        {"preset", Message::tr("Preset"), {parts.preset}},
        {"pretrained", Message::tr("Pretrained"), {yesOrNo(origin.pretrained)}},
        {"seed", Message::tr("Seed"), {std::to_string(parts.seed)}}};
    // The network's options do not apply to a baseline that has taken its place.
    if (!model.isNetwork() && std::ranges::count(parts.ingredients, parts.kind, &Ingredient::key) == 0) {
        return rows;
    }
    for (const OptionSpec& spec : model.kind().options) {
        std::vector<std::string> values;
        for (const Member& member : parts.members) {
            addDistinct(values, spec.format(member.options.at(spec.key)));
        }
        rows.push_back({spec.key, spec.label, {listOf(values)}, true});
    }
    return rows;
}

} // namespace

bool SettingRow::differs() const {
    std::vector<std::string> given = values;
    if (isOption) {
        std::erase(given, "");
    }
    return std::ranges::adjacent_find(given, std::not_equal_to()) != given.end();
}

std::vector<SettingRow> compareSettings(std::span<const TrainedModel> runs) {
    std::vector<SettingRow> rows;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        for (const SettingRow& setting : settingsOf(runs[run])) {
            if (setting.values.front().empty()) {
                continue;
            }
            auto row = std::ranges::find(rows, setting.key, &SettingRow::key);
            if (row == rows.end()) {
                row = rows.insert(
                    row, {setting.key, setting.label, std::vector<std::string>(runs.size()), setting.isOption});
            }
            row->values[run] = setting.values.front();
        }
    }
    return rows;
}

bool testedAlike(const TrainedModel& first, const TrainedModel& second) {
    const Provenance& one = first.parts().provenance;
    const Provenance& other = second.parts().provenance;
    return one.fingerprint == other.fingerprint && one.testRows == other.testRows &&
           one.split.crossValidated == other.split.crossValidated && one.weightColumn == other.weightColumn &&
           first.target().name == second.target().name && first.target().task() == second.target().task();
}

} // namespace tabscope
