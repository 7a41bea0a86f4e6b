#include "engine/core/number_text.h"
#include "engine/explain/drift/reliance.h"
#include "engine/formats/table_writer.h"
#include "engine/plots/monitor/monitor_plots.h"
#include "engine/project/repeat.h"
#include "engine/table/values/dates.h"
#include "engine/workflows/evaluate/compare.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/monitor/changed_decisions.h"
#include "engine/workflows/monitor/compare_models.h"
#include "engine/workflows/monitor/drift.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <optional>

using namespace tabscope;
using namespace tabscope::test;

namespace {

using Draw = std::function<std::string(Random&)>;

Table drawColumn(const Draw& draw, int rows, Random& random) {
    std::vector<std::vector<std::string>> cells(rows);
    std::ranges::generate(cells, [&] { return std::vector{draw(random)}; });
    return Table::fromRows({"column"}, cells);
}

std::vector<double> valuesFor(const FeatureStep& step, const Column& cells, RowSpan rows) {
    const ValueFormat format = step.formatFor(cells);
    std::vector<double> values(rows.size());
    std::ranges::transform(rows, values.begin(), [&](int row) { return step.sampleValue(cells.text(row), format); });
    return values;
}

/// Columns of the shapes that summaries describe least well: ties, long tails, rare levels and gaps.
std::vector<Draw> awkwardColumns() {
    return {[](Random& random) { return roundedText(random.normal(), 6); },
            [](Random& random) { return fixedText(std::exp(3 + 2 * random.normal()), 2); },
            [](Random& random) { return std::to_string(random.below(25)); },
            [](Random& random) { return random.below(10) > 0 ? "0" : std::to_string(random.below(5000)); },
            [](Random& random) { return random.below(8) == 0 ? "" : fixedText(random.uniform(), 1); },
            [](Random& random) { return "kind " + std::to_string(random.below(4)); },
            [](Random& random) { return "town " + std::to_string(random.below(40)); },
            [](Random& random) { return "name " + fixedText(std::pow(300.0, random.uniform()), 0); },
            [](Random& random) { return formatDate(86'400.0 * (19'000 + random.below(700))); }};
}

Rows randomRows(int count, int from, int end, Random& random) {
    Rows rows(count);
    std::ranges::generate(rows, [&] { return from + random.below(end - from); });
    return rows;
}

ColumnDrift driftBetween(const Draw& before, int trainedRows, const Draw& after, int newRows, Random& random) {
    const Table old = drawColumn(before, trainedRows, random);
    const SharedStep step = Preprocessor::fit(old, allRows(1), allRows(trainedRows)).steps().front();
    const std::vector<double> values = valuesFor(*step, drawColumn(after, newRows, random).column(0), allRows(newRows));
    constexpr int columnsInTable = 20;
    return compareWithTraining(*step, values, {}, driftFalseAlarmRate / columnsInTable);
}

Draw bellCurve(double mean, double deviation = 1) {
    return [=](Random& random) { return fixedText(mean + deviation * random.normal(), 3); };
}

/// Predictions of a quantity that miss by noise of this deviation.
ScoredRows noisyPredictions(const std::vector<double>& actual, double deviation, Random& random) {
    const int rows = static_cast<int>(actual.size());
    ScoredRows scored{
        .rows = allRows(rows), .predicted = Predictions(rows, 1), .actual = actual, .objective = objectiveFor(0)};
    for (int row = 0; row < rows; ++row) {
        scored.predicted(row, 0) = actual[row] + deviation * random.normal();
    }
    return scored;
}

/// Outcomes that are drawn from the predicted probabilities.
ScoredRows honestProbabilities(int rows, Random& random) {
    ScoredRows scored{.rows = allRows(rows), .predicted = Predictions(rows, 2), .objective = objectiveFor(2)};
    for (int row = 0; row < rows; ++row) {
        const double probability = 1 / (1 + std::exp(2 - 1.5 * random.normal()));
        scored.predicted.row(row) << 1 - probability, probability;
        scored.actual.push_back(random.uniform() < probability ? 1 : 0);
    }
    return scored;
}

