#pragma once

#include "engine/project/recipe.h"
#include "engine/workflows/prepare/prepare.h"

#include <QObject>

#include <memory>

namespace tabscope {
struct TableReview;
struct Tuning;
} // namespace tabscope

namespace tabscope::ui {

class JobRunner;
struct PlannedRun;
struct RowsToExplain;
struct Run;
using RunPtr = std::shared_ptr<const Run>;

/// A table that has been read, with all that takes time to learn about it.
struct OpenTable {
    TableOrigin origin;
    LoadedTable loaded;
    std::vector<ColumnRole> suggestedRoles; ///< For the columns of `table()`.
    SharedPreparedTable prepared;           ///< Null if there are no preparation steps.

    const Table& table() const { return prepared ? prepared->table : loaded.table; }
    /// The table as it was read, after these steps. One that fails is skipped, and marked in `prepared`.
    OpenTable withSteps(const PreparationSteps& steps, RunContext& context) const;

    static OpenTable read(const TableSource& source, const ReadSettings& settings, RunContext& context);
};

/// The lists of preparation steps that Undo and Redo lead to, the nearest last.
struct StepHistory {
    std::vector<PreparationSteps> earlier;
    std::vector<PreparationSteps> later;
};

/// A pretrained encoder for the next run to start from.
struct StartingEncoder {
    std::shared_ptr<const PretrainedEncoder> encoder;
    std::filesystem::path path; ///< Empty until it is saved.
    /// If it learned from the open table, the settings that decided which test rows stayed out.
    std::optional<TrainSettings> settings;
};

/// What the next run will be made from.
struct Draft {
    OpenTable table;
    TrainSettings settings;
    std::optional<OpenTable> testFile; ///< Tested on in place of rows that are held back.
    StartingEncoder start;
    std::optional<ScoredFile> scoredFile;
};

/// The state of the work: a table, the choices for the next run, and the runs so far. Pages show it and change it.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(QObject* parent = nullptr);

    /// Reads a table in the background. If that fails or is cancelled, the table that was open stays.
    /// A table that has the present target carries the work on: the choices are kept by column name, and so are the
    /// runs. Any other begins new work.
    void open(const TableSource& source, const ReadSettings& settings = {}, const std::string& target = {});
    /// Carries the work on with a table that has been read, and with these choices for the next run.
    void pointAt(OpenTable table, const TrainSettings& settings);
    /// The job behind `open`: for its progress and its failure, and to cancel it.
    JobRunner& reading() const { return *reading_; }
    /// What `open` was last asked for, so that a file that failed can be tried with other settings.
    const TableSource& requestedSource() const { return requestedSource_; }

    bool hasTable() const { return table().columnCount() > 0; }
    /// After the preparation steps. A trained model takes `loaded().table` instead, and prepares it for itself.
    const Table& table() const { return draft_.table.table(); }
    const LoadedTable& loaded() const { return draft_.table.loaded; }
    const TableSource& source() const { return draft_.table.origin.source; }
    const ReadSettings& readSettings() const { return draft_.table.origin.settings; }

    /// Applies the steps in the background, and then takes them into the settings. Nothing else changes the steps.
    void setSteps(const PreparationSteps& steps);
    void undoSteps();
    void redoSteps();
    const StepHistory& stepHistory() const { return stepHistory_; }
    const SharedPreparedTable& prepared() const { return draft_.table.prepared; }
    JobRunner& preparing() const { return *preparing_; }

    /// What training would find and correct in the table. It is worked out in the background after each change, and
    /// the last one stays until then. Null before the first, and while the table cannot be trained on.
    const std::shared_ptr<const TableReview>& review() const { return review_; }
    /// Why the table cannot be trained on with the present settings; empty if it can, or if there is no target.
    const QString& obstacle() const { return obstacle_; }

    /// For each column the user's choice, or else the suggestion with its reason.
    std::vector<ColumnRole> roles() const;
    void setRole(int column, Role role);
    /// Gives all the role Input or Ignored, as one change. Among several, a target keeps its role.
    void setRoles(const std::vector<int>& columns, Role role);
    std::optional<int> target() const { return table().find(settings().target); }
    void setTarget(int column) { setRole(column, Role::Target); }

    /// The choices for the next run; among them the target, the task and the user's roles.
    const TrainSettings& settings() const { return draft_.settings; }
    void setSettings(const TrainSettings& settings);
    const std::optional<OpenTable>& testFile() const { return draft_.testFile; }
    void setTestFile(std::optional<OpenTable> file);
    const StartingEncoder& startingEncoder() const { return draft_.start; }
    void setStartingEncoder(StartingEncoder start);
    /// The run that would be made now with these settings. It has no name yet.
    PlannedRun plan(const TrainSettings& settings) const;

    const std::vector<RunPtr>& runs() const { return runs_; }
    /// The run that Evaluate, Explain and Predict are about; null if there is none.
    RunPtr currentRun() const { return findRun(currentRun_); }
    RunPtr findRun(int id) const;
    void setCurrentRun(int id);
    /// Gives the run an id, and makes it the current one.
    void addRun(Run run);
    /// Replaces the run that has the same id.
    void updateRun(Run run);
    void removeRun(int id);

    /// The table on the Predict page.
    const std::optional<ScoredFile>& scoredFile() const { return draft_.scoredFile; }
    void setScoredFile(std::optional<ScoredFile> file);

    /// The search for better options so far.
    const Tuning& tuning() const { return *tuning_; }
    void setTuning(Tuning tuning);

    /// Ends the present work and takes up another, which may be empty.
    void reset(Draft draft, std::vector<Run> runs, Tuning tuning);

signals:
    /// The work is about to give way to another. The document still holds it.
    void workEnding();
    /// A table was read, or closed. `settingsChanged` follows.
    void tableChanged();
    /// The target, a role or another choice for the next run has changed.
    void settingsChanged();
    void reviewChanged();
    void runsChanged();
    /// Another run is current, or none, or the current one was replaced.
    void currentRunChanged();
    void runUpdated(const tabscope::ui::Run& before, const tabscope::ui::Run& after);
    void runRemoved(const tabscope::ui::Run& run);
    void tuningChanged();
    void scoredFileChanged();
    /// Any page may emit it, and the Explain page then opens with these rows.
    void explanationWanted(const tabscope::ui::RowsToExplain& rows);

private:
    void adopt(OpenTable table, const std::string& suggestedTarget);
    void applySteps(const PreparationSteps& steps, StepHistory history);
    TrainSettings withRoleOf(TrainSettings settings, int column, Role role, const ColumnRole& present) const;
    void startReview();
    void setReview(std::shared_ptr<const TableReview> review, const QString& obstacle);
    /// Gives a run the open table, if it lacks its own and this is the one.
    bool attachTable(Run& run) const;
    void append(Run run);

    JobRunner* reading_;
    JobRunner* preparing_;
    JobRunner* reviewing_;
    StepHistory stepHistory_;
    std::shared_ptr<const TableReview> review_;
    QString obstacle_;
    TableSource requestedSource_;
    Draft draft_;
    std::vector<RunPtr> runs_;
    std::shared_ptr<const Tuning> tuning_;
    int currentRun_ = 0;
    int lastRunId_ = 0;
};

} // namespace tabscope::ui
