#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/preparation/steps.h"

namespace tabscope::io {

// Each writes the key "preparation" of `object`, unless there are no steps, or reads it.

void addSteps(const PreparationSteps& steps, Json& object);
PreparationSteps readSteps(const Json& object);

void addSavedSteps(const SavedSteps& steps, Json& object);
SavedSteps readSavedSteps(const Json& object);

} // namespace tabscope::io
