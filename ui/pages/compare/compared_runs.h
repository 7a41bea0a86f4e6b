#pragma once

#include "engine/workflows/monitor/compare_models.h"
#include "ui/document/run.h"

namespace tabscope::ui {

/// The runs that are ticked on the Compare page, oldest first.
struct ComparedRuns {
    std::vector<RunPtr> runs;
    std::vector<int> colours; ///< Each keeps its colour while others are ticked.

    std::vector<Contender> contenders() const;
    /// Whether all were tested on the same rows.
    bool areTestedAlike() const;
    /// The table that the newest run was tested on, of those that are at hand. It has no columns if none is.
    Table table() const;
    /// On the rows that all were tested on, or else on those of `table` that are new to all. It may be slow.
    ModelComparison compare(RunContext& context) const;
};

} // namespace tabscope::ui