Timeline equalPeriods(int periods, int rowsEach) {
    Timeline timeline;
    for (int place = 0; place < periods; ++place) {
        Rows members(rowsEach);
        std::iota(members.begin(), members.end(), place * rowsEach);
        timeline.periods.push_back({std::to_string(place), place, members});
    }
    return timeline;
}

QStringList driftedNames(const DriftReport& report) {
    QStringList names;
    for (const ColumnDrift& column : report.drifted()) {
        names << QString::fromStdString(column.name);
    }
    return names;
}

ToyTable withShift(ToyTable toy, const std::string& column, double by) {
    return toy.fill(column, [&](int row) { return roundedText(std::stod(toy.at(row, column)) + by); });
}

} // namespace

class MonitoringTest : public QObject {
    Q_OBJECT

private:
    const ToyTable april_{700, 1};
    std::optional<TrainResult> trained_;
    RunContext context_;

    const TrainedModel& model() const { return trained_.value().model; }
    DriftReport driftOf(const ToyTable& toy) { return measureDrift(model(), toy.table(), {}, context_); }

private slots:
    void initTestCase() {
        TrainSettings settings = toySettings("label");
        settings.changes.set("epochs", 15.0);
        trained_ = trainQuietly({april_.table(), settings});
    }

    // Fisher's lady tasting tea, Agresti's table of party by gender, and an entry of Cohen's table of h.
    void statisticsMatchPublishedExamples() {
        QVERIFY(std::abs(fisherPValue({0, 4}, {4, 4}) - 2.0 / 70) < 1e-12);
        QVERIFY(std::abs(fisherPValue({3, 1}, {4, 4}) - 2 * 17.0 / 70) < 1e-12);
        const Homogeneity party = testHomogeneity(std::vector<BinRows>{{762, 484}, {327, 239}, {468, 477}, {0, 0}});
        QCOMPARE(party.degrees, 2);
        QVERIFY(std::abs(party.statistic - 30.07) < 0.005);
        QVERIFY(std::abs(party.pValue / 2.954e-7 - 1) < 0.001);
        QVERIFY(std::abs(shareEffect(0.65, 0.45) - 0.404) < 0.002);
    }

    void designEffectIsTheGroupSizeWhereGroupsAreUniform() {
        Random random(1);
        std::vector<int> ofGroup;
        std::vector<int> ofRow;
        std::vector<double> groups;
        for (int group = 0; group < 400; ++group) {
            ofGroup.insert(ofGroup.end(), 10, random.below(4));
            std::generate_n(std::back_inserter(ofRow), 10, [&] { return random.below(4); });
            groups.insert(groups.end(), 10, group);
        }
        QVERIFY(std::abs(designEffect(ofGroup, groups) - 10) < 0.1);
        QVERIFY(designEffect(ofRow, groups) < 1.2);
    }

    void samplesOfOnePopulationRaiseNoAlarm() {
        constexpr int populationRows = 60'000;
        constexpr int trainingPool = 10'000;
        Random random(2);
        std::vector<double> pValues;
        for (const Draw& draw : awkwardColumns()) {
            const Table population = drawColumn(draw, populationRows, random);
            for (const int trainedRows : {15, 40, 150, 600, 5000}) {
                const int start = random.below(trainingPool - trainedRows);
                Rows training(trainedRows);
                std::iota(training.begin(), training.end(), start);
                const SharedStep step = Preprocessor::fit(population, allRows(1), training).steps().front();
                const std::vector<double> all = valuesFor(*step, population.column(0), allRows(populationRows));
                pValues.push_back(compareWithTraining(*step, std::span(all).subspan(trainingPool), {}, 0).pValue);
                for (int sample = 0; sample < 20; ++sample) {
                    const Rows rows = randomRows(sample % 2 == 0 ? 50 : 500, trainingPool, populationRows, random);
                    pValues.push_back(
                        compareWithTraining(*step, valuesFor(*step, population.column(0), rows), {}, 0).pValue);
                }
            }
        }
        const auto below = [&](double level) {
            return std::ranges::count_if(pValues, [&](double p) { return p < level; });
        };
        QVERIFY2(below(0.05) <= std::ssize(pValues) / 20, qPrintable(QString::number(below(0.05))));
        QCOMPARE(below(driftFalseAlarmRate / static_cast<double>(awkwardColumns().size())), 0);
    }

