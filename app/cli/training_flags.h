#pragma once

#include "app/cli/command.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/project/recipe.h"
#include "engine/workflows/train/train.h"

namespace tabscope::cli {

/// The flags that `train`, `tune` and `pretrain` share.
class TrainingFlags {
public:
    /// With `supervised`, the target is required, and there are flags for weights, a test table and an encoder.
    void addTo(Flags& flags, bool supervised);

    /// Checks the options, then reads the files and prints their warnings.
    TrainRequest read(RunContext& context);
    /// The corrections that `read` made and printed.
    const std::vector<Check>& readingChecks() const { return readingChecks_; }
    /// Where the parts of a request from `read` came from.
    Recipe recipe(const TrainRequest& request) const;

    /// Throws an Error if `path` cannot be written or is one of the inputs. Call it before a long run, to fail early.
    void checkOutput(const std::string& path) const;

private:
    void addSplitFlags(Flags& flags, bool supervised);
    void addModelFlags(Flags& flags);

    TableFlags table_;
    StepFlags steps_;
    Table asRead_;       ///< Before the steps.
    TableSource source_; ///< Kept, since the standard input can be read only once.
    TableFlags test_;
    TableSource testSource_;
    std::vector<Check> readingChecks_;
    TrainSettings settings_;
    std::vector<std::string> changes_;
    std::string pretrainedPath_;
};

/// Shows the best validation loss and the time left beside the progress bar, and lets Ctrl-C keep what there is.
void followTraining(const TrainingSnapshot& snapshot);

} // namespace tabscope::cli
