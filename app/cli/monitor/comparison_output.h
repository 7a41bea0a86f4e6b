#pragma once

#include "app/cli/command.h"
#include "engine/formats/table_writer.h"
#include "engine/workflows/monitor/compare_models.h"

namespace tabscope::cli {

/// What `compare` and `repeat` share: the flags for their results, and the comparison that ends both.
class ComparisonOutput {
public:
    /// `flag` names the file of the rows whose decision changed.
    void addTo(Flags& flags, const std::string& flag);
    /// Throws if the flags contradict each other, or if that file is `input`.
    void check(const std::string& input) const;
    void compare(std::span<const Contender> contenders, const Table& table, const EvaluateSettings& settings,
                 RunContext& context) const;

private:
    std::string changesPath_;
    WriteSettings writing_;
    bool json_ = false;
};

} // namespace tabscope::cli
