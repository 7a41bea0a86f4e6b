#pragma once

#include "app/cli/command.h"
#include "engine/workflows/prepare/prepare.h"

namespace tabscope {
class TrainedModel;
}

namespace tabscope::cli {

/// The flags that prepare a table. They apply in the order in which they are given.
class StepFlags {
public:
    void addTo(Flags& flags);

    /// Prints what each step did, and its warnings. Null if there are no steps.
    SharedPreparedTable apply(const Table& table, RunContext& context) const;
    /// Throws an Error if a step reads `output`.
    void refuseAsOutput(const std::string& output) const;

private:
    PreparationSteps steps_;
};

/// The MODEL argument, with the flag that points its preparation steps to other files.
struct ModelFlags {
    std::string path;
    std::vector<std::filesystem::path> secondTables;

    void addTo(Flags& flags);
    /// Throws an Error if the command's `output` is one of the model's second tables.
    TrainedModel load(const std::string& output = {}) const;
};

} // namespace tabscope::cli
