#pragma once

#include "engine/workflows/train/train_settings.h"

#include <span>

namespace tabscope {

// Which columns are inputs. `suggested` comes from `suggestRoles`, which a caller may keep for as long as its table.

/// Each column's role under the settings, with the reason where the user did not choose it. It reads no cells, so it
/// knows nothing of the columns that give the target away: `reviewTable` sets those aside.
std::vector<ColumnRole> columnRoles(const Table& table, const TrainSettings& settings,
                                    std::span<const ColumnRole> suggested);

/// Whether the column is a target or holds the weights, so that it cannot be given another role.
bool isReserved(const std::string& name, const TrainSettings& settings);

/// The role of a column that `settings.roles` does not name.
ColumnRole defaultRole(const std::string& name, const TrainSettings& settings, const ColumnRole& suggested);

/// The settings with one column given a role. They name the column only if that is not its default.
TrainSettings withRole(TrainSettings settings, const std::string& name, Role role, const ColumnRole& suggested);

/// The indices of the columns whose role is Input.
std::vector<int> inputColumns(std::span<const ColumnRole> roles);

} // namespace tabscope
