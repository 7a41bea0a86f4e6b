#pragma once

#include "engine/training/trainer.h"

#include <chrono>

namespace tabscope {

/// Advances the unfinished members side by side for about `length`, those that are furthest behind first.
/// Timing affects only the order of the work. Members are independent, so it never changes a result.
void runRound(std::span<Trainer> trainers, std::span<TrainerState> states, std::chrono::milliseconds length);

} // namespace tabscope
