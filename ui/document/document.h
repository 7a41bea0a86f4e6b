#pragma once

#include "engine/data/read_table.h"
#include "engine/workflows/train_settings.h"

#include <QObject>

#include <memory>

namespace tabscope {

class JobRunner;
struct Run;
using RunPtr = std::shared_ptr<const Run>;

/// The state of the work: a table, the choices for the next run, and the runs so far. Pages show it and change it.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(QObject* parent = nullptr);

    /// Reads a table in the background. If that fails or is cancelled, the table that was open stays.
    /// When the same source is read again, the target and the roles are kept by column name.
    void open(const TableSource& source, const ReadSettings& settings = {}, const std::string& target = {});
    /// The job behind `open`: for its progress and its failure, and to cancel it.
    JobRunner& reading() const { return *reading_; }
    /// What `open` was last asked for, so that a file that failed can be tried with other settings.
    const TableSource& requestedSource() const { return requestedSource_; }

    bool hasTable() const { return table().columnCount() > 0; }
    const Table& table() const { return loaded_.table; }
    const LoadedTable& loaded() const { return loaded_; }
    const TableSource& source() const { return source_; }
    const ReadSettings& readSettings() const { return readSettings_; }

    /// For each column the user's choice, or else the suggestion with its reason.
    std::vector<ColumnRole> roles() const;
    void setRole(int column, Role role);
    std::optional<int> target() const { return table().find(settings_.target); }
    void setTarget(int column) { setRole(column, Role::Target); }

    /// The choices for the next run; among them the target, the task and the user's roles.
    const TrainSettings& settings() const { return settings_; }
    void setSettings(const TrainSettings& settings);

    const std::vector<RunPtr>& runs() const { return runs_; }
    /// The run that Evaluate, Explain and Predict are about; null if there is none.
    RunPtr currentRun() const { return findRun(currentRun_); }
    RunPtr findRun(int id) const;
    void setCurrentRun(int id);
    /// Gives the run an id if it has none, and makes it the current one.
    void addRun(Run run);
    /// Replaces the run that has the same id.
    void updateRun(Run run);
    void removeRun(int id);

    /// Forgets the table, the choices and the runs.
    void clear();

signals:
    /// A table was read, or closed. `settingsChanged` follows.
    void tableChanged();
    /// The target, a role or another choice for the next run has changed.
    void settingsChanged();
    void runsChanged();
    /// Another run is current, or none, or the current one was replaced.
    void currentRunChanged();

private:
    struct Reading;

    void adopt(Reading reading);

    JobRunner* reading_;
    TableSource requestedSource_;
    TableSource source_;
    ReadSettings readSettings_;
    LoadedTable loaded_;
    std::vector<ColumnRole> suggestedRoles_;
    TrainSettings settings_;
    std::vector<RunPtr> runs_;
    int currentRun_ = 0;
    int lastRunId_ = 0;
};

} // namespace tabscope
