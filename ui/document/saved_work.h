#pragma once

#include "engine/project/project.h"
#include "ui/document/document.h"
#include "ui/document/run.h"

namespace tabscope::ui {

/// A project that has been opened, with its tables read again.
struct SavedWork {
    std::shared_ptr<Project> project;
    Draft draft;
    std::vector<Run> runs;
    std::vector<PlannedRun> unfinished; ///< Those whose tables are as they were, so that they can go on.
    Tuning tuning;
    std::vector<Message> notices; ///< About data files that have moved or changed.

    /// A data file that is gone or unreadable does not keep the project from opening.
    static SavedWork load(const std::filesystem::path& path, RunContext& context);
};

} // namespace tabscope::ui
