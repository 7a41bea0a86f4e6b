#pragma once

#include "engine/project/recipe.h"
#include "engine/workflows/train/train.h"
#include "engine/workflows/tune/tune.h"

#include <cstdint>
#include <filesystem>

namespace tabscope {

class Database;

inline constexpr std::string_view projectExtension = ".tabscope";

struct SavedRun {
    int id = 0;
    std::string name;
    std::int64_t created = 0; ///< Seconds since 1970.
    Recipe recipe;
    /// Empty for a run that was queued or interrupted; `Project::train` resumes it.
    std::optional<TrainResult> result;
};

struct ProjectContents {
    std::optional<Recipe> draft; ///< The open table, its roles and the form, as they last were.
    std::vector<SavedRun> runs;  ///< Oldest first.
    Tuning tuning;
    std::optional<ScoredFile> scoredFile;
};

/// A project's file, locked for as long as this lives. Every change is on disk when its call returns, whole or not at
/// all; one that fails throws an Error. Any thread may call it.
class Project {
public:
    /// Replaces a file that is there, unless that is an open project.
    static std::shared_ptr<Project> create(const std::filesystem::path& path);
    /// Throws an Error, and leaves the file as it is, if it is damaged, newer than this program or open elsewhere.
    static std::shared_ptr<Project> open(const std::filesystem::path& path, ProjectContents& contents);

    static std::shared_ptr<Project> openOrCreate(const std::filesystem::path& path, ProjectContents& contents);

    explicit Project(std::unique_ptr<Database> database);
    ~Project();

    std::filesystem::path path() const;
    /// Copies the project to `path` and carries on there. The old file stays, and is no longer locked.
    void saveAs(const std::filesystem::path& path);

    /// Tables without a file, and pretrained encoders, are stored in the project.
    void saveDraft(const Recipe& draft);
    void saveTuning(const Tuning& tuning);
    /// Replaces the one that the project had. Pasted cells are stored; of a file, only its path is.
    void saveScoredFile(const std::optional<ScoredFile>& file);

    /// Adds a run that has no result yet, and returns its id. Ids are never used twice.
    int addRun(const std::string& name, const Recipe& recipe);
    /// Trains a run, from its last checkpoint if it has one, saving checkpoints and then the result. If saving fails,
    /// training goes on with a warning. A run that was cancelled or failed stays until it is removed.
    TrainResult train(int run, const TrainRequest& request, RunContext& context, const TrainObserver& observer = {});
    void saveResult(int run, const TrainResult& result);
    void rename(int run, const std::string& name);
    /// `stakes` replace the model's, and those in the run's recipe.
    void setThreshold(int run, double threshold, const Stakes& stakes = {});
    void removeRun(int run);
    /// Removes a new run that has failed, unless it has a checkpoint to resume from. Returns whether it did.
    bool removeUnlessResumable(int run);

private:
    std::optional<Checkpoint> checkpoint(int run) const;
    void saveCheckpoint(int run, const Checkpoint& checkpoint);

    mutable std::mutex mutex_;
    std::unique_ptr<Database> database_;
};

/// Enough to recognise a project by, without reading its models or its tables.
struct ProjectOutline {
    std::filesystem::path table; ///< Empty if the project holds only a model from a file.
    std::string target;
    int runs = 0; ///< Finished or not.
};

/// Throws what `Project::open` throws.
ProjectOutline outlineProject(const std::filesystem::path& path);

/// What both programs say when the user first saves a project.
Message projectKeepsRows();

/// Judges by the file's first bytes.
bool isProjectFile(const std::filesystem::path& path);

/// The projects in a folder that no window has open, newest first. In the folder of projects that have no name yet,
/// these are what a crash left behind.
std::vector<std::filesystem::path> abandonedProjects(const std::filesystem::path& folder);
/// Deletes a project that is not open, with its journal.
void removeProject(const std::filesystem::path& path);

} // namespace tabscope
