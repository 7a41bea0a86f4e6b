#pragma once

#include "engine/project/project.h"

namespace tabscope::cli {

class TrainingFlags;

/// The project of `--project`. Without that flag it keeps nothing.
class OptionalProject {
public:
    /// Opens the file, or creates it if there is none. `output` is what else the command writes.
    OptionalProject(const std::string& path, const std::string& output);

    const Tuning& tuning() const { return contents_.tuning; }
    void save(const Tuning& tuning);

    /// Resumes an interrupted run with the same data and settings, or adds a new one.
    TrainResult train(const TrainingFlags& flags, const TrainRequest& request, RunContext& context,
                      const TrainObserver& observer);
    /// The finished runs that the project held when it was opened.
    std::vector<const TrainResult*> earlierRuns() const;
    /// Adds a run whose model takes the place of the network just trained.
    void addAlternative(const Recipe& recipe, const TrainResult& result);
    /// Of the run just added.
    void setThreshold(double threshold);

private:
    ProjectContents contents_;
    std::shared_ptr<Project> project_;
    int run_ = 0;
};

} // namespace tabscope::cli
