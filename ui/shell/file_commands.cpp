#include "ui/shell/file_commands.h"

#include "engine/core/atomic_file.h"
#include "engine/formats/samples.h"
#include "engine/onnx/onnx_export.h"
#include "engine/store/model_file.h"
#include "engine/workflows/report/report.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/language.h"
#include "ui/common/text.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/tables/source_choice.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/project_store.h"
#include "ui/document/recent_files.h"
#include "ui/document/saved_work.h"
#include "ui/document/training_queue.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QUrl>

namespace tabscope::ui {

namespace {

QString modelFilter() {
    return FileCommands::tr("Models (*%1)").arg(toQString(modelExtension));
}

} // namespace

FileCommands::FileCommands(Document& document, ProjectStore& store, TrainingQueue& queue, QWidget& window)
    : QObject(&window),
      document_(document),
      store_(store),
      queue_(queue),
      window_(window),
      opening_(new JobRunner(this)) {
    connect(opening_, &JobRunner::failed, this, [this](const QString& text) { emit notice(Tone::Bad, text); });
    // Queued, as whatever could not be saved goes on, and may clear the page's messages as it starts.
    connect(
        &store_, &ProjectStore::failed, this, [this](const QString& text) { emit notice(Tone::Warning, text); },
        Qt::QueuedConnection);
    connect(&document_, &Document::tableChanged, this, [this] {
        if (document_.hasTable() && document_.source().isFile() && !store_.isNamed()) {
            rememberFile(fromPath(document_.source().path));
        }
    });
}

void FileCommands::newProject() {
    if (mayInterruptTraining(tr("Start anyway"))) {
        opening_->cancel();
        document_.reset({.settings = {.model = document_.settings().model, .preset = document_.settings().preset}}, {},
                        {});
        emit pageRequested(PageId::Start);
    }
}

void FileCommands::browse() {
    const QString filter = tr("Tables, models and projects (%1 *%2 *%3);;All files (*)")
                               .arg(tableFilePatterns(), toQString(modelExtension), toQString(projectExtension));
    if (const QString path = askFileToOpen(&window_, tr("Open"), filter); !path.isEmpty()) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    const QString absolute = TableSource::file(toPath(path)).isServer() ? path : QFileInfo(path).absoluteFilePath();
    if (isModelFile(toPath(absolute)) || absolute.endsWith(toQString(modelExtension))) {
        openModel(absolute);
    } else if (isProjectFile(toPath(absolute)) || absolute.endsWith(toQString(projectExtension))) {
        openProject(absolute);
    } else if (const std::optional<TableSource> table = tableAt(&window_, absolute)) {
        openTable(*table);
    }
}

void FileCommands::connectToDatabase() {
    const TableSource& last = document_.requestedSource();
    if (const std::optional<TableSource> table = askForDatabaseRows(&window_, last.isServer() ? last : TableSource())) {
        openTable(*table);
    }
}

void FileCommands::openSample(int index) {
    const Sample& sample = samples()[index];
    openTable(sampleSource(sample.key), sample.target);
}

std::optional<TableSource> FileCommands::pastedTable() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().contains('\n')) {
        return TableSource::memory(tr("Pasted table").toStdString(), text.toStdString());
    }
    emit notice(Tone::Note, tr("The clipboard holds no table. Copy the cells, with their header, and paste again."));
    return std::nullopt;
}

void FileCommands::browseForModel() {
    if (const QString path = askFileToOpen(&window_, tr("Open a Model"), modelFilter()); !path.isEmpty()) {
        openModel(path);
    }
}

void FileCommands::saveModel() {
    const RunPtr run = document_.currentRun();
    const QString path =
        askFileToSave(&window_, tr("Save the Model"), modelFilter(), run->name + toQString(modelExtension));
    write(path, [run, path](Job&) {
        refuseToOverwrite(toPath(path), run->recipe.table.source.path);
        tabscope::saveModel(run->model, toPath(path));
    });
}

