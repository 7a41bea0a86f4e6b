#include "engine/project/records.h"
#include "engine/project/reopen.h"
#include "engine/store/model_file.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/train/pretrain.h"
#include "tests/support/fixtures.h"
#include "tests/support/full_disk.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>
#include <sqlite3.h>

#include <future>

using namespace tabscope;
using namespace tabscope::test;
namespace fs = std::filesystem;

namespace {

Recipe recipeFor(const TableSource& source) {
    return {.table = {source, {}, fingerprint(readTable(source).table)}, .settings = toySettings("label")};
}

TrainRequest requestFor(const Recipe& recipe) {
    return {readTable(recipe.table.source, recipe.table.settings).table, recipe.settings, {}, recipe.pretrained};
}

ProjectContents contentsOf(const fs::path& path) {
    ProjectContents contents;
    Project::open(path, contents);
    return contents;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    fs::path path_;
    const Recipe pasted_ = recipeFor(TableSource::memory("Pasted", ToyTable(80).csv()));

    TrainResult saveOneRun() const {
        const auto project = Project::create(path_);
        RunContext context;
        return project->train(project->addRun("First", pasted_), requestFor(pasted_), context);
    }

    Recipe endlessRecipe() const {
        Recipe recipe = pasted_;
        recipe.settings.changes = recipe.settings.changes.with({{"epochs", 1e6}, {"patience", 0.0}});
        return recipe;
    }

private slots:
    void init() { path_ = folder_.emplace().filePath("work.tabscope").toStdString(); }

    void everythingComesBack() {
        RunContext context;
        Recipe recipe = pasted_;
        recipe.table.settings = {.encoding = "UTF-8",
                                 .delimiter = ',',
                                 .quote = '\0',
                                 .header = true,
                                 .types = {{"weight", ColumnType::Category}}};
        recipe.settings.task = Task::Classification;
        recipe.pretrained =
            std::make_shared<PretrainedEncoder>(pretrain({requestFor(recipe).table, recipe.settings}, context));
        const Tuning tuning{"subject", recipe.settings, {{.changes = {{"gamma", 1.5}}, .errors = {0.5}}}, 0};
        const std::string name = "'); DROP TABLE runs; -- 実験";

        auto project = Project::create(path_);
        project->saveDraft(recipe);
        project->saveTuning(tuning);
        const int removed = project->addRun("Removed", pasted_);
        const int id = project->addRun("Old name", recipe);
        const TrainResult result = withThreshold(project->train(id, requestFor(recipe), context), 0.25);
        project->rename(id, name);
        project->setThreshold(id, 0.25);
        project->removeRun(removed);
        project->addRun("Queued", pasted_);
        project.reset();

        const ProjectContents contents = contentsOf(path_);
        QVERIFY(contents.draft->settings == recipe.settings && contents.draft->table.settings == recipe.table.settings);
        QVERIFY(contents.tuning == tuning);
        QCOMPARE(contents.runs.size(), 2);
        const SavedRun& run = contents.runs.front();
        QVERIFY(run.id == id && run.name == name && !contents.runs.back().result);
        QVERIFY(modelToBytes(run.result->model) == modelToBytes(result.model));
        QVERIFY(resultToBytes(*run.result) == resultToBytes(result));
        QVERIFY(haveSameWeights(trainQuietly(requestFor(run.recipe)).model, result.model));
    }

    void aSecondWindowIsKeptOut() {
        auto project = Project::create(path_);
        QVERIFY(isProjectFile(path_) && abandonedProjects(path_.parent_path()).empty());
        VERIFY_REFUSED("another window", contentsOf(path_));
        VERIFY_REFUSED("another window", Project::create(path_));
        VERIFY_REFUSED("another window", removeProject(path_));
        VERIFY_REFUSED("another window", Project::create(path_.string() + "2")->saveAs(path_));

        project->addRun("Before", pasted_);
        const fs::path copy = path_.parent_path() / "copy";
        project->saveAs(copy);
        project->addRun("After", pasted_);
        QCOMPARE(abandonedProjects(path_.parent_path()), std::vector{path_});
        QCOMPARE(contentsOf(path_).runs.size(), 1);
        project.reset();
        QCOMPARE(contentsOf(copy).runs.size(), 2);
    }

    void aDamagedOrNewerFileIsRefusedAndLeftAlone() {
        const std::string model = modelToBytes(saveOneRun().model);
        const std::string sound = readBytes(path_);
        const auto refusal = [&](const std::string& bytes) {
            writeBytes(path_, bytes);
            const QString error = errorOf([&] { contentsOf(path_); });
            return readBytes(path_) == bytes ? error : "(the file was changed)";
        };
        for (std::size_t at = 0; at < sound.size(); at += 1024 + at % 3) {
            QVERIFY2(refusal(sound.substr(0, at)).contains("damaged"), qPrintable(QString::number(at)));
            std::string flipped = sound;
            flipped[at] ^= 0x10;
            // A flip may hit a byte that is not in use.
            if (refusal(flipped) == "(no error)") {
                QVERIFY(modelToBytes(contentsOf(path_).runs.at(0).result.value().model) == model);
            }
            QVERIFY(readBytes(path_) == flipped);
        }
        std::string newer = sound;
        QCOMPARE(newer[63]++, 2);
        QVERIFY(refusal(newer).contains("newer version"));
    }

    void aFullDiskLosesNothing() {
        const TrainResult first = saveOneRun();
        const fs::path modelPath = path_.parent_path() / "model";
        saveModel(first.model, modelPath);
        ProjectContents contents;
        auto project = Project::open(path_, contents);
        const int id = project->addRun("Second", pasted_);
        RunContext context;
        std::optional<FullDisk> full(fs::file_size(path_));
        const TrainResult second = project->train(id, requestFor(pasted_), context);
        full.emplace(1000);
        const QString copying = errorOf([&] { project->saveAs(path_.string() + "2"); });
        const QString saving = errorOf([&] { saveModel(first.model.withThreshold(0.1), modelPath); });
        full.reset();

        QVERIFY(textOf(second.warnings).contains("cannot be saved"));
        QVERIFY(copying.contains("work.tabscope2") && saving.contains("model") && project->path() == path_);
        QCOMPARE(loadModel(modelPath).threshold(), first.model.threshold());
        project->saveResult(id, second);
        project.reset();
        QVERIFY(haveSameWeights(contentsOf(path_).runs.at(1).result.value().model, second.model));
    }

    void aCheckpointThatCannotBeSavedIsReportedAtOnce() {
        const auto project = Project::create(path_);
        const Recipe endless = endlessRecipe();
        const int id = project->addRun("Run", endless);
        RunContext context;
        std::vector<Message> heard;
        const auto hearAndStop = [&](const Message& warning) {
            heard.push_back(warning);
            context.stop();
        };
        std::optional<FullDisk> full(fs::file_size(path_));
        const TrainResult result = project->train(id, requestFor(endless), context, {.onWarning = hearAndStop});
        full.reset();
        QVERIFY(textOf({heard.at(0)}).contains("checkpoint could not be saved"));
        QVERIFY(textOf(result.warnings).contains("checkpoint could not be saved"));
    }

    void aFailedRunStaysIfItCanBeResumed() {
        auto project = Project::create(path_);
        const Recipe endless = endlessRecipe();
        const int id = project->addRun("Run", endless);
        const auto emptySize = fs::file_size(path_);
        const auto failAfterCheckpoint = [&](const TrainingSnapshot&) {
            if (fs::file_size(path_) > emptySize) {
                throw Error(Message::verbatim("Low memory"));
            }
        };
        RunContext context;
        VERIFY_REFUSED("Low memory",
                       project->train(id, requestFor(endless), context, {.onProgress = failAfterCheckpoint}));
        QVERIFY(!project->removeUnlessResumable(id));
        QVERIFY(project->removeUnlessResumable(project->addRun("Never started", pasted_)));
        project.reset();

        const ProjectContents contents = contentsOf(path_);
        QCOMPARE(findInterruptedRun(contents, endless), &contents.runs.at(0));
        QVERIFY(findInterruptedRun(contents, pasted_) == nullptr);
        QVERIFY(reopenProject(path_, context).runs.at(0).canResume());
    }

    void aLockedProjectIsNotBlamedOnTheDisk() {
        const auto project = Project::create(path_);
        sqlite3* other = nullptr;
        sqlite3_open(path_.c_str(), &other);
        QCOMPARE(sqlite3_exec(other, "BEGIN EXCLUSIVE", nullptr, nullptr, nullptr), SQLITE_OK);
        const QString error = errorOf([&] { project->saveDraft(pasted_); });
        sqlite3_close(other);
        QVERIFY2(error.contains("locked by another program") && !error.contains("disk"), qPrintable(error));
        project->saveDraft(pasted_);
    }

    void anOutlineNamesTheWork() {
        saveOneRun();
        ProjectContents contents;
        Project::open(path_, contents)->saveDraft(pasted_);
        const ProjectOutline outline = outlineProject(path_);
        QVERIFY(outline.table == "Pasted" && outline.target == "label" && outline.runs == 1);
    }

    void movedAndChangedDataIsNoticed() {
        const fs::path before = path_.parent_path() / "before";
        const fs::path after = path_.parent_path() / "after";
        fs::create_directories(before / "data");
        writeBytes(before / "data/table.csv", ToyTable(30).csv());
        Project::create(before / "project")->saveDraft(recipeFor(TableSource::file(before / "data/table.csv")));
        fs::rename(before, after);
        const auto state = [&] {
            RunContext context;
            return reopenTable(contentsOf(after / "project").draft->table, context).state;
        };
        QCOMPARE(state(), ReopenedTable::State::Unchanged);
        writeBytes(after / "data/table.csv", ToyTable(31).csv());
        QCOMPARE(state(), ReopenedTable::State::Changed);
        fs::remove(after / "data/table.csv");
        QCOMPARE(state(), ReopenedTable::State::Missing);
    }

    void aCheckpointLeadsToTheUnbrokenResult() {
        TrainRequest request = requestFor(pasted_);
        request.settings.changes.set("patience", 0.0);
        RunContext context;
        std::string saved;
        const auto keepFirst = [&](const Checkpoint& checkpoint) { saved = checkpointToBytes(checkpoint); };
        // Rounds go by the clock, so the run is lengthened until one ends in its middle.
        std::optional<TrainResult> unbroken;
        for (double epochs = 500; saved.empty() || checkpointFromBytes(saved, "").members.back().finished;
             epochs *= 2) {
            saved.clear();
            request.settings.changes.set("epochs", epochs);
            unbroken = train(request, context, {}, {.isDue = [&] { return saved.empty(); }, .save = keepFirst});
        }
        Checkpoint checkpoint = checkpointFromBytes(saved, "");
        checkpoint.seconds = 1e6;
        const TrainResult resumed = train(request, context, {}, {checkpoint});
        QVERIFY(resumed.seconds > 1e6 && modelToBytes(resumed.model) == modelToBytes(unbroken->model));

        QVERIFY(train(requestFor(pasted_), context, {}, {checkpoint}).seconds < 1e6);
        checkpoint.members.back().moments.first.pop_back();
        QVERIFY(train(request, context, {}, {checkpoint}).seconds < 1e6);
    }

    void theWindowMayWriteWhileARunTrains() {
        auto project = Project::create(path_);
        const int id = project->addRun("Run", pasted_);
        RunContext context;
        auto job = std::async(std::launch::async, [&] { project->train(id, requestFor(pasted_), context); });
        for (int change = 0; change < 5; ++change) {
            project->saveDraft(pasted_);
            project->rename(id, "Name " + std::to_string(change));
        }
        job.get();
        project.reset();
        const SavedRun run = contentsOf(path_).runs.at(0);
        QVERIFY(run.result && run.name == "Name 4");
    }
};

QTEST_APPLESS_MAIN(ProjectTest)
#include "project_test.moc"
