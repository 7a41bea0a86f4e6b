#include "engine/project/project.h"
#include "engine/store/model_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/numerics.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

/// A file of the format version that is being tested.
std::filesystem::path saved(const std::string& name) {
    QFETCH_GLOBAL(int, version);
    return fixture("saved/version-" + std::to_string(version)) / name;
}

Table savedTable(const std::string& name) {
    return readTable(TableSource::file(saved(name))).table;
}

/// The last class's probability, or the predicted value.
Matrix predictionsOf(const TrainedModel& model) {
    return model.predict(model.preprocessor().transform(savedTable("table.csv"))).rightCols(1).cast<float>();
}

Matrix expected(const std::string& column) {
    const std::vector<double> values = savedTable("predictions.csv").column(column).numbers();
    return Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values)).cast<float>();
}

} // namespace

/// Users have files like these. If a change fails here, change the program, and never the files.
class SavedFilesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("version");
        QTest::newRow("version 1") << 1;
        QTest::newRow("version 2") << 2;
    }

    void modelsPredictAsTheyDid() {
        COMPARE_NEAR(predictionsOf(loadModel(saved("tabnet.tsmodel"))), expected("tabnet"), 1e-4F);
        COMPARE_NEAR(predictionsOf(loadModel(saved("node.tsmodel"))), expected("node"), 1e-4F);
    }

    void aModelThatIsSavedAgainHoldsNoRows() {
        QFETCH_GLOBAL(int, version);
        const Table table = savedTable("table.csv");
        for (const std::string kind : {"tabnet", "node"}) {
            const std::string old = readBytes(saved(kind + ".tsmodel"));
            const TrainedModel model = modelFromBytes(old, kind);
            const std::string again = modelToBytes(model);
            const Inputs inputs = model.preprocessor().transform(table);
            const auto rowsIn = [&](const std::string& bytes) {
                return std::ranges::count_if(allRows(inputs.rows()), [&](int row) {
                    const auto* cells = reinterpret_cast<const char*>(inputs.row(row).data());
                    return bytes.find(cells, 0, inputs.row(row).size_bytes()) != std::string::npos;
                });
            };
            QCOMPARE(rowsIn(old), version == 1 ? model.parts().provenance.trainingRows : 0);
            QCOMPARE(rowsIn(again), 0);
            QVERIFY(again.find("out_of_fold") == std::string::npos);
            QCOMPARE(model.validation().rows, model.parts().provenance.trainingRows);
            COMPARE_NEAR(predictionsOf(modelFromBytes(again, kind)), expected(kind), 1e-4F);
        }
    }

    void aProjectHasTheCurrentVersionOnceItChanges() {
        constexpr std::size_t versionAt = 63;
        const QTemporaryDir folder;
        const std::string path = folder.filePath("copy").toStdString();
        writeBytes(path, readBytes(saved("project.tabscope")));
        ProjectContents contents;
        const auto project = Project::open(path, contents);
        QCOMPARE(readBytes(path), readBytes(saved("project.tabscope")));
        project->saveTuning(contents.tuning);
        QCOMPARE(readBytes(path).at(versionAt), 2);
    }

    void anEncoderStillStartsARun() {
        const auto encoder = std::make_shared<PretrainedEncoder>(loadEncoder(saved("encoder.tsencoder")));
        const TrainSettings settings{
            .target = "label", .split = {.testShare = 0.2}, .preset = "fast", .changes = {{"epochs", 1.0}}};
        const TrainResult result = trainQuietly({savedTable("table.csv"), settings, {}, encoder});
        QCOMPARE(result.split.test, encoder->heldBack);
    }

    void aProjectOpensWithItsTableRunAndSearch() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("copy").toStdString();
        writeBytes(path, readBytes(saved("project.tabscope")));
        ProjectContents contents;
        Project::open(path, contents);
        QVERIFY(contents.draft && contents.tuning.best >= 0);
        const SavedRun& run = contents.runs.at(0);
        COMPARE_NEAR(predictionsOf(run.result.value().model), expected("tabnet"), 1e-4F);

        RunContext context;
        const ReopenedTable reopened = reopenTable(run.recipe.table, context);
        QCOMPARE(reopened.state, ReopenedTable::State::Unchanged);
        const TrainResult again = trainQuietly({reopened.loaded.table, run.recipe.settings});
        QCOMPARE(again.split.test, run.result->test->scored.rows);
    }
};

QTEST_APPLESS_MAIN(SavedFilesTest)
#include "saved_files_test.moc"
