#include "engine/core/random.h"
#include "engine/objectives/objective.h"
#include "engine/scoring/validation_summary.h"

#include <QTest>

using namespace tabscope;

namespace {

/// Calibrated probabilities. The larger `skew` is, the rarer the positive class.
ScoredRows twoClassRows(int count, double skew) {
    Random random(1);
    ScoredRows scored{.rows = allRows(count), .predicted = Predictions(count, 2), .objective = objectiveFor(2)};
    for (int row = 0; row < count; ++row) {
        const double probability = std::pow(random.uniform(), skew);
        scored.predicted.row(row) << 1 - probability, probability;
        scored.actual.push_back(random.uniform() < probability ? 1 : 0);
    }
    return scored;
}

ScoredRows skewedErrors(int count, std::uint64_t seed) {
    Random random(seed);
    ScoredRows scored{.rows = allRows(count), .predicted = Predictions::Zero(count, 1), .objective = objectiveFor(0)};
    for (int row = 0; row < count; ++row) {
        scored.actual.push_back(std::exp(random.normal()));
    }
    return scored;
}

} // namespace

class ValidationSummaryTest : public QObject {
    Q_OBJECT
private slots:
    void countsAndThresholdsComeFromAllRows() {
        const ScoredRows rare = twoClassRows(80'000, 1000);
        const ValidationSummary summary = summariseValidation(rare, 0.123456);
        const double best = bestThreshold(rare, ThresholdGoal::F1);
        QCOMPARE(bestThreshold(summary, ThresholdGoal::F1), best);
        for (const double threshold : {0.0, 0.0007, 0.123456, 0.3, best, 1.0}) {
            QVERIFY(summary.confusionAt(threshold) == confusionMatrix(rare, threshold));
            QVERIFY(std::ranges::equal(summary.scoresAt(threshold), computeScores(rare, threshold), {}, &Score::value,
                                       &Score::value));
        }
    }

    void pooledBandsSingleOutNoRow() {
        const ScoredRows scored = twoClassRows(203, 1);
        const ValidationSummary pooled = summariseValidation(scored, 0.5).pooled(0.37);
        QVERIFY(std::ranges::all_of(pooled.bands, [](const ProbabilityBand& band) { return band.rows >= 5; }));
        QVERIFY(pooled.confusionAt(0.37) == confusionMatrix(scored, 0.37));
        QVERIFY((pooled.confusionAt(0.8) - confusionMatrix(scored, 0.8)).cwiseAbs().maxCoeff() < 5);
    }

    void intervalsCoverAtAnyLevel() {
        const ValidationSummary summary = summariseValidation(skewedErrors(20'000, 1), 0.5);
        const ScoredRows fresh = skewedErrors(20'000, 2);
        for (const double level : {0.3, 0.6, 0.8, 0.85, 0.9, 0.975, 0.999}) {
            const double covered = coverage(fresh, rowInterval(summary, level).value());
            QVERIFY2(covered > level - 0.01 && covered < level + 0.025, qPrintable(QString::number(covered)));
        }
        QVERIFY(!conformalInterval(summary, 0.99999));
    }

    void theLargestErrorIsNotKeptExactly() {
        ScoredRows scored = skewedErrors(200, 1);
        scored.actual[0] = 123'456.78;
        QCOMPARE(summariseValidation(scored, 0.5).intervals.back().interval.above, 130'000.0);
    }
};

QTEST_APPLESS_MAIN(ValidationSummaryTest)
#include "validation_summary_test.moc"
