#include "engine/formats/samples.h"
#include "engine/workflows/explain/drivers.h"
#include "engine/workflows/explain/explain_parts.h"
#include "tests/support/toy_runs.h"
#include "tests/ui/support/gestures.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/text.h"
#include "ui/document/rows_to_explain.h"
#include "ui/document/run.h"
#include "ui/pages/evaluate/evaluate_page.h"
#include "ui/pages/explain/details/row_table.h"
#include "ui/pages/explain/details/waterfall_figure.h"
#include "ui/pages/explain/explain_page.h"
#include "ui/pages/explain/masks/importance_figure.h"
#include "ui/pages/explain/masks/mask_explorer.h"
#include "ui/pages/explain/masks/mask_figure.h"

#include <QApplication>
#include <QComboBox>
#include <QGraphicsView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

namespace {

constexpr int patienceMs = 60'000;

Run runOn(const Table& table, const std::string& target, const std::string& model, Options changes = {}) {
    changes.set("members", 2.0);
    changes.set("epochs", 20.0);
    RunContext context;
    Run run{
        train({.table = table, .settings = {.target = target, .model = model, .preset = "fast", .changes = changes}},
              context)};
    run.table = table;
    return run;
}

/// An Explain page at the smallest window's size, showing one run.
class Bench {
public:
    explicit Bench(const Run& run) : data(prepare(run)) {
        document.addRun(run);
        page.resize(1104, 690);
        page.show();
        click(page, data.subject.hasAttention() ? "Masks" : "Effects");
        find<Heatmap>(page, "Masks");
    }

    template <class Widget>
    Widget& part() const {
        return *page.findChild<MaskExplorer*>()->findChild<Widget*>();
    }
    Heatmap& heatmap() const { return part<MaskFigure>().heatmap(); }
    /// Which of `data`'s rows the heatmap shows at a position.
    int rowAt(int position) const {
        return static_cast<int>(std::ranges::find(data.tableRows, heatmap().content().rowLabel(position).toInt() - 1) -
                                data.tableRows.begin());
    }
    QPoint cellAt(int panel, int position, int lane) const {
        const HeatmapLayout& places = heatmap().places();
        return QPointF(places.xOf(places.panels[panel], lane + 0.5), places.yOf(position + 0.5) - 0.5).toPoint();
    }
    double waterfallEnd() const {
        const FigureNumbers numbers = part<WaterfallFigure>().numbers();
        return numbers.rows.empty() ? -1 : std::get<double>(numbers.rows.back()[1]);
    }

    const ExplainData data;
    Document document;
    ExplainPage page{document};

private:
    static ExplainData prepare(const Run& run) {
        RunContext context;
        return prepareExplanation(run.model, run.table, {.rows = run.split.test}, context);
    }
};

} // namespace

class ExplainPageTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        prepareApplication();
        penguins_ = readTable(sampleSource("penguins")).table;
        tabnet_ = runOn(penguins_, "species", "tabnet");
    }

    void thePageOpensWithTheMainDrivers() {
        Document document;
        document.addRun(*tabnet_);
        ExplainPage page(document);
        page.show();
        RunContext context;
        const std::vector<Driver> drivers =
            findDrivers(prepareExplanation(tabnet_->model, penguins_, {.rows = tabnet_->split.test}, context), context);
        auto& chart = find<BarChart>(page, "Main drivers");
        QCOMPARE(chart.bars().series[0].values[0], drivers[0].effect);
        QVERIFY(showsText(page, translated(drivers[0].sentence)));
        emit chart.lineClicked(1);
        QVERIFY(showsText(page, translated(drivers[1].sentence)));
    }

    void freeTextShowsTheWordsThatMatter() {
        ToyTable toy(400);
        toy.fill("remark", [&](int row) {
            const bool isPleased = (toy.at(row, "label") == "yes") != (row % 10 == 0);
            return std::string("the visit was ") + (isPleased ? "lovely " : "dreadful ") + std::to_string(row);
        });
        TrainSettings settings = toySettings("label");
        settings.changes.set("epochs", 20.0);
        Run run{trainQuietly({toy.table(), settings})};
        run.table = toy.table();
        const Bench bench(run);
        click(bench.page, "Words");
        const auto& chart = find<BarChart>(bench.page, "Probability of yes: words that raise it");
        QCOMPARE(chart.bars().labels.at(0).text(), "lovely");
    }

    void aRowIsFoundByItsNameEvenAmongTheTrainingRows() {
        ToyTable toy(200);
        toy.fill("customer_id", [](int row) { return "C-" + std::to_string(7000 + row); });
        TrainSettings settings = toySettings("label");
        settings.roles["customer_id"] = Role::Ignored;
        Run run{trainQuietly({toy.table(), settings})};
        run.table = toy.table();
        const Bench bench(run);
        click(bench.page, "Rows");
        for (const int row : {run.split.test[3], run.split.training[3]}) {
            const QString name = toQString(toy.at(row, "customer_id"));
            auto& search = find<QLineEdit>(bench.page, "Find a row");
            search.setText(name.toLower());
            QTRY_COMPARE(find<QTableView>(bench.page, "Rows by name").model()->index(0, 0).data(), name);
            QTest::keyClick(&search, Qt::Key_Return);
            find<WaterfallFigure>(bench.page, name);
        }
        QCOMPARE(find<QComboBox>(bench.page, "Rows to explain").currentText(), "Training rows");
    }

    void theScoredFileIsOffered() {
        Bench bench(*tabnet_);
        const TableSource source = sampleSource("penguins");
        bench.document.setScoredFile(ScoredFile{source});
        find<QComboBox>(bench.page, "Rows to explain").setCurrentText(toQString(source.name()));
        click(bench.page, "Masks");
        QCOMPARE(bench.heatmap().content().rows(), penguins_.rows());
    }

    void aPointOfTheResidualPlotOpensItsRow() {
        const ToyTable toy(200);
        Run run{trainQuietly({toy.table(), toySettings("price")})};
        run.table = toy.table();
        Document document;
        document.addRun(run);
        EvaluatePage evaluate(document);
        ExplainPage explain(document);
        connect(&explain, &Page::pageRequested, &explain, &QWidget::show);
        evaluate.show();
        auto& residuals = find<QGraphicsView>(evaluate, "Residuals");
        QTest::keyClick(&residuals, Qt::Key_Home);
        QTest::keyClick(&residuals, Qt::Key_Return);
        const ScoredRows& scored = run.test.value().scored;
        const auto& waterfall = find<WaterfallFigure>(explain, "Row " + QString::number(scored.rows[0] + 1));
        QVERIFY(std::abs(std::get<double>(waterfall.numbers().rows.back()[1]) / scored.predicted(0, 0) - 1) < 1e-5);
    }

    void theCellsAreTheChosenMembersMasks() {
        const Bench bench(*tabnet_);
        const Masks masks = MaskReader(bench.data.subject).read(bench.data.inputs, allRows(bench.data.rows()));
        const auto showsMember = [&](int member) {
            bool same = true;
            for (int position = 0; position < bench.data.rows(); ++position) {
                for (int column = 0; column < bench.data.subject.columns(); ++column) {
                    const int row = bench.rowAt(position);
                    same &= bench.heatmap().cell(0, position, column) == masks.aggregate(row, column) &&
                            bench.heatmap().cell(2, position, column) ==
                                masks.members[member].attention.masks[1](row, column);
                }
            }
            return same;
        };
        QVERIFY(showsMember(0));
        choose(bench.page, "Member", "Member 2");
        QTRY_VERIFY_WITH_TIMEOUT(showsMember(1), patienceMs);
    }

    void aReadableModelShowsSegmentsStoriesAndItsTradeOff() {
        const Table syn4 = readTable(syntheticSource(4, 4000, 1)).table;
        const Options brief{{"members", 2.0}, {"validation_share", 0.0}, {"epochs", 80.0}, {"n_d", 16.0}};
        RunContext context;
        Run run{train({.table = syn4, .settings = {.target = "y", .preset = "readable", .changes = brief}}, context)};
        run.table = syn4;
        const Bench bench(run);
        QVERIFY(showsText(bench.page, "the others cannot affect its prediction"));
        const std::vector<HeatmapGroup> bands = bench.heatmap().content().groups;
        QVERIFY(bands.size() > 1 && bands.front().label.contains("x11"));

        click(bench.page, "Segments");
        click(bench.page, "Show the rows of segment B");
        QTRY_COMPARE_WITH_TIMEOUT(bench.heatmap().content().rows(), bands[1].end - bands[1].first, patienceMs);
        QTest::keyClick(&bench.heatmap(), Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(showsText(bench.page, "Because x11 is"), patienceMs);
        click(bench.page, "Trade-off");
        QVERIFY(showsText(bench.page, "Shorter masks against accuracy"));
    }

    void noCellIsCalledUnusedWithoutTheGuarantee() {
        const Bench bench(*tabnet_);
        QVERIFY(showsText(bench.page, "hold 90% of a row's mask"));
        QVERIFY(!showsText(bench.page, "cannot affect"));
        QVERIFY(findVisible(bench.page, "Trade-off") == nullptr);
    }

    void pixelsAndTooltipsShowTheCellUnderThem() {
        const Bench bench(*tabnet_);
        Heatmap& heatmap = bench.heatmap();
        for (const double zoom : {1, 2}) {
            heatmap.zoomBy(zoom);
            const QImage picture = heatmap.viewport()->grab().toImage();
            const int position = heatmap.places().firstRow + 7;
            for (int lane = 0; lane < 3; ++lane) {
                const int column = heatmap.places().lanes[lane];
                const QPoint point = bench.cellAt(1, position, lane);
                QCOMPARE(picture.pixel(point), heatmap.scale(false)(heatmap.cell(1, position, column)));
                const Column& input = bench.data.table.column(column);
                const std::string cell =
                    input.name() + " = " + std::string(input.text(bench.data.tableRows[bench.rowAt(position)]));
                QVERIFY(heatmap.describePoint(point).contains(toQString(cell)));
            }
        }
        QVERIFY(heatmap.scale(false)(0) != heatmap.scale(false)(1e-30F));
    }

    void filtersNarrowTheRowsAndTheBarsFollow() {
        Bench bench(*tabnet_);
        const std::vector<double> before = bench.part<ImportanceFigure>().chart().bars().series[0].values;
        click(bench.page, "Filter");
        choose(bench.page, "Actual class", "Gentoo");
        QTRY_COMPARE_WITH_TIMEOUT(bench.heatmap().content().rows(), std::ranges::count(bench.data.actual, 2),
                                  patienceMs);
        QVERIFY(bench.part<ImportanceFigure>().chart().bars().series[0].values != before);
        choose(bench.page, "Filter by column", "body_mass_g");
        type(bench.page, "Lowest value", "99999");
        QTRY_COMPARE_WITH_TIMEOUT(bench.heatmap().content().rows(), 0, patienceMs);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        click(bench.page, "Clear the filter");
        QTRY_COMPARE_WITH_TIMEOUT(bench.heatmap().content().rows(), bench.data.rows(), patienceMs);

        const Rows& tested = bench.data.tableRows;
        emit bench.document.explanationWanted({{tested[9], tested[2], tested[4]}, "Three birds"});
        QTRY_COMPARE_WITH_TIMEOUT(bench.heatmap().content().rows(), 3, patienceMs);
        QVERIFY(showsText(bench.page, "Three birds: 3 of"));
        type(bench.page, "Find columns", "BILL");
        QCOMPARE(bench.heatmap().places().laneCount(), 2);
    }

    void aSelectionIsComparedAndSurvivesASort() {
        const Bench bench(*tabnet_);
        QTest::mouseClick(bench.heatmap().viewport(), Qt::LeftButton, {}, bench.cellAt(0, 10, 0));
        QTest::mouseClick(bench.heatmap().viewport(), Qt::LeftButton, Qt::ShiftModifier, bench.cellAt(0, 14, 0));
        const auto selectedRows = [&] {
            std::set<int> rows;
            for (const int position : bench.heatmap().selection()) {
                rows.insert(bench.rowAt(position));
            }
            return rows;
        };
        const std::set<int> selected = selectedRows();
        QVERIFY(selected.size() > 1);
        QCOMPARE(bench.part<ImportanceFigure>().chart().bars().series.size(), 2U);
        click(bench.page, "Sort");
        choose(bench.page, "Sort rows by", "Sort by row number");
        QTRY_VERIFY_WITH_TIMEOUT(bench.rowAt(0) == 0 && bench.rowAt(20) == 20, patienceMs);
        QCOMPARE(selectedRows(), selected);
    }

    void aClickExplainsARowAndAnEditChangesIt() {
        const Bench bench(*tabnet_);
        const int row = bench.rowAt(3);
        QTest::mouseClick(bench.heatmap().viewport(), Qt::LeftButton, {}, bench.cellAt(0, 3, 0));
        QTRY_VERIFY_WITH_TIMEOUT(qFuzzyCompare(bench.waterfallEnd(), bench.data.output(row, {})), patienceMs);

        auto& table = find<QTableView>(bench.page, "The row's values and masks");
        const QModelIndex line =
            table.model()->match(table.model()->index(0, 0), Qt::DisplayRole, "bill_length_mm").front();
        table.setCurrentIndex(line.siblingAtColumn(RowTable::ValueSection));
        QTest::keyClick(&table, Qt::Key_F2);
        auto* editor = table.findChild<QLineEdit*>();
        QTest::keyClicks(editor, "58");
        QTest::keyClick(editor, Qt::Key_Return);
        const int column = bench.data.table.indexOf("bill_length_mm");
        const RowExplanation edited = explainRow(bench.data, row, {{column, "58"}}, {});
        QTRY_VERIFY_WITH_TIMEOUT(qFuzzyCompare(bench.waterfallEnd(), edited.contributions.output), patienceMs);
        QCOMPARE(line.siblingAtColumn(RowTable::FirstMaskSection).data(Qt::ToolTipRole),
                 formatNumber(edited.masks.aggregate(0, column)));
        click(bench.page, "Undo the edits");
        QTRY_VERIFY_WITH_TIMEOUT(qFuzzyCompare(bench.waterfallEnd(), bench.data.output(row, {})), patienceMs);
    }

    void contributionsAreASecondHeatmapThatCanBeSaved() {
        const Bench bench(*tabnet_);
        click(bench.page, "Contributions");
        QTRY_VERIFY_WITH_TIMEOUT(bench.heatmap().content().panels.back().isSigned, patienceMs);
        const RowExplanation expected = explainRow(bench.data, bench.rowAt(5), {}, {});
        QCOMPARE(bench.heatmap().cell(1, 5, 1), static_cast<float>(expected.contributions.values[1]));

        const QTemporaryDir folder;
        bench.part<MaskFigure>().saveNumbers(folder.filePath("cells.csv"));
        const Table saved = readTable(TableSource::file(toPath(folder.filePath("cells.csv")))).table;
        QCOMPARE(saved.rows(), 2 * bench.heatmap().content().rows());
        QCOMPARE(static_cast<float>(saved.column(3).number(saved.rows() / 2 + 5)), bench.heatmap().cell(1, 5, 1));
    }

    void aFileThatDoesNotFitLeavesThePicture() {
        Bench bench(*tabnet_);
        const QTemporaryDir folder;
        QFile file(folder.filePath("other.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("a,b\n1,2\n3,4\n");
        file.close();
        bench.page.openTable(file.fileName());
        QTRY_VERIFY_WITH_TIMEOUT(bench.page.banner().text().contains("island"), patienceMs);
        QVERIFY(bench.heatmap().isVisible());
        choose(bench.page, "Rows to explain", "Training rows");
        QTRY_COMPARE_WITH_TIMEOUT(bench.heatmap().content().rows(), std::ssize(tabnet_->split.training), patienceMs);
    }

    void treesHaveViewsOfTheirOwnAndNoAttention() {
        const Bench bench(runOn(penguins_, "body_mass_g", "node", {{"layers", 2.0}, {"trees", 16.0}, {"depth", 3.0}}));
        QCOMPARE(bench.heatmap().content().panels.size(), 1U);
        emit bench.part<ImportanceFigure>().chart().lineClicked(0);
        QTRY_VERIFY_WITH_TIMEOUT(showsText(bench.page, "Column effect by"), patienceMs);
        QVERIFY(!showsText(bench.page, "ttention"));
        click(bench.page, "Layers");
        QCOMPARE(find<Heatmap>(bench.page, "Choice of columns by layer and level").content().rows(), 2 * 3);
        QCOMPARE(find<BarFigure>(bench.page, "What each layer does").numbers().rows.size(), 2U);
        click(bench.page, "Trees");
        QTRY_VERIFY_WITH_TIMEOUT(showsText(bench.page, "Level 3: "), patienceMs);
        QCOMPARE(find<Heatmap>(bench.page, "Leaves").content().rows(), 8);
    }

    void shuffledLabelsAreCalledUntrustworthy() {
        Rows order = allRows(penguins_.rows());
        Random(1).shuffle(order);
        const Table shuffled = penguins_.with(penguins_.indexOf("species"), penguins_.select(order).column("species"));
        const Bench bench(runOn(shuffled, "species", "tabnet"));
        click(bench.page, "Untrustworthy");
        QVERIFY(showsText(bench.page, "worse than a constant guess"));
    }

private:
    Table penguins_;
    std::optional<Run> tabnet_;
};

QTEST_MAIN(ExplainPageTest)
#include "explain_page_test.moc"
