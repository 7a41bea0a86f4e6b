#pragma once

#include "engine/core/message.h"

namespace tabscope::plots {

/// A share as a percentage: whole, or with one decimal below 10%.
std::string shareText(double share);
/// The difference between two shares, in percentage points: with one decimal, or more if it would round to 0.
std::string pointsText(double difference);
/// An amount in a target's own units, rounded to three digits. A large one is a count, and so gets digit groups.
Message amountText(double amount);

} // namespace tabscope::plots
