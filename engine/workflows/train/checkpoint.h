#pragma once

#include "engine/training/ensemble.h"

#include <optional>

namespace tabscope {

/// A run in progress. Resuming from it gives the same model as an uninterrupted run.
struct Checkpoint {
    std::string subject; ///< Identifies the data, the settings and the program's version.
    double seconds = 0;
    EnsembleState members;

    /// Whether its sizes match this plan. Check a checkpoint that was read from a file before using it.
    bool fits(const EnsemblePlan& plan) const;
};

struct Checkpoints {
    std::optional<Checkpoint> resumeFrom; ///< Ignored if it belongs to another run.
    std::function<bool()> isDue;          ///< Asked between rounds. If empty, nothing is saved.
    std::function<void(const Checkpoint&)> save;
};

} // namespace tabscope