void FileCommands::saveProject() {
    if (store_.isNamed()) {
        emit notice(Tone::Good,
                    tr("The project is saved as you work, in %1.").arg(QDir::toNativeSeparators(store_.path())));
    } else {
        saveProjectAs();
    }
}

void FileCommands::saveProjectAs() {
    const QString extension = toQString(projectExtension);
    const QString name = document_.hasTable() ? fromPath(document_.source().path.stem()) : tr("project");
    const QString path =
        askFileToSave(&window_, tr("Save the Project"), tr("Projects (*%1)").arg(extension), name + extension);
    if (const auto project = path.isEmpty() ? nullptr : store_.project()) {
        const auto save = [project, path, data = document_.source().path](Job&) {
            refuseToOverwrite(toPath(path), data);
            project->saveAs(toPath(path));
        };
        write(path, save, [this, oldPath = store_.path()] { store_.moved(oldPath); }, translated(projectKeepsRows()));
    }
}

void FileCommands::exportOnnx() {
    const RunPtr run = document_.currentRun();
    std::optional<bool> mask = false;
    if (run->model.predictor(0).attentionSteps() > 0) {
        mask = confirmWithOption(&window_, tr("Export “%1” as ONNX").arg(run->name),
                                 tr("ONNX is a format in which other programs can run the model. The file holds the "
                                    "preparation of the columns too."),
                                 tr("Also output each row's aggregate mask"), tr("Export…"));
    }
    if (!mask) {
        return;
    }
    const QString path = askFileToSave(&window_, tr("Export as ONNX"), tr("ONNX models (*.onnx)"), run->name + ".onnx");
    write(path, [run, path, options = OnnxOptions{.mask = *mask}](Job&) {
        refuseToOverwrite(toPath(path), run->recipe.table.source.path);
        tabscope::exportOnnx(run->model, toPath(path), options);
    });
}

void FileCommands::exportReport() {
    const RunPtr run = document_.currentRun();
    const QString path =
        askFileToSave(&window_, tr("Export a Report"), tr("Web pages (*.html)") + ";;" + tr("PDF documents (*.pdf)"),
                      run->name + ".html");
    const TableSource source = run->testTable     ? run->recipe.testTable->source
                               : run->hasRecipe() ? run->recipe.table.source
                                                  : document_.source();
    const ReportRequest request{run->model,
                                run->testTable.value_or(run->table),
                                source.name(),
                                run->name.toStdString(),
                                [](const Message& message) { return translated(message).toStdString(); },
                                languageTag().toStdString(),
                                {},
                                run->test ? std::optional(run->test->scored) : std::nullopt};
    write(path, [request, path, source](Job& job) {
        refuseToOverwrite(toPath(path), source.path);
        writeReport(request, toPath(path), job);
    });
}

void FileCommands::offerUnsavedWork() {
    tidyUnsavedWork();
    if (const QStringList paths = unsavedWork(); !paths.isEmpty()) {
        emit notice(Tone::Note, describeUnsavedWork(paths.front()),
                    {tr("Restore it"), [this, path = paths.front()] { openProject(path); }});
    }
}

bool FileCommands::mayInterruptTraining(const QString& action) {
    const QString consequence =
        queue_.isBusyWith(Activity::Pretraining)
            ? tr("The encoder will be lost. To keep it, go back and choose “Stop and keep the best”.")
            : tr("It will be interrupted. You can resume it when you next open this work.");
    if (queue_.isBusy() && !confirm(&window_, tr("Training is still going on."), consequence, action)) {
        return false;
    }
    queue_.suspend();
    return true;
}

bool FileCommands::mayReplaceTable(const TableSource& source) {
    const TableSource& present = document_.source();
    if (!store_.isNamed() || !document_.hasTable() || source.isSameAs(present)) {
        return true;
    }
    return confirm(&window_, tr("Open “%1” in place of “%2”?").arg(toQString(source.name()), toQString(present.name())),
                   tr("If it has the same target column, it becomes this project's table for new runs, and earlier "
                      "runs are kept. To score it with a model, open it on the Predict page."),
                   tr("Open anyway"));
}

