#include "engine/objectives/objective.h"
#include "engine/scoring/classification.h"
#include "engine/scoring/metrics.h"
#include "engine/scoring/row_intervals.h"
#include "engine/scoring/verdict.h"
#include "engine/table/splits.h"
#include "tests/support/numerics.h"

#include <QTest>

#include <set>

using namespace tabscope;

namespace {

ScoredRows scoredRows(std::vector<double> actual, const Predictions& predicted) {
    return {allRows(static_cast<int>(predicted.rows())),
            predicted,
            std::move(actual),
            {},
            objectiveFor(predicted.cols() > 1 ? static_cast<int>(predicted.cols()) : 0)};
}

ScoredRows values(std::vector<double> actual, const std::vector<double>& predicted) {
    return scoredRows(std::move(actual), Eigen::Map<const Eigen::VectorXd>(predicted.data(), std::ssize(predicted)));
}

ScoredRows binaryRows(std::vector<double> actual, const std::vector<double>& probabilities) {
    ScoredRows scored = values(std::move(actual), probabilities);
    scored.predicted = scored.predicted.replicate(1, 2).eval();
    scored.predicted.col(0) = 1 - scored.predicted.col(1).array();
    scored.objective = objectiveFor(2);
    return scored;
}

/// The model claims the true probability times `bias`.
ScoredRows calibratedRows(int count, double bias) {
    Random random(3);
    std::vector<double> actual;
    std::vector<double> claimed;
    for (int row = 0; row < count; ++row) {
        const double chance = random.uniform();
        actual.push_back(random.uniform() < chance ? 1 : 0);
        claimed.push_back(chance * bias);
    }
    return binaryRows(actual, claimed);
}

ScoredRows noisyValues(int count, double noise, std::uint64_t seed) {
    Random random(seed);
    std::vector<double> actual(count);
    std::iota(actual.begin(), actual.end(), 0.0);
    std::vector<double> predicted = actual;
    for (double& value : predicted) {
        value += noise * std::log(random.uniform());
    }
    return values(std::move(actual), predicted);
}

Rival linear(ScoredRows scored) {
    return {"linear", Message::tr("linear regression"), std::move(scored)};
}

bool agree(const Scores& scores, const std::vector<double>& expected) {
    return std::ranges::equal(scores, expected, [](const Score& score, double value) {
        return score.value && std::abs(*score.value - value) < 1e-7;
    });
}

std::set<double> keysOf(const SplitKeys& keys, const Rows& rows) {
    std::set<double> found;
    for (const int row : rows) {
        found.insert(keys.keys[row]);
    }
    return found;
}

SplitKeys randomKeys(SplitKind kind, int rows, int distinct, Random& random) {
    SplitKeys keys{kind};
    for (int row = 0; row < rows; ++row) {
        keys.strata.push_back(random.below(3));
        keys.keys.push_back(row < distinct ? row : random.below(distinct));
    }
    return keys;
}

} // namespace

class ScoringTest : public QObject {
    Q_OBJECT
private slots:
    // The expected values in these three are scikit-learn's.
    void twoClassMetricsHandleTiesAndWeights() {
        ScoredRows scored = binaryRows({0, 1, 1, 0, 1, 0, 0, 1}, {0.1, 0.8, 0.4, 0.4, 0.9, 0.7, 0.2, 0.55});
        QVERIFY(agree(computeScores(scored), {0.75, 0.75, 0.48574179, 0.84375, 0.85416667, 0.75}));
        QCOMPARE(*computeScore(Metric::F1, scored, 0.4).value, 0.8);
        scored.weights = {1, 2, 1, 3, 0.5, 1, 1, 2};
        QVERIFY(agree(computeScores(scored), {0.82608696, 0.82575758, 0.49355529, 0.86363636, 0.85732927, 0.81818182}));
    }

    void aPerfectRankingScoresExactlyOne() {
        std::vector<double> actual;
        std::vector<double> chances;
        for (int row = 0; row < 2031; ++row) {
            actual.push_back(row < 1052 ? 0 : 1);
            chances.push_back(row / 2031.0);
        }
        for (const Metric metric : {Metric::Auc, Metric::AveragePrecision}) {
            QVERIFY(*computeScore(metric, binaryRows(actual, chances), 0.5).value == 1);
        }
    }

    void manyClassMetricsAreMeansOverTheClasses() {
        const Predictions predicted{{0.6, 0.3, 0.1}, {0.2, 0.3, 0.5}, {0.1, 0.2, 0.7},
                                    {0.3, 0.4, 0.3}, {0.1, 0.8, 0.1}, {0.25, 0.35, 0.4}};
        QVERIFY(agree(computeScores(scoredRows({0, 1, 2, 2, 1, 0}, predicted)),
                      {0.5, 0.5, 0.81414735, 0.77083333, 0.76111111, 0.52222222}));
    }

    void regressionMetrics() {
        QVERIFY(
            agree(computeScores(values({3, 5, 10, 2}, {2.5, 6, 8, 2})), {1.14564392, 0.875, 0.86184211, 0.14166667}));
        // A percentage of zero means nothing, so that score is left out.
        QVERIFY(agree(computeScores(values({1, 3, 8, 0}, {0.5, 4, 6, 0})), {1.14564392, 0.875, 0.86184211}));
    }

