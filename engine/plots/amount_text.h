#pragma once

#include "engine/core/message.h"

namespace tabscope::plots {

/// A share as a percentage: whole, or with one decimal below 10%.
std::string shareText(double share);
/// An amount in a target's own units, rounded to three digits. The window gives a large one digit groups.
Message amountText(double amount);

} // namespace tabscope::plots
