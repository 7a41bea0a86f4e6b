#include "engine/workflows/evaluate/compare.h"
#include "engine/workflows/tune/tune.h"
#include "tests/support/toy_runs.h"

#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

/// Stops by the count of trials, so that the clock decides nothing.
Tuning tuneUntil(const TrainRequest& request, std::size_t trials, const Tuning& earlier = {}) {
    RunContext context;
    Tuning tuning = tune(request, 1e6, earlier, context, [&](const Tuning& soFar) {
        if (soFar.trials.size() == trials && soFar.trials.back().state != TuningTrial::State::Running) {
            context.stop();
        }
    });
    return tuning;
}

bool haveSameTrials(const Tuning& first, const Tuning& second) {
    return std::ranges::equal(first.trials, second.trials, {}, &TuningTrial::changes, &TuningTrial::changes);
}

} // namespace

/// What comes after a first model: tuning, and comparing runs.
class DecisionTest : public QObject {
    Q_OBJECT
private slots:
    void tuningGainsDropsPoorTrialsAndKeepsWhatWasSet() {
        TrainRequest request{ToyTable(400).table(), toySettings("label")};
        request.settings.changes.set("members", 3.0);
        const Tuning tuning = tuneUntil(request, 16);
        QVERIFY(tuning.trials.front().changes.values().empty());
        QVERIFY(tuning.trials.at(tuning.best).relativeError < 0.98);
        QCOMPARE(tuning.trials[tuning.best].errors.size(), 3);
        QVERIFY(std::ranges::count(tuning.trials, TuningTrial::State::Dropped, &TuningTrial::state) > 0);
        for (const TuningTrial& trial : tuning.trials) {
            QCOMPARE(request.settings.changes.with(trial.changes), trial.changes.with(request.settings.changes));
            QVERIFY(trial.state != TuningTrial::State::Dropped || trial.errors.size() == 2);
        }
    }

    void aResumedSearchGoesOnAsAnUnbrokenOneAndSeesNoTestRow() {
        ToyTable toy(200);
        TrainRequest request{toy.table(), toySettings("label")};
        const Tuning whole = tuneUntil(request, 6);
        const Tuning half = tuneUntil(request, 3);
        for (const int row : trainQuietly(request).split.test) {
            toy.at(row, "x") = "999";
        }
        request.table = toy.table();
        const Tuning resumed = tuneUntil(request, 6, half);
        QVERIFY(resumed.trials[0] == half.trials[0] && haveSameTrials(resumed, whole));
        QCOMPARE(resumed.best, whole.best);

        request.settings.seed = 1;
        QCOMPARE(tuneUntil(request, 1, half).trials.size(), 1);
    }

    void aSearchEndsWithItsBudget() {
        RunContext context;
        QVERIFY(tune({ToyTable(50).table(), toySettings("label")}, 0, {}, context).trials.empty());
    }

    void comparedRunsShowWhatDiffers() {
        const Table table = ToyTable(60).table();
        TrainSettings changed = toySettings("label");
        changed.changes.set("gamma", 1.75);
        const std::vector<TrainedModel> runs{trainQuietly({table, toySettings("label")}).model,
                                             trainQuietly({table, changed}).model};
        std::vector<SettingRow> rows = compareSettings(runs);
        std::erase_if(rows, [](const SettingRow& row) { return !row.differs(); });
        QCOMPARE(rows.size(), 1);
        QVERIFY(rows[0].key == "gamma" && rows[0].values[1] == "1.75");

        QVERIFY(testedAlike(runs[0], trainQuietly({table, toySettings("label", "node")}).model));
        changed.seed = 1;
        QVERIFY(!testedAlike(runs[0], trainQuietly({table, changed}).model));
    }
};

QTEST_APPLESS_MAIN(DecisionTest)
#include "decision_test.moc"
