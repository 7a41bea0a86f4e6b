#pragma once

#include "engine/table/table.h"

#include <span>

namespace tabscope {

/// The labels that another file may spell in another way, such as a yes and a no, or codes with leading zeros.
/// Rare ones are left out, since the list is saved with a model.
std::vector<std::string> labelsWithAliases(const Column& column);

/// The column with each alias of `labels` replaced by its label: 1 by True, or 666 by 00666.
Column withLabelsRestored(const Column& column, std::span<const std::string> labels);

} // namespace tabscope
