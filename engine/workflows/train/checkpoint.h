#pragma once

#include "engine/training/ensemble.h"

#include <optional>

namespace tabscope {

/// A run in progress. Going on from it gives the same model as an unbroken run.
struct Checkpoint {
    std::string subject; ///< Identifies the data, the settings and the program's version.
    double seconds = 0;
    EnsembleState members;

    /// Whether it could have come from this plan. One from a file has to be checked before it is used.
    bool fits(const EnsemblePlan& plan) const;
};

struct Checkpoints {
    std::optional<Checkpoint> resumeFrom; ///< Ignored if it is of another run.
    std::function<bool()> isDue;          ///< Asked between rounds. If empty, nothing is saved.
    std::function<void(const Checkpoint&)> save;
};

} // namespace tabscope
