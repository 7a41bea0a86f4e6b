#include "ui/document/project_store.h"

#include "ui/common/text.h"
#include "ui/document/recent_files.h"
#include "ui/document/saved_work.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTimer>

namespace tabscope::ui {

namespace {

constexpr int draftDelayMs = 300;

QString unsavedFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tabscope/unsaved";
}

/// The table's name, then a random tag.
QString newUnsavedPath(const Document& document) {
    const QString table = fromPath(document.source().path.filename()).left(40);
    const QString tag = QString::number(QRandomGenerator::global()->generate64(), 36);
    QDir().mkpath(unsavedFolder());
    return unsavedFolder() + '/' + (table.isEmpty() ? "model" : table) + '.' + tag + toQString(projectExtension);
}

void discard(const QString& path) {
    try {
        removeProject(toPath(path));
    } catch (const std::exception& error) {
        // The file stays. It will be offered as unsaved work, and deleted when it is old.
        qWarning("%s", error.what());
    }
}

} // namespace

ProjectStore::ProjectStore(Document& document)
    : QObject(&document), document_(document), draftDelay_(new QTimer(this)) {
    draftDelay_->setSingleShot(true);
    draftDelay_->setInterval(draftDelayMs);
    connect(draftDelay_, &QTimer::timeout, this, &ProjectStore::saveDraft);
    connect(&document_, &Document::settingsChanged, draftDelay_, qOverload<>(&QTimer::start));
    connect(&document_, &Document::workEnding, this, &ProjectStore::close);
    connect(&document_, &Document::runUpdated, this, &ProjectStore::saveChanges);
    connect(&document_, &Document::runRemoved, this, [this](const Run& run) { removePlan(run.savedId); });
    connect(&document_, &Document::scoredFileChanged, this,
            [this] { write([this](Project& project) { project.saveScoredFile(document_.scoredFile()); }); });
    connect(&document_, &Document::tuningChanged, this, [this] {
        if (project_) {
            write([this](Project& project) { project.saveTuning(document_.tuning()); });
        }
    });
}

QString ProjectStore::path() const {
    return project_ ? fromPath(project_->path()) : QString();
}

bool ProjectStore::isNamed() const {
    return project_ && !isUnsavedWork(path());
}

std::shared_ptr<Project> ProjectStore::project() {
    if (!project_) {
        try {
            project_ = Project::create(toPath(newUnsavedPath(document_)));
        } catch (const std::exception&) {
            reportFailure();
        }
    }
    return project_;
}

void ProjectStore::takeUp(SavedWork work) {
    const auto plans = work.runs.size() + work.unfinished.size();
    document_.reset(std::move(work.draft), std::move(work.runs), std::move(work.tuning));
    draftDelay_->stop();
    project_ = std::move(work.project);
    plans_ = static_cast<int>(plans);
    rememberFile(path());
    emit pathChanged();
}

void ProjectStore::moved(const QString& oldPath) {
    if (isUnsavedWork(oldPath) && oldPath != path()) {
        discard(oldPath);
    }
    rememberFile(path());
    emit pathChanged();
}

void ProjectStore::close() {
    const bool wouldBeMissed = isNamed() || plans_ > 0 || document_.startingEncoder().encoder ||
                               !document_.tuning().trials.empty() || !document_.settings().roles.empty() ||
                               !document_.settings().steps.empty();
    if (draftDelay_->isActive() && wouldBeMissed) {
        saveDraft();
    }
    draftDelay_->stop();
    const QString oldPath = path();
    project_.reset();
    plans_ = 0;
    hasFailed_ = false;
    if (!oldPath.isEmpty()) {
        wouldBeMissed ? rememberFile(oldPath) : discard(oldPath);
    }
    emit pathChanged();
}

void ProjectStore::addPlan(PlannedRun& plan) {
    hasFailed_ = false; // Warn again if this run cannot be saved, even after an earlier warning.
    saveDraft();
    write([&](Project& project) {
        plan.savedId = project.addRun(plan.name.toStdString(), plan.recipe);
        ++plans_;
    });
}

void ProjectStore::removePlan(int savedId) {
    if (savedId != 0) {
        write([&](Project& project) {
            project.removeRun(savedId);
            --plans_;
        });
    }
}

void ProjectStore::removeFailedPlan(int savedId) {
    if (savedId != 0) {
        write([&](Project& project) { plans_ -= project.removeUnlessResumable(savedId) ? 1 : 0; });
    }
}

void ProjectStore::saveResult(const Run& run) {
    if (run.savedId != 0) {
        write([&](Project& project) { project.saveResult(run.savedId, run); });
    }
}

void ProjectStore::addModel(Run run) {
    write([&](Project& project) {
        run.savedId = project.addRun(run.name.toStdString(), run.recipe);
        ++plans_;
        project.saveResult(run.savedId, run);
    });
    document_.addRun(std::move(run));
}

void ProjectStore::write(const std::function<void(Project&)>& change) {
    try {
        if (project()) {
            change(*project_);
        }
    } catch (const std::exception&) {
        reportFailure();
    }
}

void ProjectStore::saveDraft() {
    draftDelay_->stop();
    if (document_.hasTable()) {
        write([this](Project& project) { project.saveDraft(document_.plan(document_.settings()).recipe); });
    }
}

void ProjectStore::saveChanges(const Run& before, const Run& after) {
    if (after.savedId != 0 && after.name != before.name) {
        write([&](Project& project) { project.rename(after.savedId, after.name.toStdString()); });
    }
    const TrainedModel& model = after.model;
    if (after.savedId != 0 &&
        (model.threshold() != before.model.threshold() || model.stakes() != before.model.stakes())) {
        write([&](Project& project) { project.setThreshold(after.savedId, model.threshold(), model.stakes()); });
    }
}

void ProjectStore::reportFailure() {
    if (!std::exchange(hasFailed_, true)) {
        emit failed(tr("Your latest work is not being saved. %1").arg(currentErrorText()));
    }
}

QStringList unsavedWork() {
    QStringList paths;
    if (QDir(unsavedFolder()).exists()) {
        for (const auto& path : abandonedProjects(toPath(unsavedFolder()))) {
            paths << fromPath(path);
        }
    }
    return paths;
}

QString describeUnsavedWork(const QString& path) {
    ProjectOutline outline;
    try {
        outline = outlineProject(toPath(path));
    } catch (const std::exception& error) {
        qWarning("%s", error.what()); // Restoring it will tell the user.
    }
    const QString time = QLocale().toString(QFileInfo(path).lastModified(), "d MMM, HH:mm");
    const QString table =
        outline.table.empty() ? labelOf(path).name : QDir::toNativeSeparators(fromPath(outline.table));
    if (outline.target.empty()) {
        return ProjectStore::tr("Your unsaved work on “%1” from %2 was kept.").arg(table, time);
    }
    const QString runs = outline.runs == 1 ? ProjectStore::tr("1 run") : ProjectStore::tr("%1 runs").arg(outline.runs);
    return ProjectStore::tr("Your unsaved work from %1 was kept: predicting “%2” in “%3”, with %4.")
        .arg(time, toQString(outline.target), table, runs);
}

bool isUnsavedWork(const QString& path) {
    return QFileInfo(path).dir() == QDir(unsavedFolder());
}

void tidyUnsavedWork() {
    for (const QString& path : unsavedWork()) {
        if (QFileInfo(path).lastModified().daysTo(QDateTime::currentDateTime()) > unsavedWorkDays) {
            discard(path);
        }
    }
}

} // namespace tabscope::ui