    void findsEachKindOfChange() {
        Random random(3);
        const auto levels = [](int count, const char* first) -> Draw {
            return [=](Random& own) {
                const int level = own.below(count);
                return level == 0 ? std::string(first) : "kind " + std::to_string(level);
            };
        };
        const auto sometimes = [](int oneIn, const char* cell) -> Draw {
            return [=](Random& own) { return own.below(oneIn) == 0 ? std::string(cell) : bellCurve(0)(own); };
        };
        const Draw skewedMix = [](Random& own) {
            return "kind " + std::to_string(own.below(own.below(3) == 0 ? 100 : 200));
        };
        struct Case {
            Draw before, after;
            int rows;
            const char* words;
        };
        for (const auto& [before, after, rows, words] :
             {Case{bellCurve(0), bellCurve(1.5), 50, "are above"},
              Case{bellCurve(0), bellCurve(-0.25), 5000, "or less"},
              Case{bellCurve(0), bellCurve(0, 1.6), 2000, "of the values"},
              Case{bellCurve(0), sometimes(10, ""), 500, "are missing"},
              Case{bellCurve(0), sometimes(15, "-999"), 500, "of the values"},
              Case{levels(5, "a"), levels(5, "b"), 200, "did not learn"},
              Case{levels(4, "a"), levels(2, "a"), 200, "of the values are “"},
              Case{levels(200, "kind 0"), skewedMix, 5000, "mix of levels"}}) {
            const ColumnDrift drift = driftBetween(before, 5000, after, rows, random);
            QVERIFY2(drift.hasDrifted, words);
            QVERIFY2(drift.sentence.text().find(words) != std::string::npos, drift.sentence.text().c_str());
        }
        QVERIFY(driftBetween(bellCurve(0), 60, bellCurve(2), 60, random).hasDrifted);
        // With enough rows this is no accident, but it is too small to matter.
        QVERIFY(!driftBetween(bellCurve(0), 30'000, bellCurve(0.05), 30'000, random).hasDrifted);
    }

