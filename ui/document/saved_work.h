#pragma once

#include "engine/project/project.h"
#include "ui/document/document.h"
#include "ui/document/run.h"

namespace tabscope::ui {

/// A reopened project, in the document's terms.
struct SavedWork {
    std::shared_ptr<Project> project;
    Draft draft;
    std::vector<Run> runs;
    std::vector<PlannedRun> unfinished; ///< Those whose tables are as they were, so that they can go on.
    Tuning tuning;
    std::vector<Message> notices; ///< About data files that have moved or changed.

    static SavedWork load(const std::filesystem::path& path, RunContext& context);
};

} // namespace tabscope::ui
