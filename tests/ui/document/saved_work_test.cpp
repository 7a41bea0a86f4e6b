#include "engine/onnx/onnx_export.h"
#include "tests/support/toy_runs.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/document.h"
#include "ui/document/project_store.h"
#include "ui/document/run.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menus.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

class SavedWorkTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString penguins_;
    std::unique_ptr<MainWindow> window_;

    Document& document() const { return window_->document(); }

    /// Without a close event, so the old window gets no chance to save anything.
    void restart() {
        window_.reset();
        window_ = std::make_unique<MainWindow>();
        present(*window_);
    }

    QString save(const QString& action, const QString& name) {
        const QString path = folder_->filePath(name);
        answerNextFileDialog(path);
        trigger(*window_, action);
        return QTest::qWaitFor([&] { return showsText(*window_, "Saved " + path); }, 60'000) ? path : QString();
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void init() {
        QSettings().clear();
        folder_ = std::make_unique<QTemporaryDir>();
        penguins_ = writeSample("penguins", folder_->filePath("penguins.csv"));
        restart();
        openForTraining(*window_, penguins_, "species");
        chooseShortTraining(*window_);
    }

    void cleanup() {
        window_.reset();
        for (const QString& path : unsavedWork()) {
            QFile::remove(path);
        }
    }

    void offersUnsavedWorkBack() {
        trainOneRun(*window_);
        const RunPtr before = document().currentRun();
        restart();
        QVERIFY(showsText(*window_, "predicting “species” in “" + penguins_ + "”, with 1 run."));
        click(*window_, "Restore it");
        waitForRuns(*window_, 1);
        QVERIFY(document().settings() == before->recipe.settings);
        QVERIFY(document().currentRun()->test->scored.predicted == before->test->scored.predicted);
        QCOMPARE(document().currentRun()->table.rows(), before->table.rows());
    }

    void remembersTheScoredFile() {
        trainOneRun(*window_);
        window_->showPage(PageId::Predict);
        dropFile(*window_, writeSample("penguins", folder_->filePath("new.csv")));
        QTRY_VERIFY(document().scoredFile());
        restart();
        click(*window_, "Restore it");
        waitForRuns(*window_, 1);
        window_->showPage(PageId::Predict);
        QTRY_VERIFY(showsText(*window_, "344 rows") && showsText(*window_, "new.csv, scored with"));
    }

    void resumesAnInterruptedRunToTheSameResult() {
        trainOneRun(*window_);
        click(*window_, "Start training");
        click(*window_, "Pause");
        restart();
        click(*window_, "Restore it");
        click(*window_, "Resume training");
        waitForRuns(*window_, 2);
        QCOMPARE(document().currentRun()->name, "TabNet 2");
        QVERIFY(document().runs()[0]->test->scored.predicted == document().runs()[1]->test->scored.predicted);
    }

    void aNamedProjectGoesOnSaving() {
        const QString path = save("Save Project", "birds.tabscope");
        QCOMPARE(window_->windowTitle(), "birds");
        trainOneRun(*window_);
        trigger(*window_, "New Project");
        QVERIFY(!document().hasTable() && document().runs().empty());
        QVERIFY(unsavedWork().isEmpty());
        click(*window_, "birds.tabscope");
        waitForRuns(*window_, 1);

        MainWindow second;
        present(second);
        second.open(path);
        QTRY_VERIFY(showsText(second, "another window"));
        QVERIFY(!second.document().hasTable());
    }

    void findsAMovedTable() {
        trainOneRun(*window_);
        const QString path = save("Save Project", "birds.tabscope");
        restart();
        QVERIFY(QFile::rename(penguins_, folder_->filePath("moved.csv")));
        window_->open(path);
        waitForRuns(*window_, 1);
        QVERIFY(showsText(*window_, "penguins.csv"));
        QCOMPARE(document().currentRun()->table.columnCount(), 0);
        answerNextFileDialog(folder_->filePath("moved.csv"));
        click(*window_, "Find the file…");
        QTRY_VERIFY(document().currentRun()->table.columnCount() > 0);
        QCOMPARE(document().settings().changes.integer("epochs"), 20);
    }

    void anotherTableBeginsNewWorkAndKeepsTheOld() {
        trainOneRun(*window_);
        QGuiApplication::clipboard()->setText("size\tkind\n1\ta\n2\tb\n3\ta\n");
        trigger(*window_, "Paste Table");
        QTRY_COMPARE(document().table().rows(), 3);
        QVERIFY(document().runs().empty());
        QCOMPARE(unsavedWork().size(), 1);
        window_->open(unsavedWork().front());
        waitForRuns(*window_, 1);
    }

    void aSavedModelScoresAFileAsBefore() {
        trainOneRun(*window_);
        const RunPtr trained = document().currentRun();
        const QString path = save("Save Model…", "birds.tsmodel");
        restart();
        dropFile(*window_, path);
        waitForRuns(*window_, 1);
        click(*window_, "Evaluate");
        answerNextFileDialog(penguins_);
        click(*window_, "Test on a file…");
        // The rows that the model was trained on are left out of the scores.
        QTRY_VERIFY(
            showsText(*window_, QString("birds, tested on %1 rows of penguins.csv").arg(trained->test->scored.size())));
        const Inputs& rows = trained->model.background();
        QVERIFY(document().currentRun()->model.predict(rows) == trained->model.predict(rows));
    }

    void trainsOnWhenNothingCanBeSaved() {
        restart();
        const QByteArray home = qgetenv("XDG_DATA_HOME");
        const QScopeGuard restore([&] { qputenv("XDG_DATA_HOME", home); });
        qputenv("XDG_DATA_HOME", penguins_.toLocal8Bit()); // A file, so no folder can be made in it.
        openForTraining(*window_, penguins_, "species");
        chooseShortTraining(*window_);
        trainOneRun(*window_);
        QVERIFY(showsText(*window_, "is not being saved"));
    }

    void exportsAReport() {
        trainOneRun(*window_);
        QFile report(save("Export Report…", "birds.html"));
        QVERIFY(report.open(QIODevice::ReadOnly) && report.readAll().contains("TabNet 1"));
    }

    void exportsOnnxWithOrWithoutTheMask() {
        trainOneRun(*window_);
        const std::filesystem::path expected = toPath(folder_->filePath("expected.onnx"));
        for (const bool mask : {false, true}) {
            const QString path = folder_->filePath(mask ? "mask.onnx" : "plain.onnx");
            answerNextDialog([&](QWidget& dialog) {
                if (mask) {
                    click(dialog, "Also output each row's aggregate mask");
                }
                click(dialog, "Export…");
                answerNextFileDialog(path);
            });
            trigger(*window_, "Export as ONNX…");
            QTRY_VERIFY(showsText(*window_, "Saved " + path));
            exportOnnx(document().currentRun()->model, expected, {.mask = mask});
            QVERIFY(readBytes(toPath(path)) == readBytes(expected));
        }
    }

    void cellsPastedOnThePredictPageAreScored() {
        trainOneRun(*window_);
        click(*window_, "Predict");
        QGuiApplication::clipboard()->setText(toQString(readBytes(toPath(penguins_))).section('\n', 0, 1));
        trigger(*window_, "Paste Table");
        answerNextFileDialog(folder_->filePath("one.csv"));
        click(*window_, "Export…");
        QTRY_VERIFY(showsText(*window_, "Exported 1 row to one.csv."));
        QCOMPARE(document().table().rows(), 344);

        trigger(*window_, "New Project");
        openForTraining(*window_, penguins_, "sex");
        chooseShortTraining(*window_);
        trainOneRun(*window_);
        click(*window_, "Predict");
        QVERIFY(showsText(*window_, "Score a new table"));
    }

    void openingATableNeverSilentlyReplacesAProjectsTable() {
        trainOneRun(*window_);
        save("Save Project", "birds.tabscope");
        QVERIFY(showsText(*window_, "A project keeps some of your rows"));
        const QString other = writeSample("penguins", folder_->filePath("new.csv"));
        click(*window_, "Predict");
        answerNextFileDialog(other);
        trigger(*window_, "Open…");
        answerNextFileDialog(folder_->filePath("scored.csv"));
        click(*window_, "Export…");
        QTRY_VERIFY(showsText(*window_, "Exported 344 rows"));
        QCOMPARE(document().source().name(), "penguins.csv");

        click(*window_, "Data");
        answerNextDialog([](QWidget& dialog) { click(dialog, "Cancel"); });
        window_->open(other);
        QCOMPARE(document().requestedSource().name(), "penguins.csv");
        answerNextDialog([](QWidget& dialog) { click(dialog, "Open anyway"); });
        window_->open(other);
        QTRY_COMPARE(document().source().name(), "new.csv");
    }

    void remembersPreferences() {
        click(*window_, "NODE");
        click(*window_, "Split and weights");
        click(*window_, "Tune");
        choose(*window_, "Time budget", "15 min");
        trigger(*window_, "Dark");
        QVERIFY(Theme::instance().isDark());
        QVERIFY(window_->close());
        restart();
        QCOMPARE(document().settings().model, "node");
        QCOMPARE(savedAppearance(), Appearance::Dark);
        openForTraining(*window_, penguins_, "species");
        QVERIFY(find<QAbstractButton>(*window_, "Split and weights").isChecked());
        click(*window_, "Tune");
        QCOMPARE(find<QComboBox>(*window_, "Time budget").currentText(), "15 min");
    }
};

QTEST_MAIN(SavedWorkTest)
#include "saved_work_test.moc"