    void laterDatesAreNoNews() {
        Random random(4);
        const auto days = [](int first, int count) -> Draw {
            return [=](Random& own) { return formatDate(86'400.0 * (first + own.below(count))); };
        };
        QVERIFY(!driftBetween(days(19'000, 700), 2000, days(19'700, 30), 500, random).hasDrifted);
        QVERIFY(!driftBetween(days(19'000, 700), 2000, days(19'000, 900), 5000, random).hasDrifted);
        QVERIFY(driftBetween(days(19'000, 700), 2000, days(18'500, 700), 500, random).hasDrifted);
    }

    void findsALongerWaitBetweenTwoDates() {
        Random random(12);
        const auto orders = [&](int firstDay, int longestWait) {
            ToyTable toy(400, firstDay);
            toy.fill("ordered", [&](int row) { return formatDate(86'400.0 * (firstDay + row)); });
            return toy.fill(
                "sent", [&](int row) { return formatDate(86'400.0 * (firstDay + row + random.below(longestWait))); });
        };
        const TrainedModel shop = trainQuietly({orders(19'000, 10).table(), toySettings("label")}).model;
        QCOMPARE(driftedNames(measureDrift(shop, orders(19'400, 10).table(), {}, context_)), QStringList());
        const DriftReport slower = measureDrift(shop, orders(19'400, 20).table(), {}, context_);
        QCOMPARE(driftedNames(slower), QStringList("sent"));
        QVERIFY(slower.columns.front().sentence.text().starts_with("Counted in days after “ordered”"));
    }

    void rowsOfOneGroupCountAsOne() {
        Random random(5);
        const auto customers = [&](std::vector<double>& groups) {
            std::vector<std::vector<std::string>> cells;
            for (int customer = 0; customer < 30; ++customer) {
                cells.insert(cells.end(), 40, {bellCurve(0)(random)});
                groups.insert(groups.end(), 40, customer);
            }
            return Table::fromRows({"age"}, cells);
        };
        int alarms = 0;
        int alarmsWithoutGroups = 0;
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<double> unused;
            std::vector<double> groups;
            const SharedStep step = Preprocessor::fit(customers(unused), allRows(1), allRows(1200)).steps().front();
            const std::vector<double> values = customers(groups).column(0).numbers();
            alarms += compareWithTraining(*step, values, groups, driftFalseAlarmRate).hasDrifted ? 1 : 0;
            alarmsWithoutGroups += compareWithTraining(*step, values, {}, driftFalseAlarmRate).hasDrifted ? 1 : 0;
        }
        QCOMPARE(alarms, 0);
        QVERIFY(alarmsWithoutGroups > 30);
    }

    void ranksShiftedColumnsByReliance() {
        QCOMPARE(driftedNames(driftOf(ToyTable(50, 2))), QStringList());
        QCOMPARE(driftedNames(driftOf(ToyTable(5000, 3))), QStringList());

        // The label follows x in every row, and z in only two thirds of them. z is shifted further.
        const DriftReport report = driftOf(withShift(withShift(ToyTable(600, 2), "z", 3), "x", 0.8));
        QCOMPARE(driftedNames(report), QStringList({"x", "z"}));
        const plots::Bars bars = plots::driftBars(report.columns[1]);
        QVERIFY(bars.series[0].values.back() > 0.8);
        QVERIFY(std::abs(bars.series[1].values.back() - 0.05) < 0.01);
        for (const plots::BarSeries& series : bars.series) {
            QVERIFY(std::abs(std::reduce(series.values.begin(), series.values.end()) - 1) < 1e-9);
        }
    }

    void datesFallIntoCalendarPeriods() {
        const auto namesFor = [](int days, int rows) {
            std::vector<std::vector<std::string>> cells(rows);
            for (int row = 0; row < rows; ++row) {
                cells[row] = {formatDate(86'400.0 * (19'725 + row % days))}; // From Wednesday, 3 January 2024.
            }
            QStringList names;
            for (const auto& period : timelineOf(Table::fromRows({"day"}, cells).column(0), allRows(rows)).periods) {
                names << QString::fromStdString(period.name) + '@' + QString::number(period.place);
            }
            return names;
        };
        QCOMPARE(namesFor(2, 200), QStringList({"2024-01-03@0", "2024-01-04@1"}));
        QCOMPARE(namesFor(12, 200), QStringList({"2024-01-01@0", "2024-01-08@1"}));
        QCOMPARE(namesFor(70, 210), QStringList({"2024-01@0", "2024-02@1", "2024-03@2"}));
        QCOMPARE(namesFor(150, 150), QStringList({"2024-Q1@0", "2024-Q2@1"}));
    }

    void steadyScoresRaiseNoAlarmAndTheirIntervalsCover() {
        constexpr int trials = 150;
        constexpr int periods = 6;
        Random random(6);
        const double truth = computeScore(Metric::LogLoss, honestProbabilities(100'000, random)).value.value();
        int alarms = 0;
        int covered = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const ScoredRows before = honestProbabilities(trial % 2 == 0 ? 100 : 1000, random);
            const ValidationSummary validation{.rows = before.size(), .scores = computeScores(before)};
            const ScoreHistory history = scoreByPeriod(honestProbabilities(periods * 150, random), {},
                                                       equalPeriods(periods, 150), 0.5, validation);
            alarms += std::ranges::any_of(history.periods, &PeriodScores::isWorse) ? 1 : 0;
            for (const PeriodScores& period : history.periods) {
                covered += period.low <= truth && truth <= period.high ? 1 : 0;
            }
        }
        QVERIFY2(alarms <= 2, qPrintable(QString::number(alarms)));
        QVERIFY2(std::abs(1.0 * covered / (trials * periods) - 0.95) < 0.025, qPrintable(QString::number(covered)));
    }

    void showsWhenTheScoresBeganToFall() {
        ToyTable toy(900, 7);
        toy.fill("day", [](int row) { return "2024-0" + std::to_string(1 + row % 3) + "-15"; });
        toy.fill("label", [&](int row) { return row % 6 == 5 ? "yes" : toy.at(row, "label"); });
        const DriftReport report = driftOf(toy);
        QCOMPARE(report.timeColumn, "day");
        std::vector<bool> worse;
        std::ranges::transform(report.history.value().periods, std::back_inserter(worse), &PeriodScores::isWorse);
        QCOMPARE(worse, std::vector({false, false, true}));
        QVERIFY(report.history.value().sentence().text().find("2024-03") != std::string::npos);

        toy.fill("label", [](int /*row*/) { return ""; });
        QVERIFY(!driftOf(toy).history);
    }

    void pairedIntervalCoversAKnownGain() {
        constexpr int trials = 200;
        Random random(8);
        const std::vector<Contender> pair{{"old", model()}, {"new", model()}};
        std::vector<double> actual(150);
        std::ranges::generate(actual, [&] { return random.normal(); });
        int falseWins = 0;
        int covered = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const ScoredRows old = noisyPredictions(actual, 1, random);
            falseWins += compareScoredRows(pair, {old, noisyPredictions(actual, 1, random)}).hasWinner() ? 1 : 0;
            const ModelComparison better = compareScoredRows(pair, {old, noisyPredictions(actual, 0.6, random)});
            QCOMPARE(better.best, 1);
            covered += better.matchups[0].verdict.low <= 0.4 && 0.4 <= better.matchups[0].verdict.high ? 1 : 0;
        }
        QVERIFY2(falseWins <= trials / 10, qPrintable(QString::number(falseWins)));
        QVERIFY2(covered >= trials * 9 / 10 && covered < trials, qPrintable(QString::number(covered)));
    }

    void comparesOnRowsThatNeitherLearnedFrom() {
        ToyTable may = april_;
        std::ranges::copy(ToyTable(500, 9).rows, std::back_inserter(may.rows));
        const auto expectFair = [&](const ToyTable& table, const Table& oldTable,
                                    const std::function<bool(int)>& isNew) {
            const TrainResult fresh = trainQuietly({table.table(), toySettings("label")});
            const std::vector<Contender> pair{{"old", model(), oldTable}, {"new", fresh.model}};
            QCOMPARE(compareModels(pair, table.table(), {}, context_).rows,
                     std::ranges::count_if(fresh.split.test, isNew));
        };
        const auto isNewToOld = [&](int row) { return !std::ranges::binary_search(trained_->split.training, row); };
        expectFair(may, {}, isNewToOld);
        std::ranges::reverse(may.rows);
        expectFair(may, april_.table(), [&](int row) { return isNewToOld(1199 - row); });
    }

    void givesNoVerdictWhereNoRowsAreFair() {
        TrainSettings settings = toySettings("label");
        settings.split.testShare = 0;
        const std::vector<Contender> pair{{"old", model()}, {"all", trainQuietly({april_.table(), settings}).model}};
        const ModelComparison comparison = compareModels(pair, april_.table(), {}, context_);
        QVERIFY(!comparison.hasWinner());
        QVERIFY(comparison.matchups.at(0).verdict.sentence.text().starts_with("“all” learned from"));

        const std::vector<Contender> unlike{pair[0],
                                            {"price", trainQuietly({april_.table(), toySettings("price")}).model}};
        VERIFY_REFUSED("cannot be compared", compareModels(unlike, april_.table(), {}, context_));
    }

    void listsExactlyTheChangedDecisions() {
        const Table table = ToyTable(300, 10).table();
        const std::vector<Contender> pair{{"old", model().withThreshold(0.5)}, {"new", model().withThreshold(0.8)}};
        const Predictions predictions = model().predict(model().preprocessor().transform(table));
        Rows expected = allRows(table.rows());
        std::erase_if(expected, [&](int row) { return predictions(row, 1) < 0.5 || predictions(row, 1) >= 0.8; });
        const ChangedDecisions changes = findChangedDecisions(pair, table, {}, context_);
        QVERIFY(!expected.empty());
        QCOMPARE(changes.rows, expected);

        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("changes.csv").toStdString();
        const auto writer = openTableWriter(path);
        writeChangedDecisions(changes, pair, table, *writer);
        writer->commit();
        const Table written = readTable(TableSource::file(path)).table;
        QCOMPARE(written.rows(), std::ssize(expected));
        QCOMPARE(written.column("row").number(0), expected[0] + 1.0);
        QCOMPARE(written.column("old_prediction").text(0), "yes");
        QCOMPARE(written.column("new_prediction").text(0), "no");
        QCOMPARE(written.column("new_probability_yes").number(0), predictions(expected[0], 1));
    }

    void comparesClassesByTheirLabels() {
        TrainSettings settings = toySettings("label");
        settings.changes.set("epochs", 15.0);
        settings.positive = "no";
        const std::vector<Contender> pair{{"yes", model()}, {"no", trainQuietly({april_.table(), settings}).model}};
        const ChangedDecisions changes = findChangedDecisions(pair, ToyTable(300, 10).table(), {}, context_);
        QCOMPARE(changes.positive, "yes");
        QVERIFY(changes.rows.size() < 75);
    }

    void aRepeatKeepsTheRunsChoices() {
        ToyTable may(300, 11);
        may.fill("refund", [&](int row) { return std::to_string(row % 7); });
        const Recipe recipe{.table = {TableSource::file("april.csv")}, .settings = toySettings("label")};
        const Repeat repeat =
            planRepeat(recipe, model().withThreshold(0.3), TableSource::memory("may.csv", may.csv()), context_);
        QCOMPARE(repeat.threshold, 0.3);
        QVERIFY(textOf(repeat.notes).contains("“refund” is left out"));
        QCOMPARE(trainQuietly(repeat.request()).model.preprocessor().names(), model().preprocessor().names());
        QCOMPARE(nameOfRepeat("Mine (april.csv)", recipe, repeat, std::vector<std::string>{"Mine (may.csv)"}),
                 "Mine (may.csv, 2)");
        QVERIFY(!planRepeat(recipe, model(), repeat.recipe.table.source, context_).threshold);

        may.names[1] = "zed";
        VERIFY_REFUSED("“z”", planRepeat(recipe, model(), TableSource::memory("may.csv", may.csv()), context_));
    }

    void optionsOfOneModelAreNoDifference() {
        const std::vector models{model(), trainQuietly({april_.table(), toySettings("label", "node")}).model};
        QStringList differing;
        for (const SettingRow& row : compareSettings(models)) {
            differing << (row.differs() ? QString::fromStdString(row.key) : QString());
        }
        QVERIFY(differing.contains("model") && differing.contains("epochs"));
        QVERIFY(!differing.contains("n_steps") && !differing.contains("trees"));
    }

    void everyAnalysisCanBeCancelled() {
        RunContext cancelled;
        cancelled.cancel();
        const std::vector<Contender> pair{{"old", model()}, {"new", model()}};
        QVERIFY_THROWS_EXCEPTION(Cancelled, measureDrift(model(), april_.table(), {}, cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, measureReliance(subjectOf(model()), cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, compareModels(pair, april_.table(), {}, cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, findChangedDecisions(pair, april_.table(), {}, cancelled));
    }
};

QTEST_GUILESS_MAIN(MonitoringTest)
#include "monitoring_test.moc"
