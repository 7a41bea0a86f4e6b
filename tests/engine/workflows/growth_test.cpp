#include "engine/core/random.h"
#include "engine/features/date_cycles.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/workflows/train/growth.h"
#include "tests/support/toy_runs.h"

#include <QTest>

#include <cmath>
#include <numbers>

using namespace tabscope;
using namespace tabscope::test;

namespace {

struct Business {
    int days = 600;
    double growth = 1;     ///< In a year, for the same size of order.
    double sizeGrowth = 0; ///< In a year.
    double offset = 0;
};

constexpr int ordersPerDay = 3;

TrainRequest requestFor(const Business& business) {
    Random random(1);
    std::vector<std::vector<std::string>> cells;
    for (int order = 0; order < ordersPerDay * business.days; ++order) {
        const int day = order / ordersPerDay;
        const double years = day / 365.0;
        const double size = 1 + 2 * random.uniform() + business.sizeGrowth * years;
        const double season = 1 + 0.2 * std::sin(2 * std::numbers::pi * years);
        const double sales = 100 * size * season * std::pow(business.growth, years) * (1 + 0.05 * random.normal());
        cells.push_back(
            {formatDate((19'000 + day) * dayInSeconds), formatNumber(size), formatNumber(sales + business.offset)});
    }
    TrainSettings settings = toySettings("sales");
    settings.roles = {};
    settings.changes.set("epochs", 15.0);
    settings.split = {SplitKind::Time, "day", 0};
    return {Table::fromRows({"day", "size", "sales"}, cells), settings};
}

std::optional<double> growthFoundIn(const Business& business) {
    RunContext context;
    const TrainRequest request = requestFor(business);
    const TrainingData data = prepareTraining(request, context);
    const EnsemblePlan plan = planOf(request, data);
    return yearlyGrowth(data, plan.kind, trainEnsemble(plan, context));
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT

private slots:
    void growthAndDeclineAreMeasuredApartFromTheSeason() {
        for (const double growth : {1.5, 0.7}) {
            QCOMPARE_LT(std::abs(growthFoundIn({.growth = growth}).value_or(0) / growth - 1), 0.05);
        }
        QVERIFY(!growthFoundIn({}));
    }

    void aChangeThatTheInputsExplainIsNoGrowth() { QVERIFY(!growthFoundIn({.sizeGrowth = 0.5})); }

    void itNeedsAYearToCompareWithAndNoNegativeAmounts() {
        QVERIFY(!growthFoundIn({.days = 370, .growth = 1.5}));
        QVERIFY(!growthFoundIn({.growth = 1.5, .offset = -150}));
    }

    void lastYearsRowsAreRaisedByTheGrowthSince() {
        RunContext context;
        const TrainingData data = prepareTraining(requestFor({}), context);
        const auto [inputs, targets] = withLastYearAtLatestLevel(data, 2);
        const int rows = data.inputs.rows();
        const int lastYear = ordersPerDay * 365;
        QCOMPARE(inputs.rows(), rows + lastYear);
        const int oldest = rows - lastYear;
        const double raised = data.truth.actual[oldest] * std::pow(2, 364 / 365.0);
        QCOMPARE(targets.values[rows], targets.objective->encode(raised));
        QCOMPARE(targets.values.back(), data.targets.values.back());
        QCOMPARE(withLastYearAtLatestLevel(data, 50).targets.values, targets.values);

        constexpr int trend = 0;
        constexpr int month = 1;
        QVERIFY(inputs.row(rows)[trend].position > 0.99);
        QCOMPARE(inputs.row(rows)[month].position, data.inputs.row(oldest)[month].position);
    }

    void trainingSaysThatTheChangeIsNotContinued() {
        QVERIFY(textOf(trainQuietly(requestFor({.growth = 1.5})).warnings).contains("may be too low"));
        QVERIFY(textOf(trainQuietly(requestFor({.growth = 0.7})).warnings).contains("may be too high"));
        QVERIFY(!textOf(trainQuietly(requestFor({})).warnings).contains("a year before"));
    }
};

QTEST_APPLESS_MAIN(GrowthTest)
#include "growth_test.moc"
