#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>

class QTimer;

namespace tabscope {
class Project;
} // namespace tabscope

namespace tabscope::ui {

class Document;
struct PlannedRun;
struct Run;
struct SavedWork;

/// Keeps the document in a project file as it changes. Work that has no name yet goes to a folder of its own.
/// If the file cannot be written it says so, and the work goes on without it.
class ProjectStore : public QObject {
    Q_OBJECT
public:
    explicit ProjectStore(Document& document);

    /// Empty until there is something to keep.
    QString path() const;
    bool isNamed() const;
    /// The project, which is made if there is none yet. Null if that fails.
    std::shared_ptr<Project> project();

    /// Puts opened work into the document, in place of the present work.
    void takeUp(SavedWork work);
    /// Call it after `Project::saveAs`, with the path from before.
    void moved(const QString& oldPath);
    /// Saves pending changes and closes the file. Unnamed work is deleted unless it has runs, trials, roles or an
    /// encoder.
    void close();

    /// Records a run that is about to be trained, and gives it its `savedId`.
    void addPlan(PlannedRun& plan);
    void removePlan(int savedId);
    /// Keeps it if it has a checkpoint.
    void removeFailedPlan(int savedId);
    /// Replaces what training saved of a run.
    void saveResult(const Run& run);
    /// Records a model from a file, and adds it to the document.
    void addModel(Run run);

signals:
    void pathChanged();
    void failed(const QString& message);

private:
    void write(const std::function<void(Project&)>& change);
    void saveDraft();
    void saveChanges(const Run& before, const Run& after);
    void reportFailure();

    Document& document_;
    std::shared_ptr<Project> project_;
    QTimer* draftDelay_;
    int plans_ = 0; ///< How many runs the project holds, finished or not.
    bool hasFailed_ = false;
};

/// Work that was never given a name and that no window has open, newest first.
QStringList unsavedWork();
/// A sentence that tells this work from other work: its table, target, runs and time.
QString describeUnsavedWork(const QString& path);
bool isUnsavedWork(const QString& path);
/// Deletes unsaved work that has not been touched for `unsavedWorkDays`.
void tidyUnsavedWork();
inline constexpr int unsavedWorkDays = 30;

} // namespace tabscope::ui
