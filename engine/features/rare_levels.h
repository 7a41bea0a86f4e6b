#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/features/fitted_column.h"

#include <span>

namespace tabscope {

/// What a model may keep of the levels in `rare`, which are often names or addresses.
RareLevels summariseRareLevels(std::span<const std::string> learned, std::span<const std::string> rare,
                               double expectedShare);

/// With many rare levels, as in a column of towns, any new table brings more, and the model has learned to score them.
bool expectsNewLevels(const RareLevels& rare);
/// Whether a label that is no learned level is nevertheless no surprise.
bool isExpected(const RareLevels& rare, std::string_view label);

io::Json rareLevelsJson(const RareLevels& rare);
RareLevels readRareLevels(const io::Json& json);

} // namespace tabscope
