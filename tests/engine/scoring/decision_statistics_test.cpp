#include "engine/core/random.h"
#include "engine/core/run_context.h"
#include "engine/explain/counterfactuals/change_search.h"
#include "engine/objectives/objective.h"
#include "engine/scoring/ranking/worth.h"
#include "engine/scoring/slices/group_scores.h"
#include "engine/scoring/slices/slice_search.h"
#include "engine/scoring/validation_summary.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

using namespace tabscope;

namespace {

bool isNear(double value, double expected, double tolerance = 1e-9) {
    return std::abs(value - expected) <= tolerance;
}

bool covers(const IntervalEstimate& estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high;
}

ScoredRows emptyRows(int rows, int classes) {
    return {.rows = allRows(rows),
            .predicted = Predictions::Zero(rows, std::max(classes, 1)),
            .actual = std::vector<double>(rows),
            .objective = objectiveFor(classes)};
}

void setRow(ScoredRows& scored, int row, double probability, bool isPositive) {
    scored.predicted.row(row) << 1 - probability, probability;
    scored.actual[row] = isPositive ? 1 : 0;
}

/// The probabilities are uniform, and a row is positive with the chance `truth(probability)`.
ScoredRows uniformRisks(int rows, Random& random, FunctionRef<double(double)> truth = std::identity()) {
    ScoredRows scored = emptyRows(rows, 2);
    for (int row = 0; row < rows; ++row) {
        const double probability = random.uniform();
        setRow(scored, row, probability, random.uniform() < truth(probability));
    }
    return scored;
}

/// Five columns of eight equally likely bins, with every range as a condition.
std::vector<BinnedColumn> randomColumns(int rows, Random& random) {
    constexpr int bins = 8;
    std::vector<BinnedColumn> columns(5, {.bins = bins});
    for (BinnedColumn& column : columns) {
        for (int row = 0; row < rows; ++row) {
            column.binOfRow.push_back(static_cast<std::uint8_t>(random.below(bins)));
        }
        for (int first = 0; first < bins; ++first) {
            for (int end = first + 1; end <= bins && end - first < bins; ++end) {
                column.alone.push_back({first, end});
            }
        }
        column.inPairs = column.alone;
    }
    return columns;
}

/// A model whose errors are all due to chance. Column 0 says how sure a classifier is, so its loss differs much between
/// slices. A quantity's errors have heavy tails.
ScoredRows soundModel(std::span<const BinnedColumn> columns, int classes, Random& random) {
    ScoredRows scored = emptyRows(static_cast<int>(columns[0].binOfRow.size()), classes);
    for (int row = 0; row < scored.size(); ++row) {
        if (classes == 0) {
            scored.predicted(row, 0) = columns[0].binOfRow[row];
            scored.actual[row] = scored.predicted(row, 0) + random.normal() / std::sqrt(random.uniform());
            continue;
        }
        for (int label = 0; label < classes; ++label) {
            scored.predicted(row, label) = std::exp(0.4 * (1 + columns[0].binOfRow[row]) * random.normal());
        }
        scored.predicted.row(row) /= scored.predicted.row(row).sum();
        int drawn = 0;
        for (double rest = random.uniform(); drawn < classes - 1 && rest > scored.predicted(row, drawn); ++drawn) {
            rest -= scored.predicted(row, drawn);
        }
        scored.actual[row] = drawn;
    }
    return scored;
}

SliceSearch search(const ScoredRows& scored, std::span<const BinnedColumn> columns) {
    RunContext context;
    return searchSlices(scored, columns, context);
}

/// For a model that wants `merit` of the columns' values to reach 0. Each column has the values 0 to 20, and the row 0.
std::optional<RowChange> changeFor(int columns, FunctionRef<double(const std::vector<int>&)> merit) {
    std::vector<double> distances(21);
    std::iota(distances.begin(), distances.end(), 0);
    return smallestChange(MoveDistances(columns, distances), [&](std::span<const RowChange> changes) {
        std::vector<ChangeOutcome> outcomes;
        for (const RowChange& change : changes) {
            std::vector<int> values(columns);
            for (const CellMove move : change) {
                values[move.column] = move.value;
            }
            outcomes.push_back({merit(values) >= 0, merit(values)});
        }
        return outcomes;
    });
}

} // namespace

