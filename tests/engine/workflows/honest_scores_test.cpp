#include "engine/core/number_text.h"
#include "engine/store/model_file.h"
#include "engine/workflows/evaluate/test_file.h"
#include "tests/support/toy_runs.h"

#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

TrainedModel reopened(const TrainedModel& model) {
    return modelFromBytes(modelToBytes(model), "model");
}

Evaluation evaluateOn(const TrainedModel& model, const ToyTable& toy, const Undone& undone = {}) {
    RunContext context;
    return evaluate(reopened(model), toy.table(), {.undone = undone}, context);
}

/// About a tenth of the rows are "yes", with odds that are logistic in x.
ToyTable rareYes(int rows, std::uint64_t seed) {
    ToyTable toy(rows, seed);
    Random random(seed + 100);
    return toy.fill("label", [&](int row) {
        return random.uniform() < 1 / (1 + std::exp(2.5 - std::stod(toy.at(row, "x")))) ? "yes" : "no";
    });
}

double baselineScore(const Evaluation& evaluation, Metric metric) {
    return findScore(evaluation.baselines.at(1).scores, metric).value();
}

} // namespace

class HonestScoresTest : public QObject {
    Q_OBJECT
private slots:
    void testRowsThatWereTrainedOnAreLeftOut() {
        const ToyTable training(300);
        ToyTable test(80, 2);
        test.rows.insert(test.rows.end(), training.rows.begin(), training.rows.begin() + 3);
        TrainRequest request{training.table(), toySettings("label"), test.table()};
        const Evaluation fair = *trainQuietly(request).test;
        QCOMPARE(fair.scored.rows, allRows(80));

        request.settings.undone = {fair.checks.at(0).undoKey};
        const Evaluation flattered = *trainQuietly(request).test;
        QCOMPARE(flattered.scored.size(), 83);
        QCOMPARE(flattered.verdict.outcome, Verdict::Outcome::TooFewRows);
    }

    void newRowsWithRareLevelsAreNotTakenForTrainingRows() {
        // People come back with the same office and team, but no ticket is seen twice.
        const auto ticketsFrom = [](int first) {
            Random random(first);
            std::vector<std::vector<std::string>> cells;
            for (int ticket = first; ticket < first + 3000; ++ticket) {
                const int person = random.below(400);
                cells.push_back({"t" + std::to_string(ticket), "o" + std::to_string(person % 61),
                                 "g" + std::to_string(person % 67), person % 3 == 0 ? "yes" : "no"});
            }
            return Table::fromRows({"ticket", "office", "team", "label"}, cells);
        };
        TrainRequest request{ticketsFrom(0), toySettings("label")};
        request.settings.roles = {{"ticket", Role::Input}};
        request.testTable = ticketsFrom(5000);
        const TrainResult result = trainQuietly(request);
        QCOMPARE(result.test.value().scored.size(), 3000);
        RunContext context;
        QCOMPARE(evaluate(reopened(result.model), ticketsFrom(5000), {}, context).scored.size(), 3000);
    }

    void trainingRowsAreNoticedThoughSomeRepeatByChance() {
        const auto rowsFrom = [](std::uint64_t seed) {
            Random random(seed);
            std::vector<std::vector<std::string>> cells(4000);
            for (std::vector<std::string>& row : cells) {
                row = {"o" + std::to_string(random.below(90)), "g" + std::to_string(random.below(90)),
                       random.below(2) == 0 ? "yes" : "no"};
            }
            return Table::fromRows({"office", "team", "label"}, cells);
        };
        TrainRequest request{rowsFrom(1), toySettings("label")};
        request.settings.roles = {};
        request.settings.split.testShare = 0;
        const TrainedModel model = reopened(trainQuietly(request).model);
        Rows reversed = allRows(request.table.rows());
        std::ranges::reverse(reversed);
        RunContext context;
        QCOMPARE(evaluate(model, request.table.select(reversed), {}, context).verdict.outcome,
                 Verdict::Outcome::TooFewRows);
        QVERIFY(evaluate(model, rowsFrom(2), {}, context).verdict.outcome != Verdict::Outcome::TooFewRows);
    }

