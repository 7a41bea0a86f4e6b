#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/workflows/train/held_out.h"

namespace tabscope {

io::Json storeHeldOut(io::ArchiveWriter& blocks, const HeldOut& heldOut);
/// Throws an Error if what is stored does not fit the model.
HeldOut loadHeldOut(io::ArchiveReader& blocks, const io::Json& json, const TrainedModel& model);

} // namespace tabscope
