#include "engine/explain/column_plot.h"
#include "engine/objectives/target_coding.h"
#include "engine/plots/classifier_plots.h"
#include "engine/plots/effect_plots.h"
#include "engine/plots/regression_plots.h"
#include "engine/plots/row_groups.h"
#include "engine/plots/training_plots.h"
#include "engine/scoring/validation_summary.h"

#include <QTest>

using namespace tabscope;
using namespace tabscope::plots;

namespace {

/// Row i is predicted as i. Its target is one more or one less, by turns.
ScoredRows quantities(int rows) {
    ScoredRows scored{.rows = allRows(rows), .predicted = Predictions(rows, 1), .objective = objectiveFor(0)};
    for (int row = 0; row < rows; ++row) {
        scored.predicted(row, 0) = row;
        scored.actual.push_back(row % 2 == 0 ? row + 1 : row - 1);
    }
    return scored;
}

/// The probabilities rise from row to row, and every third row is positive.
ScoredRows twoClasses(int rows) {
    ScoredRows scored{.rows = allRows(rows), .predicted = Predictions(rows, 2), .objective = objectiveFor(2)};
    for (int row = 0; row < rows; ++row) {
        scored.predicted(row, 1) = (row + 0.5) / rows;
        scored.predicted(row, 0) = 1 - scored.predicted(row, 1);
        scored.actual.push_back(row % 3 == 2 ? 1 : 0);
    }
    return scored;
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT
private slots:
    void groupsAreNeverSmallAndKeepTiesTogether() {
        for (int count = 0; count < 120; ++count) {
            std::vector<double> values;
            for (const int row : allRows(count)) {
                values.push_back(row * row % 37);
            }
            std::size_t grouped = 0;
            double highestSoFar = -1;
            const std::vector<Rows> groups = groupByValue(values, 5);
            for (const Rows& group : groups) {
                QVERIFY(group.size() >= 10 && values[group.front()] > highestSoFar);
                highestSoFar = values[group.back()];
                grouped += group.size();
            }
            QVERIFY(groups.size() <= 5);
            QCOMPARE(grouped, count < 10 ? 0 : values.size());
        }
    }

    void groupedResidualsAreMeansWithTheirSpread() {
        const Plot plot = residualPlot(quantities(20), Detail::Groups);
        QCOMPARE(plot.series[0].points, (std::vector<Point>{{4.5, 0}, {14.5, 0}}));
        QCOMPARE(plot.series[1].points, (std::vector<Point>{{4.5, 1}, {14.5, 1}}));
        QCOMPARE(fitPlot(quantities(20), Detail::SingleRows).series[0].points[3], (Point{2, 3}));
    }

    void anExtremeTargetDoesNotReachAGroupedPlot() {
        ScoredRows scored = quantities(40);
        scored.actual[7] = 1e6;
        for (const Series& series : fitPlot(scored, Detail::Groups).series) {
            QVERIFY(std::ranges::max(series.points, {}, &Point::x).x < 1.01e5);
        }
    }

    void aPooledCurveStepsOverSeveralRows() {
        const ScoredRows scored = twoClasses(60);
        QCOMPARE(classPlots(scored, 1).roc.series[0].points.size(), 61U);
        const std::vector<Point> corners = pooledClassPlots(summariseValidation(scored, 0.5), 0.5).roc.series[0].points;
        QCOMPARE(corners.back(), (Point{1, 1}));
        for (std::size_t index = 1; index < corners.size(); ++index) {
            const double negatives = 40 * (corners[index].x - corners[index - 1].x);
            const double positives = 20 * (corners[index].y - corners[index - 1].y);
            QVERIFY(std::round(negatives + positives) >= 5);
        }
    }

    void theConfusionMatrixGivesPrecisionAndRecall() {
        const plots::Cells cells = confusionCells(twoClasses(12), {"no", "yes"}, 0.5);
        QCOMPARE(cells.values, (std::vector<std::vector<double>>{{4, 4}, {2, 2}}));
        QCOMPARE(cells.rowShare(1, 1), 0.5);
        QCOMPARE(cells.columnShare(1, 1), 1.0 / 3);
    }

    void levelsAreSortedBarsAndThoseLeftOutAreCounted() {
        const ColumnPlot means{.type = ColumnType::Category,
                               .levels = {"east", "west", ""},
                               .levelsLeftOut = 4,
                               .x = {0, 1, 2},
                               .y = {10, 60, 20}};
        const Bars bars = std::get<Bars>(dependencePlot("region", means, {}, {.name = "price"}, 0));
        QCOMPARE(bars.series[0].values, (std::vector<double>{60, 20, 10}));
        QCOMPARE(bars.labels[0].text(), "west");
        QCOMPARE(bars.labels[1].text(), "(missing)");
        QCOMPARE(bars.base, 30.0);
        QCOMPARE(bars.caption.text(), "The 3 most common of 7 values.");
    }

    void theBestTrialSoFarIgnoresUnfinishedOnes() {
        const Plot plot = trialsPlot({{1.0, true}, {0.5, false}, {0.9, true}});
        QCOMPARE(plot.series[0].points, (std::vector<Point>{{1, 1}, {2, 1}, {3, 1}, {3, 0.9}}));
    }
};

QTEST_APPLESS_MAIN(PlotsTest)
#include "plots_test.moc"
