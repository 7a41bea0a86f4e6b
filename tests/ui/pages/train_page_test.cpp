#include "app/flags/command_line.h"
#include "engine/workflows/tune/tune.h"
#include "tests/support/toy_runs.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"
#include "ui/shell/main_window.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

class TrainPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString penguins_;
    std::unique_ptr<MainWindow> window_;

    Document& document() const { return window_->document(); }
    const TrainingQueue& queue() const { return *window_->findChild<TrainingQueue*>(); }

    int linesNamed(const QString& figure, const QString& name) const {
        const auto* shown = qobject_cast<const PlotFigure*>(findVisible(*window_, figure));
        const auto isDrawn = [&](const plots::Series& series) {
            return translated(series.name) == name && !series.points.empty();
        };
        return shown != nullptr ? static_cast<int>(std::ranges::count_if(shown->plot().series, isDrawn)) : 0;
    }

    void startEndlessRun() {
        setOption(*window_, "epochs", "100000");
        setOption(*window_, "patience", "0");
        click(*window_, "Start training");
        QTRY_COMPARE_WITH_TIMEOUT(linesNamed("Loss", "Validation"), 2, 60'000);
    }

    void predict(const QString& target) {
        click(*window_, "Data");
        choose(*window_, "Target", target);
        click(*window_, "Confirm target");
    }

private slots:
    void initTestCase() {
        prepareApplication();
        penguins_ = writeSample("penguins", folder_.filePath("penguins.csv"));
    }

    void init() {
        QSettings().clear();
        window_ = std::make_unique<MainWindow>(trainCommand);
        present(*window_);
        openForTraining(*window_, penguins_, "species");
        click(*window_, "TabNet");
        chooseShortTraining(*window_);
    }

    void cleanup() { window_.reset(); }

    void targetsLossAndMonotoneColumnsAreOneFoldAway() {
        const auto add = [&](const QString& list, const QString& column) {
            auto& box = find<QComboBox>(*window_, list);
            emit box.activated(box.findText(column));
        };
        predict("body_mass_g");
        click(*window_, "Targets and loss");
        add("Also predict", "sex");
        add("Also predict", "island");
        click(*window_, "Remove island");
        choose(*window_, "Loss", "Poisson deviance");
        add("Monotone columns", "bill_depth_mm");
        choose(*window_, "Direction of bill_depth_mm", "Only down");
        QTRY_VERIFY(showsText(*window_, "TabNet cannot guarantee that"));
        click(*window_, "Use NODE");
        trainOneRun(*window_);

        const RunPtr run = document().currentRun();
        QVERIFY(QString::fromStdString(trainCommand(run->recipe, run->table).line)
                    .contains("--also-target sex --loss poisson --monotone bill_depth_mm=down"));
        QTRY_VERIFY(showsText(*window_, "As “bill_depth_mm” rises, the prediction never rises."));
        click(*window_, "Open the model of sex");
        QCOMPARE(document().currentRun()->model.target().name, "sex");
        QVERIFY(document().currentRun()->test.has_value());
    }

    void oneClickMakesABetterModelTheRun() {
        setOption(*window_, "epochs", "1");
        trainOneRun(*window_);
        const RunPtr network = document().currentRun();
        click(*window_, "Use it");
        waitForRuns(*window_, 2);
        const RunPtr chosen = document().currentRun();
        QVERIFY(!chosen->model.isNetwork());
        QVERIFY(chosen->savedId != 0);
        QVERIFY(chosen->name.startsWith(translated(chosen->model.name())));
        QVERIFY(findScore(chosen->test->scores, Metric::LogLoss) < findScore(network->test->scores, Metric::LogLoss));
        QVERIFY(showsText(*window_, "takes the place"));
        trigger(*window_, "Copy as Command");
        QVERIFY(QGuiApplication::clipboard()->text().contains("--export " + toQString(chosen->model.key())));
    }

    void aSmallTableIsCrossValidatedUnlessTurnedOff() {
        setOption(*window_, "members", "5");
        trainOneRun(*window_);
        QCOMPARE(document().currentRun()->test->scored.size(), document().table().rows());
        QVERIFY(showsText(*window_, "Accuracy, cross-validated"));
        click(*window_, "Split and weights");
        click(*window_, "Cross-validate");
        trainOneRun(*window_);
        QVERIFY(!document().currentRun()->split.test.empty());
    }

    void pausesAndStopsKeepingTheBest() {
        startEndlessRun();
        QCOMPARE(linesNamed("Loss", "Training"), 2);
        QCOMPARE(linesNamed("Accuracy", "Best epoch"), 1);
        QCOMPARE(find<PlotFigure>(*window_, "Loss").plot().levels.size(), 2U);
        click(*window_, "Pause");
        QVERIFY(showsText(*window_, "Paused"));
        click(*window_, "Resume");
        const double before = queue().live().snapshot.fraction;
        QTRY_VERIFY(queue().live().snapshot.fraction > before);
        click(*window_, "Stop and keep the best");
        waitForRuns(*window_, 1);
        QVERIFY(document().currentRun()->stopped);
        QVERIFY(showsText(*window_, "TabNet 1, stopped after"));
    }

    void cancellingLeavesEarlierRuns() {
        trainOneRun(*window_);
        startEndlessRun();
        click(*window_, "Add to queue");
        QVERIFY(showsText(*window_, "1 more in the queue"));
        click(*window_, "Cancel");
        QVERIFY(!queue().isBusy());
        QCOMPARE(document().runs().size(), 1U);
        QVERIFY(showsText(*window_, "TabNet 1, trained in"));
    }

    void asksBeforeClosingDuringARun() {
        startEndlessRun();
        answerNextDialog([](QWidget& dialog) { click(dialog, "Cancel"); });
        QVERIFY(!window_->close());
        QVERIFY(queue().isBusy());
        answerNextDialog([](QWidget& dialog) { click(dialog, "Quit anyway"); });
        QVERIFY(window_->close());
    }

    void refusesAnImpossibleOption() {
        setOption(*window_, "n_steps", "-3");
        click(*window_, "Start training");
        QVERIFY(!queue().isBusy());
        QVERIFY(showsText(*window_, "is not allowed"));
        click(*window_, "Reset to the preset");
        QCOMPARE(document().settings().changes, Options());
    }

    void anUnreadableFileLeavesTheWorkInPlace() {
        trainOneRun(*window_);
        window_->open(folder_.filePath("absent.csv"));
        QTRY_VERIFY(showsText(*window_, "absent.csv"));
        window_->open(folder_.filePath("absent.tsmodel"));
        QTRY_VERIFY(showsText(*window_, "absent.tsmodel"));
        QCOMPARE(document().source().name(), "penguins.csv");
        QCOMPARE(document().runs().size(), 1U);
    }

    void comparesBothModelsOnOneSplit() {
        click(*window_, "Compare both");
        waitForRuns(*window_, 2);
        QCOMPARE(document().runs()[1]->name, "NODE 1");
        QCOMPARE(document().runs()[0]->split.test, document().runs()[1]->split.test);
        click(*window_, "Compare");
        click(*window_, "Curves");
        QCOMPARE(linesNamed("Validation loss", "TabNet 1"), 2);
        QCOMPARE(linesNamed("Validation loss", "NODE 1"), 2);
        const FigureNumbers table = find<Figure>(*window_, "Scores and settings").numbers();
        QCOMPARE(table.header, QStringList({"", "TabNet 1", "NODE 1"}));
        QCOMPARE(std::get<QString>(table.rows.at(1).at(0)), "Accuracy");
    }

    void reusesRenamesAndDeletesARun() {
        trainOneRun(*window_);
        click(*window_, "NODE");
        trigger(*window_, "Start from These Settings");
        QVERIFY(document().settings() == document().currentRun()->recipe.settings);
        trigger(*window_, "Copy as Command");
        QVERIFY(QGuiApplication::clipboard()->text().contains("--set epochs=20"));

        trigger(*window_, "Rename");
        auto* editor = find<QTableView>(*window_, "Runs").findChild<QLineEdit*>();
        QTest::keyClicks(editor, "<b>mine");
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_VERIFY(showsText(*window_, "<b>mine, trained in"));
        answerNextDialog([](QWidget& dialog) { click(dialog, "Delete"); });
        trigger(*window_, "Delete…");
        QVERIFY(showsText(*window_, "Ready to train"));
    }

    void splitsByGroup() {
        click(*window_, "Split and weights");
        choose(*window_, "Split the rows", "By group");
        choose(*window_, "Split column", "body_mass_g");
        trainOneRun(*window_);
        const Run& run = *document().currentRun();
        const Column& groups = run.table.column("body_mass_g");
        for (const int row : run.split.test) {
            QVERIFY(groups.isGap(row) || std::ranges::none_of(run.split.training, [&](int other) {
                        return groups.text(other) == groups.text(row);
                    }));
        }
    }

    void theSeedAndTheShareStayExact() {
        TrainSettings settings = document().settings();
        settings.seed = std::numeric_limits<std::uint64_t>::max();
        settings.split.testShare = 1.0 / 3;
        document().setSettings(settings);
        click(*window_, "Split and weights");
        QCOMPARE(find<QLineEdit>(*window_, "Seed").text(), "18446744073709551615");
        click(*window_, "Weigh all classes equally");
        settings.balanceClasses = true;
        QVERIFY(document().settings() == settings);

        type(*window_, "Seed", "5000000000");
        QCOMPARE(document().settings().seed, 5'000'000'000U);
        auto& share = find<QDoubleSpinBox>(*window_, "Test share");
        share.setValue(7.3);
        QCOMPARE(share.text(), "7.3%");
        QVERIFY(document().settings().split.testShare == 0.073);
    }

    void aTestFileIsReadLikeTheTable() {
        const QString path = folder_.filePath("test.csv");
        writeBytes(toPath(path), "species;body_mass_g\nAdelie;1,234\nGentoo;2,345\n");
        const auto readWith = [&](DecimalMark mark) {
            ReadSettings settings;
            settings.format.decimal = mark;
            document().open(document().source(), settings);
            waitUntilIdle(*window_);
        };
        const auto firstMass = [&] { return document().testFile()->loaded.table.column("body_mass_g").number(0); };
        readWith(DecimalMark::Point);
        click(*window_, "Split and weights");
        answerNextFileDialog(path);
        QTest::keyClick(&find<QComboBox>(*window_, "Test on"), Qt::Key_Down);
        QTRY_VERIFY(document().testFile());
        QCOMPARE(firstMass(), 1234.0);
        readWith(DecimalMark::Comma);
        QCOMPARE(firstMass(), 1.234);
    }

    void thePositiveClassCanBeChosen() {
        QTRY_VERIFY(showsText(*window_, "(3 classes)"));
        QVERIFY(!findVisible(*window_, "Positive class"));
        predict("sex");
        QCOMPARE(find<QComboBox>(*window_, "Positive class").currentText(), "female");
        choose(*window_, "Positive class", "male");
        trainOneRun(*window_);
        QCOMPARE(document().currentRun()->model.target().classes.back(), "male");
    }

    void theReadablePresetHasASliderForItsCost() {
        QVERIFY(!findVisible(*window_, "Accuracy or short masks"));
        click(*window_, "Readable");
        auto& slider = find<QSlider>(*window_, "Accuracy or short masks");
        QTest::keyClick(&slider, Qt::Key_Right);
        const float doubled = document().settings().changes.real("read_cost");
        QTest::keyClick(&slider, Qt::Key_End);
        QCOMPARE(document().settings().changes.real("read_cost"), 4 * doubled);
        click(*window_, "Fast");
        QVERIFY(!document().settings().changes.contains("read_cost"));
        QTRY_VERIFY(!slider.isVisible());
    }

    void fineTunesFromASavedEncoder() {
        const QString path = folder_.filePath("penguins.tsencoder");
        click(*window_, "Pretraining");
        click(*window_, "Pretrain");
        QTRY_VERIFY_WITH_TIMEOUT(showsText(*window_, "The encoder is ready"), 60'000);
        QCOMPARE(linesNamed("Pretraining loss", "Validation"), 2);
        answerNextFileDialog(path);
        click(*window_, "Save encoder…");
        click(*window_, "Remove");
        answerNextFileDialog(path);
        click(*window_, "Open encoder…");
        trainOneRun(*window_);
        const RunPtr run = document().currentRun();
        QCOMPARE(run->recipe.pretrained->weights.weights.size(), 2);
        QVERIFY(run->model.parts().provenance.pretrained != textOf(run->warnings).contains("did not help"));
    }

    void pretrainsOnAnotherFileWithoutItsTarget() {
        click(*window_, "Pretraining");
        choose(*window_, "Learn from", "Another file");
        answerNextFileDialog(writeSample("penguins", folder_.filePath("more.csv")));
        click(*window_, "Pretrain");
        QTRY_VERIFY_WITH_TIMEOUT(document().startingEncoder().encoder, 60'000);
        QCOMPARE(document().startingEncoder().encoder->preprocessor.schema().columns,
                 std::ranges::count(document().roles(), Role::Input, &ColumnRole::role));
    }

    void tunesAndResumes() {
        click(*window_, "Tune");
        for (const QString& button : {QString("Start the search"), QString("Search further")}) {
            const auto before = std::ssize(document().tuning().trials);
            click(*window_, button);
            QTRY_VERIFY_WITH_TIMEOUT(find<QTableView>(*window_, "Trials").model()->rowCount() > before + 1, 60'000);
            click(*window_, "Stop and keep the best");
            QTRY_VERIFY(!queue().isBusy());
        }
        QVERIFY(showsText(*window_, " trials"));
    }

    void theThresholdMovesTheConfusionMatrix() {
        predict("sex");
        trainOneRun(*window_);
        click(*window_, "Evaluate");
        const auto predictedFirst = [&] {
            const FigureNumbers cells = find<Figure>(*window_, "Confusion matrix").numbers();
            return std::get<double>(cells.rows[0][1]) + std::get<double>(cells.rows[1][1]);
        };
        const double before = predictedFirst();
        QTest::keyClick(&find<QSlider>(*window_, "Threshold"), Qt::Key_End);
        QTRY_COMPARE(document().currentRun()->model.threshold(), 0.99);
        QVERIFY(predictedFirst() > before);
        // The card counts the same rows as the matrix.
        const auto positives = find<Figure>(*window_, "Confusion matrix").numbers().rows[1];
        const double found = std::get<double>(positives[2]);
        QCOMPARE(find<QLabel>(*window_, "Recall").text(),
                 formatPercent(found / (found + std::get<double>(positives[1]))));
        QTRY_COMPARE(linesNamed("ROC curve", "Model"), 1);
    }

    void aTargetOfNumbersCanBeTakenEitherWay() {
        QVERIFY(!findVisible(*window_, "A quantity"));
        predict("year");
        QTRY_VERIFY(showsText(*window_, "Predicting year (3 classes)"));
        click(*window_, "A quantity");
        trainOneRun(*window_);
        QCOMPARE(document().currentRun()->model.target().task(), Task::Regression);
    }

    void evaluatesARegressionAndSavesAFigure() {
        predict("body_mass_g");
        trainOneRun(*window_);
        click(*window_, "All scores");
        auto& figure = find<PlotFigure>(*window_, "Predicted against actual");
        QCOMPARE(figure.plot().series[0].points.size(), document().currentRun()->split.test.size());
        QVERIFY(showsText(*window_, "90% prediction interval"));

        figure.savePicture(folder_.filePath("fit.png"));
        QVERIFY(QImage(folder_.filePath("fit.png")).width() > figure.width());
        figure.savePicture(folder_.filePath("fit.svg"));
        QFile drawing(folder_.filePath("fit.svg"));
        QVERIFY(drawing.open(QIODevice::ReadOnly) && drawing.readAll().contains(">Predicted<"));
        figure.saveNumbers(folder_.filePath("fit.csv"));
        const Table saved = readTable(TableSource::file(folder_.filePath("fit.csv").toStdString()), {}).table;
        QCOMPARE(saved.column("Actual").number(0), figure.plot().series[0].points[0].x);
    }
};

QTEST_MAIN(TrainPageTest)
#include "train_page_test.moc"
