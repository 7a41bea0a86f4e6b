#pragma once

#include "app/cli/command.h"
#include "engine/workflows/train/alternatives.h"

namespace tabscope::cli {

/// The flag `--export`, which saves a baseline or a blend in place of the network.
class ExportChoice {
public:
    void addTo(Flags& flags);
    /// Throws a UsageError if the choice would break a promise that the settings make of the model.
    void checkFor(const TrainSettings& settings) const;
    /// Null if the network is the model to save.
    const Alternative* among(const Alternatives& alternatives) const;

private:
    std::string key_ = "network";
};

} // namespace tabscope::cli
