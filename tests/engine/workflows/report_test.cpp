#include "engine/formats/read_table.h"
#include "engine/workflows/report/report.h"
#include "tests/support/toy_runs.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

QString reportOn(const ReportRequest& request) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("report.html").toStdString();
    RunContext context;
    writeReport(request, path, context);
    return QString::fromStdString(readBytes(path));
}

/// The number of points in each set of dots or markers.
QList<qsizetype> dotCounts(const QString& html) {
    static const QRegularExpression dots(R"re(<path class="(?:dots|markers)[^"]*" d="([^"]*)")re");
    QList<qsizetype> counts;
    for (const QRegularExpressionMatch& match : dots.globalMatch(html)) {
        counts << match.captured(1).count('M');
    }
    return counts;
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT
private slots:
    void theReportIsCompleteAndKeepsUsersTextAsText_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("figure");
        QTest::newRow("two classes") << "tabnet" << "label" << "ROC curve";
        QTest::newRow("three classes") << "tabnet" << "grade" << "Confusion matrix";
        QTest::newRow("regression") << "node" << "price" << "Residuals";
    }

    void theReportIsCompleteAndKeepsUsersTextAsText() {
        QFETCH(QString, model);
        QFETCH(QString, target);
        QFETCH(QString, figure);
        const std::string hostile = "\"><script>alert(1)</script>";
        ToyTable toy(100);
        toy.names[0] = hostile;
        toy.fill("label", [&](int row) { return toy.at(row, "label") + hostile; });
        const TrainResult result = trainQuietly({toy.table(), toySettings(target.toStdString(), model.toStdString())});
        const QString html = reportOn({result.model, toy.table(), hostile, hostile});
        for (const QString& part :
             QStringList{figure, "on 20 test rows", "95% interval", "Training curves", "Importance", "<rect",
                         "Trust checks", "Data and split", "learning_rate", "&#60;script"}) {
            QVERIFY2(html.contains(part), qPrintable(part));
        }
        QVERIFY(!html.contains("<script") && !html.contains("src=") && !html.contains("href=") &&
                !html.contains("nan "));
        QVERIFY(reportOn({result.model}).contains("on 80 validation rows"));
    }

    void theReportDrawsGroupsAndNoSingleRow() {
        constexpr int testRows = 100;
        const Table table = ToyTable(5 * testRows).table();
        const TrainResult result = trainQuietly({table, toySettings("price")});
        QCOMPARE(std::ssize(result.split.test), testRows);
        const QString html = reportOn({result.model, table});
        QCOMPARE(std::ranges::max(dotCounts(html)), testRows / 10);
        const qsizetype firstStripe = html.indexOf("<g><title>");
        QCOMPARE(html.mid(firstStripe, html.indexOf("</g>", firstStripe) - firstStripe).count("<rect"), testRows / 10);

        const QString ofFewRows = reportOn({result.model, ToyTable(505).table().select(Rows{500, 501, 502, 503, 504})});
        QVERIFY(ofFewRows.contains("on 5 rows") && !ofFewRows.contains("Residuals") && !ofFewRows.contains("<rect"));
    }

    void theReportNamesAChangedColumnButQuotesNoCell() {
        const auto table = [](int firstRow, const std::string& zeros) {
            std::string csv = "branch,x,y\n";
            for (int row = firstRow; row < firstRow + 200; ++row) {
                csv += zeros + std::to_string(7301 + row % 3) + ',' + std::to_string(row % 200 + 0.001 * row) + ',' +
                       std::to_string(row % 3 * 10 + row % 7) + '\n';
            }
            return readTable(TableSource::memory("t.csv", csv)).table;
        };
        TrainSettings settings = toySettings("y");
        settings.roles.clear();
        const TrainResult result = trainQuietly({table(0, "00"), settings});
        const QString html = reportOn({result.model, table(200, "")});
        QVERIFY(html.contains("“branch” differs from the training table"));
        QVERIFY(!html.contains(QRegularExpression("“0*730[123]”")));
    }
};

QTEST_APPLESS_MAIN(ReportTest)
#include "report_test.moc"