    void aSavedModelLeavesOutItsTrainingRowsInAnyOrder() {
        ToyTable toy(500);
        const TrainResult result = trainQuietly({toy.table(), toySettings("price")});
        QCOMPARE(evaluateOn(result.model, toy).scored.rows, result.split.test);
        QCOMPARE(evaluateOn(result.model, toy, {"overlap"}).scored.size(), 500);

        std::ranges::reverse(toy.rows);
        const Rows scored = evaluateOn(result.model, toy).scored.rows;
        QVERIFY(scored.size() > 60);
        QVERIFY(std::ranges::all_of(scored,
                                    [&](int row) { return std::ranges::binary_search(result.split.test, 499 - row); }));
        for (std::uint64_t seed = 2; seed < 12; ++seed) {
            QCOMPARE(evaluateOn(result.model, ToyTable(200, seed)).scored.size(), 200);
        }
    }

    void trainingRowsAreLeftOutThoughSomeShareTheirNumbers() {
        const auto withNewcomers = [](ToyTable toy) {
            for (int row = 0; row < std::ssize(toy.rows); row += 15) {
                toy.at(row, "x") = toy.at(row, "z") = "0";
            }
            return toy.fill("shop", [](int row) { return "shop " + std::to_string(row % 23); });
        };
        ToyTable toy = withNewcomers(ToyTable(500));
        TrainSettings settings = toySettings("label");
        settings.roles.erase("shop");
        const TrainResult result = trainQuietly({toy.table(), settings});
        QVERIFY(result.model.parts().provenance.trainedRows.sharedMarks > 0.04);
        std::ranges::reverse(toy.rows);
        QVERIFY(evaluateOn(result.model, toy).scored.size() <= std::ssize(result.split.test));
        QCOMPARE(evaluateOn(result.model, withNewcomers(ToyTable(500, 2))).scored.size(), 500);
    }

    void trainingRowsThatCannotBeToldApartGiveNoVerdict() {
        const auto withLevelsOnly = [](std::uint64_t seed) {
            ToyTable toy(500, seed);
            Random random(seed + 100);
            for (const char* column : {"x", "z", "colour"}) {
                toy.fill(column, [&](int /*row*/) { return "kind " + std::to_string(random.below(25)); });
            }
            return toy;
        };
        ToyTable toy = withLevelsOnly(1);
        const TrainedModel model = trainQuietly({toy.table(), toySettings("label")}).model;
        std::ranges::reverse(toy.rows);
        const Evaluation flattered = evaluateOn(model, toy);
        QCOMPARE(flattered.verdict.outcome, Verdict::Outcome::TooFewRows);
        QVERIFY(flattered.checks.at(0).seen.text().find("cannot tell which") != std::string::npos);
        QVERIFY(evaluateOn(model, withLevelsOnly(2)).checks.empty());
    }

    void aMatchWithTheTrainingRowsConfirmsNoRow() {
        const TrainedModel model = trainQuietly({ToyTable(500).table(), toySettings("label")}).model;
        const TrainedRows& filter = model.parts().provenance.trainedRows;
        const auto marksOf = [&](const ToyTable& toy, std::vector<std::uint64_t> marks) {
            const Inputs inputs = model.preprocessor().transform(toy.table());
            for (int row = 0; row < inputs.rows(); ++row) {
                marks.push_back(filter.mark(inputs.row(row), 0));
            }
            return marks;
        };
        const Rows suspects = filter.suspectsAmong(marksOf(ToyTable(500), marksOf(ToyTable(1000, 2), {})));
        QVERIFY(std::ranges::count_if(suspects, [](int row) { return row < 1000; }) > 200);
    }

    void balancedModelsGiveTheRealShares() {
        for (const char* target : {"label", "grade"}) {
            const auto withRareGrade = [](ToyTable toy) {
                return toy.fill("grade", [&](int row) {
                    return toy.at(row, "label") == "yes" ? "c" : std::array{"a", "b"}[row % 2];
                });
            };
            TrainSettings settings = toySettings(target, "node");
            settings.balanceClasses = true;
            const TrainedModel model = trainQuietly({withRareGrade(rareYes(1500, 1)).table(), settings}).model;
            const Evaluation evaluation = evaluateOn(model, withRareGrade(rareYes(3000, 2)));
            const int rare = model.target().classCount() - 1;
            const double share = static_cast<double>(std::ranges::count(evaluation.scored.actual, rare)) / 3000;
            QVERIFY(std::abs(evaluation.scored.predicted.col(rare).mean() - share) < 0.015);
            // The rare class is still found, which is what balancing is for.
            const Eigen::MatrixXd confusion = confusionMatrix(evaluation.scored, model.threshold());
            QVERIFY(confusion(rare, rare) > 0.5 * confusion.row(rare).sum());
        }
    }