/// Gains, profit, slices and counterfactuals, on cases whose answers are known.
class DecisionStatisticsTest : public QObject {
    Q_OBJECT
private slots:
    /// Newcombe (1998), "Two-sided confidence intervals for the single proportion", the score method.
    void intervalsOfSharesAreWilsons() {
        for (const auto& [hits, rows, low, high] : {std::array{81.0, 263.0, 0.2553, 0.3662},
                                                    {15.0, 148.0, 0.0624, 0.1605},
                                                    {0.0, 20.0, 0.0, 0.1611},
                                                    {1.0, 29.0, 0.0061, 0.1718}}) {
            const IntervalEstimate share = IntervalEstimate::ofShare(hits / rows, rows);
            QVERIFY(isNear(share.low, low, 5e-5) && isNear(share.high, high, 5e-5));
        }
    }

    void gainsLiftAndProfitOfAWorkedExample() {
        constexpr std::array positivesByDecile{8, 5, 3, 2, 1, 1, 0, 0, 0, 0};
        ScoredRows scored = emptyRows(100, 2);
        for (int row = 0; row < 100; ++row) {
            setRow(scored, row, (99.5 - row) / 100, row % 10 < positivesByDecile.at(row / 10));
        }
        const Worth worth = worthOf(RankedOutcomes(scored), 0.7, {.costs = ErrorCosts{2, 10}});
        for (int decile = 0; decile < 10; ++decile) {
            QVERIFY(isNear(worth.deciles[decile].lift.value, positivesByDecile.at(decile) / 2.0));
        }
        QVERIFY(isNear(worth.deciles[1].cumulative.gain.value, 13 / 20.0));
        QVERIFY(isNear(worth.atThreshold.share, 0.3) && isNear(worth.atThreshold.precision.value, 16 / 30.0));
        // 100 rows cost 200 if none is acted on, 160 if all are, and 14 × 2 + 4 × 10 = 68 with the model.
        QVERIFY(isNear(worth.atThreshold.profitOverNone.value, 1320));
        QVERIFY(isNear(worth.atThreshold.profitOverAll.value, 920));
        QVERIFY(isNear(worth.curve.back().profitOverNone.value, 400) && worth.curve.front().gain.value == 0);
    }

    void equalProbabilitiesGiveNoLiftInAnyOrder() {
        ScoredRows scored = emptyRows(100, 2);
        for (int row = 0; row < 100; ++row) {
            setRow(scored, row, 0.3, row < 30);
        }
        for (const Decile& decile : worthOf(RankedOutcomes(scored), 0.5, {}).deciles) {
            QVERIFY(isNear(decile.lift.value, 1));
        }
    }

    /// With uniform risks, the top tenth holds 19% of the positives. At costs of 1 and 3, a row of risk p saves 4p - 1,
    /// whose integral is 9/8 above 1/4, and -1/8 below.
    void intervalsCoverTheTruth() {
        constexpr int trials = 400;
        constexpr ErrorCosts costs{1, 3};
        Random random(1);
        int overNone = 0;
        int overAll = 0;
        int gains = 0;
        int lifts = 0;
        for (int trial = 0; trial < trials; ++trial) {
            ScoredRows scored = uniformRisks(400, random);
            for (int row = 0; trial % 2 == 1 && row < scored.size(); ++row) {
                scored.weights.push_back(1 + 4 * random.below(2));
            }
            const RankedOutcomes ranked(scored);
            overNone += covers(ranked.profitOverNone(ranked.reaching(0.25), costs), 9 / 8.0) ? 1 : 0;
            overAll += covers(ranked.profitOverAll(ranked.reaching(0.25), costs), 1 / 8.0) ? 1 : 0;
            gains += covers(ranked.gain(ranked.top(0.1)), 0.19) ? 1 : 0;
            lifts += covers(ranked.lift(ranked.top(0.5).without(ranked.top(0.4))), 1.1) ? 1 : 0;
        }
        qInfo("Covered in %d trials: profit %d and %d, gain %d, lift %d", trials, overNone, overAll, gains, lifts);
        QVERIFY(isNear(overNone, 0.95 * trials, 0.03 * trials) && isNear(overAll, 0.95 * trials, 0.03 * trials));
        QVERIFY(gains >= 0.92 * trials && lifts >= 0.92 * trials);
    }

