#pragma once

#include "engine/project/project.h"

namespace tabscope {

/// A table as its file is now, which may differ from what the project saw. The origin has the present fingerprint.
struct CurrentTable {
    TableOrigin origin;
    LoadedTable loaded; ///< Empty if the file is missing or unreadable.
};

struct ReopenedRun : SavedRun {
    /// Each is set only if its file is unchanged, because a run refers to rows by their numbers.
    std::optional<Table> table;
    std::optional<Table> testTable;

    bool canResume() const { return !result && table && testTable.has_value() == recipe.testTable.has_value(); }
};

/// An open project, with its tables read again.
struct ReopenedProject {
    std::shared_ptr<Project> project;
    std::optional<Recipe> draft;
    std::optional<CurrentTable> table; ///< The draft's.
    std::optional<CurrentTable> testTable;
    std::vector<ReopenedRun> runs;
    Tuning tuning;
    std::vector<Message> notices; ///< About data files that have moved or changed.
    std::optional<ScoredFile> scoredFile;
};

/// A data file that is missing or unreadable does not keep the project from opening.
ReopenedProject reopenProject(const std::filesystem::path& path, RunContext& context);

/// The unfinished run that has the same data and settings as `recipe`, or null.
const SavedRun* findInterruptedRun(const ProjectContents& contents, const Recipe& recipe);

} // namespace tabscope