void FileCommands::openTable(const TableSource& source, const std::string& target) {
    if (target.empty() && scoreTable_ && scoreTable_(source)) {
        return;
    }
    if (mayReplaceTable(source) && mayInterruptTraining(tr("Open anyway"))) {
        document_.open(source, {}, target);
        emit pageRequested(PageId::Data);
    }
}

void FileCommands::openModel(const QString& path) {
    opening_->start(
        [path](Job&) {
            const TrainedModel model = loadModel(toPath(path));
            return Run{{.model = model, .validation = model.validation().scoresAt(model.threshold())},
                       QFileInfo(path).completeBaseName()};
        },
        [this, path](Run run) {
            rememberFile(path);
            store_.addModel(std::move(run));
            emit pageRequested(PageId::Predict);
        });
}

void FileCommands::openProject(const QString& path) {
    if (QFileInfo(path) == QFileInfo(store_.path())) {
        emit pageRequested(PageId::Train);
    } else if (mayInterruptTraining(tr("Open anyway"))) {
        emit notice(Tone::Note, tr("Opening %1…").arg(labelOf(path).name));
        opening_->start([path](Job& job) { return SavedWork::load(toPath(path), job); },
                        [this](SavedWork work) { takeUp(std::move(work)); });
    }
}

void FileCommands::takeUp(SavedWork work) {
    const std::vector<PlannedRun> unfinished = work.unfinished;
    QStringList lines;
    for (const Message& message : work.notices) {
        lines << translated(message);
    }
    store_.takeUp(std::move(work));
    emit pageRequested(document_.runs().empty() && unfinished.empty() ? PageId::Data : PageId::Train);

    const Tone tone = lines.isEmpty() ? Tone::Note : Tone::Warning;
    Offer offer;
    if (!unfinished.empty()) {
        lines << (unfinished.size() == 1 ? tr("“%1” was interrupted before it had finished.").arg(unfinished[0].name)
                                         : tr("%1 runs were interrupted or still waiting.").arg(unfinished.size()));
        offer = {tr("Resume training"), [this, unfinished] {
                     for (const PlannedRun& plan : unfinished) {
                         queue_.resume(plan);
                     }
                 }};
    } else if (!document_.hasTable() && !document_.source().path.empty()) {
        offer = {document_.source().isServer() ? tr("Connect…") : tr("Find the file…"), [this] { locateTable(); }};
    }
    if (!lines.isEmpty()) {
        emit notice(tone, lines.join('\n'), offer);
    }
}

void FileCommands::locateTable() {
    TableSource source = document_.source();
    if (!source.isServer()) {
        source.path = toPath(askFileToOpen(&window_, tr("Find the Table"), tableFileFilter()));
        if (source.path.empty()) {
            return;
        }
    }
    const std::optional<TableSource> found =
        isDatabase(source) ? askForDatabaseRows(&window_, source) : TableSource::file(source.path);
    if (found) {
        document_.open(*found, document_.readSettings());
        emit pageRequested(PageId::Data);
    }
}

void FileCommands::write(const QString& path, std::function<void(Job&)> work, const std::function<void()>& done,
                         const QString& remark) {
    if (path.isEmpty()) {
        return;
    }
    // Each file has a runner of its own, so that saving one never cancels another.
    auto* writing = new JobRunner(this);
    connect(writing, &JobRunner::failed, this, [this](const QString& text) { emit notice(Tone::Bad, text); });
    const QString shownPath = QDir::toNativeSeparators(path);
    emit notice(Tone::Note, tr("Saving %1…").arg(shownPath));
    writing->start(std::move(work), [this, path, shownPath, done, remark] {
        if (done) {
            done();
        }
        const auto view = [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); };
        emit notice(Tone::Good, QStringList{tr("Saved %1.").arg(shownPath), remark}.join('\n').trimmed(),
                    {path.endsWith(".html") || path.endsWith(".pdf") ? tr("Open it") : QString(), view});
    });
    connect(writing, &JobRunner::busyChanged, writing, &QObject::deleteLater);
}

} // namespace tabscope::ui