    void reliableProbabilitiesKeepTheBreakEvenThreshold() {
        constexpr int trials = 100;
        Random random(2);
        int moved = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const ValidationSummary validation = summariseValidation(uniformRisks(500, random), 0.5);
            moved += thresholdFor({.costs = ErrorCosts{1, 4}}, validation) == 0.2 ? 0 : 1;
        }
        qInfo("The threshold moved in %d of %d trials", moved, trials);
        QVERIFY(moved <= 0.05 * trials);
    }

    /// If the true risk is p², acting pays from p = 0.5, not from the break-even probability of 0.25.
    void unreliableProbabilitiesMoveTheThreshold() {
        Random random(3);
        const ScoredRows scored = uniformRisks(20'000, random, [](double risk) { return risk * risk; });
        QVERIFY(isNear(thresholdFor({.costs = ErrorCosts{1, 3}}, summariseValidation(scored, 0.5)), 0.5, 0.05));
    }

    void aCapacityIsFilledUnlessActingDoesNotPay() {
        Random random(4);
        const ValidationSummary validation = summariseValidation(uniformRisks(5000, random), 0.5);
        const double threshold = thresholdFor({.capacity = Capacity{300, 1000}}, validation);
        QVERIFY(isNear(RankedOutcomes(validation).reaching(threshold).rows, 1500, 1));
        QCOMPARE(thresholdFor({ErrorCosts{1, 9}, Capacity{300, 1000}}, validation), threshold);
        QVERIFY(isNear(thresholdFor({ErrorCosts{9, 1}, Capacity{300, 1000}}, validation), 0.9, 0.03));
    }

    void groupScoresOfAWorkedExample() {
        ScoredRows scored = emptyRows(5, 2);
        for (int row = 0; row < 5; ++row) {
            setRow(scored, row, std::array{0.9, 0.6, 0.4, 0.2, 0.1}.at(row), row == 0 || row == 2);
        }
        scored.weights = {1, 1, 2, 2, 4};
        const GroupScores group = scoreGroup(scored, 0.5);
        QVERIFY(isNear(group.predicted, 0.31) && isNear(group.actual.value, 0.3));
        QVERIFY(isNear(group.selectionRates.back().value, 0.2));
        QVERIFY(isNear(group.truePositiveRate.value_or(-1), 1 / 3.0));
        QVERIFY(isNear(group.falsePositiveRate.value_or(-1), 1 / 7.0));
    }

    void chanceAloneGivesNoSlice_data() {
        QTest::addColumn<int>("classes");
        QTest::newRow("two classes") << 2;
        QTest::newRow("four classes") << 4;
        QTest::newRow("a quantity") << 0;
    }
    void chanceAloneGivesNoSlice() {
        QFETCH(const int, classes);
        constexpr int trials = 100;
        Random random(5);
        int searches = 0;
        int groups = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const std::vector<BinnedColumn> columns = randomColumns(trial % 2 == 0 ? 100 : 600, random);
            const ScoredRows scored = soundModel(columns, classes, random);
            searches += search(scored, columns).slices.empty() ? 0 : 1;
            groups += std::ranges::min(pValuesOfBins(scored, columns[0])) <= sliceFalseAlarmRate ? 1 : 0;
        }
        qInfo("False alarms in %d trials: %d by the search, %d among groups", trials, searches, groups);
        QVERIFY(searches <= 2 && groups <= 5);
    }

    void aPlantedSliceIsFoundOnce_data() { chanceAloneGivesNoSlice_data(); }
    void aPlantedSliceIsFoundOnce() {
        QFETCH(const int, classes);
        Random random(6);
        const std::vector<BinnedColumn> columns = randomColumns(4000, random);
        ScoredRows scored = soundModel(columns, classes, random);
        for (int row = 0; row < scored.size(); ++row) {
            if (columns[1].binOfRow[row] < 2 && columns[3].binOfRow[row] >= 6) {
                scored.actual[row] = classes > 0 ? random.below(classes) : scored.actual[row] + 5 * random.normal();
            }
        }
        const std::vector<FoundSlice> slices = search(scored, columns).slices;
        QCOMPARE(slices.size(), 1);
        const std::vector<SliceTerm>& terms = slices[0].terms;
        QCOMPARE(terms.size(), 2);
        QVERIFY(terms[0].column == 1 && terms[0].bins.first == 0 && terms[0].bins.end == 2);
        QVERIFY(terms[1].column == 3 && terms[1].bins.first == 6 && terms[1].bins.end == 8);
    }

    /// Around a probability of a half, a bias hardly changes the loss.
    void aBiasIsFoundByItsOneCondition() {
        Random random(7);
        const std::vector<BinnedColumn> columns = randomColumns(3000, random);
        ScoredRows scored = emptyRows(3000, 2);
        for (int row = 0; row < scored.size(); ++row) {
            const bool isInSlice = columns[2].binOfRow[row] == 4;
            setRow(scored, row, isInSlice ? 0.5 : 0.1, random.uniform() < (isInSlice ? 0.75 : 0.1));
        }
        const std::vector<FoundSlice> slices = search(scored, columns).slices;
        QVERIFY(slices.size() == 1 && slices[0].terms.size() == 1 && slices[0].terms[0].column == 2);
        const std::vector<double> pValues = pValuesOfBins(scored, columns[2]);
        QVERIFY(pValues[4] < 1e-6 && std::ranges::count(pValues, 1.0) == 7);
    }

    void aFaultOfAllRowsIsBlamedOnNoSlice() {
        Random random(8);
        const ScoredRows scored = uniformRisks(
            4000, random, [](double risk) { return std::sqrt(risk) / (std::sqrt(risk) + std::sqrt(1 - risk)); });
        const SliceSearch found = search(scored, randomColumns(4000, random));
        QVERIFY(found.isMiscalibrated && found.slices.empty());
    }

    void aSearchCanBeCancelled() {
        Random random(9);
        const std::vector<BinnedColumn> columns = randomColumns(100, random);
        RunContext context;
        context.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, searchSlices(soundModel(columns, 2, random), columns, context));
    }

    void theSmallestChangeOfALinearModelIsFound() {
        const auto needing = [](int total) {
            return changeFor(3, [total](const std::vector<int>& x) { return x[0] + 3 * x[1] + 2 * x[2] - total; });
        };
        QVERIFY(needing(19) == RowChange({{1, 7}}));
        QVERIFY(needing(74) == RowChange({{1, 20}, {2, 7}}));
        QVERIFY(needing(120) == RowChange({{0, 20}, {1, 20}, {2, 20}}));
        QVERIFY(!needing(121));
    }

    void changesThatHelpOnlyTogetherAreFound() {
        const auto both = [](const std::vector<int>& x) { return x[1] >= 13 && x[3] >= 5 && x[3] <= 9 ? 1 : -1; };
        QVERIFY(changeFor(4, both) == RowChange({{1, 13}, {3, 5}}));
        const auto allNine = [](const std::vector<int>& x) { return std::accumulate(x.begin(), x.end(), -170); };
        QCOMPARE(changeFor(12, allNine).value_or(RowChange()).size(), 9);
    }
};

QTEST_APPLESS_MAIN(DecisionStatisticsTest)
#include "decision_statistics_test.moc"