    void baselinesFollowTheThresholdRule() {
        const ToyTable test = rareYes(1000, 2);
        const TrainResult usual = trainQuietly({rareYes(1000, 1).table(), toySettings("label"), test.table()});
        const TrainResult tuned = withThreshold(usual, bestThreshold(usual.model.validation(), ThresholdGoal::F1));
        QVERIFY(baselineScore(*usual.test, Metric::F1) < 0.15);
        QVERIFY(baselineScore(*tuned.test, Metric::F1) > 0.25);
        QVERIFY(tuned.model.thresholdOf(linearLearner()) != tuned.model.threshold());
        QCOMPARE(baselineScore(evaluateOn(tuned.model, test), Metric::F1), baselineScore(*tuned.test, Metric::F1));
        QCOMPARE(usual.model.withThreshold(0.123).thresholdOf(linearLearner()), 0.123);
    }

    void rowsOfOneClassGiveNoVerdict() {
        const TrainedModel model = trainQuietly({ToyTable(300).table(), toySettings("label")}).model;
        for (const int others : {0, 2, 50}) {
            ToyTable test(100, 2);
            test.fill("label", [&](int row) { return row < others ? "yes" : "no"; });
            QCOMPARE(evaluateOn(model, test).verdict.outcome == Verdict::Outcome::TooFewRows, others < 50);
        }
    }

    void aTargetThatWasNeverNegativeIsNeverPredictedSo() {
        ToyTable toy(400);
        toy.fill("price",
                 [&](int row) { return fixedText(std::max(0.0, std::stod(toy.at(row, "price")) - 303'000), 0); });
        TrainSettings settings = toySettings("price");
        settings.changes.set("epochs", 20.0);
        const TrainedModel model = reopened(trainQuietly({toy.table(), settings}).model);
        const Inputs inputs = model.preprocessor().transform(toy.table());
        QCOMPARE(model.predict(inputs).minCoeff(), 0);
        QCOMPARE(model.predictBaseline(linearLearner(), inputs, allRows(400)).minCoeff(), 0);
        QCOMPARE(rowInterval(model.validation())->around(0, *model.target().objective).low, 0);

        settings.undone = {zeroFloorKey};
        QVERIFY(trainQuietly({toy.table(), settings}).model.predict(inputs).minCoeff() < 0);
    }

    void codesAreLeftOutOfLaterScores() {
        const TrainedModel model = trainQuietly({ToyTable(200).table(), toySettings("price")}).model;
        ToyTable test(50, 2);
        test.at(0, "price") = test.at(1, "price") = "999999999";
        QCOMPARE(evaluateOn(model, test).scored.size(), 48);
        QCOMPARE(evaluateOn(model, test, {"code:999999999"}).scored.size(), 50);
    }

    void aLaterTargetIsReadAsInTraining() {
        const auto text = [](int rows, const char* ending) {
            std::string lines = "x\tprice\n";
            for (int row = 0; row < rows; ++row) {
                lines += std::to_string(row * 7 % 31) + '\t' + std::to_string(1 + row % 20) + ending + '\n';
            }
            return TableSource::memory("table.tsv", lines);
        };
        const Table training = readTable(text(100, ",5")).table;
        const Table test = readTable(text(20, ",234"), testFileSettings({})).table;
        TrainSettings settings = toySettings("price");
        settings.roles.clear();
        const TrainResult result = trainQuietly({training, settings, test});
        QCOMPARE(result.test->scored.actual.front(), 1.234);
        RunContext context;
        QCOMPARE(evaluate(reopened(result.model), test, {}, context).scored.actual.front(), 1.234);
    }
};

QTEST_APPLESS_MAIN(HonestScoresTest)
#include "honest_scores_test.moc"
