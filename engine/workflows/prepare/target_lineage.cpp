#include "engine/workflows/prepare/target_lineage.h"

#include "engine/preparation/lineage.h"

namespace tabscope {
namespace {

std::vector<std::string> allTargetsOf(const TrainSettings& settings) {
    std::vector<std::string> targets = settings.alsoTargets;
    if (!settings.target.empty()) {
        targets.insert(targets.begin(), settings.target);
    }
    return targets;
}

} // namespace

Message whyItLeaksTarget(const std::string& column, const TrainSettings& settings) {
    if (settings.steps.empty()) {
        return {};
    }
    const Lineage lineage(settings.steps);
    for (const std::string& target : allTargetsOf(settings)) {
        // A column that is derived from the target is a mistake to refuse, not to put right in passing.
        if (column == target || lineage.isMadeFrom(column, target) || !lineage.areRelated(column, target)) {
            continue;
        }
        return (lineage.isMadeFrom(target, column)
                    ? Message::tr("The target “%1” is derived from it, so it would give the answer away.")
                    : Message::tr(
                          "It is made from the same values as the target “%1”, so it would give the answer away."))
            .with(target);
    }
    return {};
}

std::vector<Message> leakWarnings(const Table& table, const TrainSettings& settings,
                                  std::span<const ColumnRole> roles) {
    std::vector<Message> warnings;
    for (int column = 0; column < table.columnCount(); ++column) {
        const std::string& name = table.column(column).name();
        const Message& reason = roles[column].reason;
        if (!reason.empty() && !settings.roles.contains(name) && reason == whyItLeaksTarget(name, settings)) {
            warnings.push_back(Message::tr("The column “%1” is set aside. %2").with(name, reason));
        }
    }
    return warnings;
}

void requireInputsApartFromTargets(const Table& table, const TrainSettings& settings,
                                   std::span<const ColumnRole> roles) {
    if (settings.steps.empty()) {
        return;
    }
    std::vector<std::string> inputs;
    for (int column = 0; column < table.columnCount(); ++column) {
        if (roles[column].role == Role::Input) {
            inputs.push_back(table.column(column).name());
        }
    }
    const Lineage lineage(settings.steps);
    for (const std::string& target : allTargetsOf(settings)) {
        for (const std::string& input : inputs) {
            if (lineage.isMadeFrom(input, target)) {
                throw Error(Message::tr("The column “%1” is derived from the target “%2”, so it cannot be an input: it "
                                        "would give the answer away, and new rows will not have it. Ignore the column, "
                                        "or remove its step.")
                                .with(input, target));
            }
        }
        if (lineage.isSettledBy(target, inputs)) {
            throw Error(
                Message::tr("The target “%1” is derived from values that all go into the inputs, so the model "
                            "would only learn its formula. Leave out those that are not known when you predict.")
                    .with(target));
        }
    }
}

} // namespace tabscope
