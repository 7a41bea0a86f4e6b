#include "tests/ui/support/gestures.h"
#include "ui/charts/bar_figure.h"
#include "ui/charts/plot_figure.h"
#include "ui/charts/ticks.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::ui;

class FiguresTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        test::prepareApplication();
        QLocale::setDefault(QLocale::c());
    }

    void writesNumbersForReading() {
        QCOMPARE(formatNumber(123456.7), "123,457");
        QCOMPARE(formatNumber(0.012345678), "0.01235");
        QCOMPARE(formatFixed(-0.0001, 3), "0.000");
        QCOMPARE(formatPercent(0.8024), "80.2%");
        QCOMPARE(formatDuration(130), "2 min 10 s");
        QCOMPARE(formatDuration(3599), "1 h 0 min");
    }

    void ticksAreRound() {
        QStringList labels;
        for (const Tick& tick : roundTicks(-0.13, 0.31, 5)) {
            labels << tick.label;
        }
        QCOMPARE(labels, QStringList({"-0.1", "0.0", "0.1", "0.2", "0.3"}));
        QVERIFY(roundTicks(1, 1, 5).empty());
        QCOMPARE(roundTicks(1950, 2010, 6).front().label, "1950");
        QCOMPARE(roundTicks(0, 4000, 4).back().label, "4,000");
    }

    void manyClassesKeepTheirOwnColours() {
        for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
            Theme::instance().apply(appearance);
            QSet<QRgb> used = {colours().surface.rgb()};
            for (int index = 0; index < 32; ++index) {
                used << seriesColour(index).rgb();
            }
            QCOMPARE(used.size(), 33);
        }
    }

    void barsWithEqualLabelsAreAllDrawnAsText() {
        const QTemporaryDir folder;
        BarFigure figure;
        figure.setBars({.labels = {Message::verbatim("<b>x"), Message::verbatim("<b>x")},
                        .style = plots::BarStyle::Diverging,
                        .series = {{Message::verbatim("Price"), {3, 1}}},
                        .base = 2});
        figure.resize(600, 400);
        figure.show();
        QVERIFY(QTest::qWaitForWindowExposed(&figure));
        figure.savePicture(folder.filePath("bars.svg"));
        QFile file(folder.filePath("bars.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count(">&lt;b&gt;x<"), 2);
    }

    void usersTextStaysText() {
        const QTemporaryDir folder;
        PlotFigure figure;
        figure.setPlot({.x = {Message::verbatim("age<30")},
                        .y = {Message::verbatim("<b>x")},
                        .series = {{Message::verbatim("=1+1"), {{0, 1}, {1, 2}, {2, 4}}}}});
        figure.resize(600, 400);
        figure.show();
        QVERIFY(QTest::qWaitForWindowExposed(&figure));
        const auto contents = [&](const QString& name) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };

        figure.savePicture(folder.filePath("plot.svg"));
        QVERIFY(contents("plot.svg").contains(">age&lt;30<"));
        QCOMPARE(contents("plot.svg").count(">&lt;b&gt;x<"), 1);
        figure.saveNumbers(folder.filePath("plot.csv"));
        QVERIFY(contents("plot.csv").contains("'=1+1,0,1"));
        QVERIFY_THROWS_EXCEPTION(Error, figure.savePicture(folder.filePath("absent/plot.png")));
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
