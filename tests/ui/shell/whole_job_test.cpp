#include "engine/formats/read_table.h"
#include "tests/app/support/program.h"
#include "tests/support/source_files.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/common/text.h"
#include "ui/shell/main_window.h"

#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

/// From a file to exported predictions by mouse and keyboard, checked against the command line.
class WholeJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static Table read(const QString& path) { return readTable(TableSource::file(toPath(path)), {}).table; }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void checkPredictions(const Table& exported, const Table& input) {
        QCOMPARE(exported.rows(), input.rows());
        int right = 0;
        for (int row = 0; row < input.rows(); ++row) {
            for (const Column& column : input.columns()) {
                QCOMPARE(exported.column(column.name()).text(row), column.text(row));
            }
            right += exported.column("prediction").text(row) == input.column("species").text(row) ? 1 : 0;
            double sum = 0;
            for (const std::string name : {"Adelie", "Chinstrap", "Gentoo"}) {
                sum += exported.column("probability_" + name).number(row);
            }
            QVERIFY(std::abs(sum - 1) < 1e-4);
        }
        QVERIFY2(right > 0.9 * input.rows(), qPrintable(QString::number(right)));
    }

    /// Every cell of every panel must be the value that `explain --steps` wrote for it.
    static void checkHeatmaps(const Heatmap& heatmap, const Table& masks, const std::string& member) {
        std::map<std::pair<std::string_view, std::string_view>, int> lines;
        for (int line = 0; line < masks.rows(); ++line) {
            if (const auto owner = masks.column("member").text(line); owner == "all" || owner == member) {
                lines[{masks.column("row").text(line), masks.column("step").text(line)}] = line;
            }
        }
        const HeatmapContent& content = heatmap.content();
        QVERIFY(content.rows() > 50 && content.columnNames.size() > 4);
        QCOMPARE(content.panels.size() * 344, lines.size());
        for (int panel = 0; panel < std::ssize(content.panels); ++panel) {
            const std::string step = panel == 0 ? "aggregate" : std::to_string(panel);
            for (int position = 0; position < content.rows(); ++position) {
                const int line = lines.at({content.rowLabel(position).toStdString(), step});
                for (int column = 0; column < content.columnNames.size(); ++column) {
                    const double written = masks.column(content.columnNames[column].toStdString()).number(line);
                    QVERIFY(std::abs(heatmap.cell(panel, position, column) - written) < 1e-4);
                }
            }
        }
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void goesFromAFileToPredictions_data() {
        QTest::addColumn<QString>("model");
        QTest::addRow("tabnet") << "TabNet";
        QTest::addRow("node") << "NODE";
    }

    void goesFromAFileToPredictions() {
        QFETCH(QString, model);
        const QString table = writeSample("penguins", folder_.filePath("penguins.csv"));
        const QString saved = folder_.filePath(model + ".tsmodel");
        const QString exported = folder_.filePath(model + ".csv");
        const QString expected = folder_.filePath("expected.csv");
        MainWindow window;
        present(window);

        openForTraining(window, table, "species");
        click(window, model);
        click(window, "Fast");
        setOption(window, "members", "2");
        trainOneRun(window);
        QVERIFY(showsText(window, "Accuracy, test"));

        answerNextFileDialog(saved);
        QTest::keyClick(&window, Qt::Key_M, Qt::ControlModifier);
        QTRY_VERIFY(showsText(window, "Saved " + saved));

        click(window, "Explain it");
        click(window, model == "TabNet" ? "Masks" : "Effects");
        waitUntilIdle(window);
        QCOMPARE(runCli({"explain", saved, table, "--kind", "masks", "--steps", "--out", expected}).status, 0);
        const Heatmap& heatmap = find<Heatmap>(window, "Masks");
        checkHeatmaps(heatmap, read(expected), "1");
        if (model == "TabNet") {
            QVERIFY(heatmap.content().panels.size() > 2);
            choose(window, "Member", "Member 2");
            waitUntilIdle(window);
            checkHeatmaps(heatmap, read(expected), "2");
        }

        click(window, "Predict");
        dropFile(window, table);
        answerNextFileDialog(exported);
        click(window, "Export…");
        QTRY_VERIFY(showsText(window, "Exported 344 rows"));
        checkPredictions(read(exported), read(table));
        QCOMPARE(runCli({"predict", saved, table, "--out", expected}).status, 0);
        QCOMPARE(bytesOf(exported), bytesOf(expected));
    }

    void opensATableOfADatabaseAndThenAQuery() {
        const QString path = folder_.filePath("shop.db");
        sqliteFile(toPath(path), sqlFor(ToyTable(60)) + "CREATE TABLE other (n)");
        MainWindow window;
        present(window);
        answerNextDialog([](QWidget& dialog) {
            QTest::keyClick(&find<QListWidget>(dialog, "Tables"), Qt::Key_Down);
            click(dialog, "Open");
        });
        window.open(path);
        QTRY_VERIFY(showsText(window, "60 rows"));
        QVERIFY(showsText(window, "shop.db: toy"));

        const auto query = [&](const QString& sql) {
            answerNextDialog([sql](QWidget& dialog) {
                click(dialog, "Write a query");
                find<QPlainTextEdit>(dialog, "Query").setPlainText(sql);
                click(dialog, "Open");
            });
            click(window, "Change the table or query…");
        };
        query("SELECT typo FROM toy");
        QTRY_VERIFY(showsText(window, "no such column: typo"));
        query("SELECT * FROM toy LIMIT 45");
        QTRY_VERIFY(showsText(window, "45 rows"));
    }

    void aPasswordInAnAddressIsNeitherShownNorRemembered() {
        const QString server = '@' + QUrl::toPercentEncoding(folder_.path()) + "/shop"; // A socket that is not there.
        MainWindow window;
        present(window);
        QString shownAddress;
        answerNextDialog([&](QWidget& dialog) {
            type(dialog, "Address", "ann:marzipan" + server);
            shownAddress = find<QLineEdit>(dialog, "Address").text();
            click(dialog, "Write a query");
            find<QPlainTextEdit>(dialog, "Query").setPlainText("SELECT 1");
            click(dialog, "Open");
        });
        click(window, "Connect to PostgreSQL…");
        QTRY_VERIFY(showsText(window, "Cannot connect to the database “shop”"));
        QCOMPARE(shownAddress, "postgresql://ann" + server);
        QVERIFY(!showsText(window, "marzipan"));
        QSettings settings;
        settings.sync();
        QVERIFY(bytesOf(settings.fileName()).contains("postgresql://ann@"));
        QVERIFY(!bytesOf(settings.fileName()).contains("marzipan"));
    }
};

QTEST_MAIN(WholeJobTest)
#include "whole_job_test.moc"
