#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/prepare/target_lineage.h"

#include <algorithm>

namespace tabscope {

bool isReserved(const std::string& name, const TrainSettings& settings) {
    return name == settings.target || name == settings.weightColumn ||
           std::ranges::count(settings.alsoTargets, name) > 0;
}

ColumnRole defaultRole(const std::string& name, const TrainSettings& settings, const ColumnRole& suggested) {
    if (name == settings.target) {
        return {Role::Target};
    }
    if (std::ranges::count(settings.alsoTargets, name) > 0) {
        return {Role::Ignored, Message::tr("It is predicted too.")};
    }
    if (name == settings.weightColumn) {
        return {Role::Ignored, Message::tr("It holds the rows' weights.")};
    }
    if (settings.split.kind == SplitKind::Group && name == settings.split.column) {
        return {Role::Ignored, Message::tr("It holds the groups for the split.")};
    }
    if (Message reason = whyItLeaksTarget(name, settings); !reason.empty()) {
        return {Role::Ignored, std::move(reason)};
    }
    return suggested;
}

std::vector<ColumnRole> columnRoles(const Table& table, const TrainSettings& settings,
                                    std::span<const ColumnRole> suggested) {
    std::vector<ColumnRole> roles;
    roles.reserve(suggested.size());
    for (int index = 0; index < table.columnCount(); ++index) {
        const std::string& name = table.column(index).name();
        ColumnRole& role = roles.emplace_back(defaultRole(name, settings, suggested[index]));
        const auto chosen = settings.roles.find(name);
        if (chosen != settings.roles.end() && !isReserved(name, settings) && chosen->second != role.role) {
            role = {chosen->second == Role::Input ? Role::Input : Role::Ignored};
        }
    }
    return roles;
}

TrainSettings withRole(TrainSettings settings, const std::string& name, Role role, const ColumnRole& suggested) {
    if ((role == Role::Target) != (name == settings.target)) {
        settings.target = role == Role::Target ? name : "";
        settings.task.reset();
        settings.positive.clear();
        settings.loss.reset();
        settings.monotone.clear();
    }
    std::erase(settings.alsoTargets, name);
    if (role != Role::Input) {
        settings.monotone.erase(name);
    }
    if (role == defaultRole(name, settings, suggested).role) {
        settings.roles.erase(name);
    } else {
        settings.roles[name] = role;
    }
    return settings;
}

std::vector<int> inputColumns(std::span<const ColumnRole> roles) {
    std::vector<int> inputs = allRows(static_cast<int>(roles.size()));
    std::erase_if(inputs, [&](int column) { return roles[column].role != Role::Input; });
    return inputs;
}

} // namespace tabscope