    void anUndefinedMetricSaysWhy() {
        const ScoredRows oneClass = binaryRows({0, 0}, {0.1, 0.2});
        for (const Score& score :
             {computeScore(Metric::Auc, oneClass), computeScore(Metric::AveragePrecision, oneClass),
              computeScore(Metric::F1, oneClass), computeScore(Metric::RSquared, values({4, 4}, {3, 5})),
              computeScore(Metric::Rmse, {})}) {
            QVERIFY(!score.value && !score.whyUndefined.empty());
        }
        QVERIFY(rocCurve(sweepThresholds(oneClass, 1)).empty());
    }

    void plotsFollowTheProbabilities() {
        const ScoredRows scored = calibratedRows(20'000, 1);
        const std::vector<PlotPoint> roc = rocCurve(sweepThresholds(scored, 1));
        QVERIFY(roc.size() < 1100 && roc.back().x == 1 && roc.back().y == 1);
        for (const PlotPoint& point : roc) {
            QVERIFY(std::abs(point.y - (2 * std::sqrt(point.x) - point.x)) < 0.04);
        }
        const std::vector<CalibrationBin> bins = calibration(scored, 1);
        QCOMPARE(bins.size(), 10);
        for (const CalibrationBin& bin : bins) {
            QVERIFY(std::abs(bin.predicted - bin.observed) < 0.04 && std::abs(bin.rows - 2000) < 5);
        }
    }

    void theThresholdMovesOnlyForAClearGain() {
        QCOMPARE(cautiousThreshold(calibratedRows(2000, 1), ThresholdGoal::Accuracy), 0.5);
        QVERIFY(std::abs(cautiousThreshold(calibratedRows(2000, 0.6), ThresholdGoal::Accuracy) - 0.3) < 0.05);
        QCOMPARE(bestThreshold(binaryRows({0, 0, 1, 1}, {0.1, 0.2, 0.3, 0.4}), ThresholdGoal::F1), 0.25);
    }

    void intervalsCoverSkewedErrors() {
        const Interval interval = conformalInterval(noisyValues(3000, 1, 1)).value();
        QVERIFY(std::abs(coverage(noisyValues(3000, 1, 2), RowInterval({}, 0.9, interval)) - 0.9) < 0.025);
        QVERIFY(interval.below > 0);
        QVERIFY(conformalInterval(noisyValues(19, 1, 1)) && !conformalInterval(noisyValues(18, 1, 1)));
    }

    void theVerdictGoesEitherWay() {
        using Outcome = Verdict::Outcome;
        const Verdict win = judge(noisyValues(5000, 1, 1), linear(noisyValues(5000, 2, 2)));
        QVERIFY(win.outcome == Outcome::ModelWins && win.low < 0.5 && win.high > 0.5 && win.high - win.low < 0.08);
        const Verdict loss = judge(noisyValues(500, 2, 1), linear(noisyValues(500, 1, 2)));
        QVERIFY(loss.outcome == Outcome::BaselineWins &&
                loss.sentence.text().starts_with("The model is worse than linear regression"));
        QCOMPARE(judge(noisyValues(50, 1, 1), linear(noisyValues(50, 1, 2))).outcome, Outcome::TooCloseToCall);
        const std::vector<double> oneGroup(500);
        QCOMPARE(judge(noisyValues(500, 1, 1), linear(noisyValues(500, 2, 2)), oneGroup).outcome, Outcome::TooFewRows);
    }

    void foldsAreStratifiedAndGoRoundOnce() {
        SplitKeys keys;
        for (int row = 0; row < 1000; ++row) {
            keys.strata.push_back(row < 50 ? 1 : 0);
        }
        std::vector<int> turns(1000);
        for (const Fold& fold : makeFolds(keys, allRows(1000), 5, 0, Random(1))) {
            QCOMPARE(fold.training.size(), 800);
            QCOMPARE(std::ranges::count_if(fold.validation, [](int row) { return row < 50; }), 10);
            std::ranges::for_each(fold.validation, [&](int row) { ++turns[row]; });
        }
        QCOMPARE(turns, std::vector<int>(1000, 1));
        QCOMPARE(makeFolds(keys, allRows(1000), 1, 0, Random(1)).front().validation.size(), 150);
    }

    void noFoldIsEmptyOrDividesAGroupOrATime() {
        Random random(7);
        for (int attempt = 0; attempt < 300; ++attempt) {
            const SplitKind kind = attempt % 2 == 0 ? SplitKind::Group : SplitKind::Time;
            const int distinct = 2 + random.below(20);
            const int rows = distinct + random.below(60);
            const SplitKeys keys = randomKeys(kind, rows, distinct, random);
            const int members = 1 + random.below(9);
            for (const Fold& fold : makeFolds(keys, allRows(rows), members, random.below(3) * 0.25, random)) {
                const std::set<double> training = keysOf(keys, fold.training);
                const std::set<double> validation = keysOf(keys, fold.validation);
                QVERIFY(!training.empty() && !validation.empty());
                QCOMPARE(training.size() + validation.size(), distinct);
                QVERIFY(kind != SplitKind::Time || *training.rbegin() < *validation.begin());
            }
        }
    }

    void aClassWithOneRowIsLearnedFrom() {
        SplitKeys keys{.strata = std::vector<int>(20)};
        keys.strata[3] = 1;
        for (int seed = 0; seed < 50; ++seed) {
            QCOMPARE(std::ranges::count(splitRows(keys, allRows(20), 0.3, Random(seed)).training, 3), 1);
        }
    }
};

QTEST_APPLESS_MAIN(ScoringTest)
#include "scoring_test.moc"
