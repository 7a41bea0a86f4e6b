#pragma once

#include "engine/formats/read_table.h"

namespace tabscope {

/// How to read a separate test file, given how the training table was read. The test file may well be laid out
/// differently, so it shares only the choices about values.
ReadSettings testFileSettings(const ReadSettings& training);

} // namespace tabscope
