#pragma once

#include "engine/workflows/train/train_settings.h"

#include <span>

namespace tabscope {

// Keeps preparation steps from leaking a target into the inputs. These functions read no cells.

/// Why a column is no input unless the user insists: it shares values with what a target is made from. Otherwise empty.
Message whyItLeaksTarget(const std::string& column, const TrainSettings& settings);

/// Warns of each column that `roles` leave out for that reason.
std::vector<Message> leakWarnings(const Table& table, const TrainSettings& settings, std::span<const ColumnRole> roles);

/// Throws an Error if an input is derived from a target, or if a target can be computed from the inputs.
void requireInputsApartFromTargets(const Table& table, const TrainSettings& settings,
                                   std::span<const ColumnRole> roles);

} // namespace tabscope
