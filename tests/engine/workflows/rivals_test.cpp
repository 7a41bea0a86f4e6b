#include "engine/core/number_text.h"
#include "engine/core/parallel.h"
#include "engine/learners/trees/field_bins.h"
#include "engine/learners/trees/forest.h"
#include "engine/project/records.h"
#include "engine/store/model_file.h"
#include "engine/training/nested_outputs.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/report/report.h"
#include "engine/workflows/train/alternatives.h"
#include "engine/workflows/train/pretrain.h"
#include "engine/workflows/train/review.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <array>
#include <map>

using namespace tabscope;
using namespace tabscope::test;

namespace {

using Outcome = Verdict::Outcome;

TrainedModel reopened(const TrainedModel& model) {
    return modelFromBytes(modelToBytes(model), "model");
}

/// Without a choice of members or folds, as a user's first run has it.
TrainSettings openSettings(const std::string& target, const std::string& model = "node") {
    TrainSettings settings = toySettings(target, model);
    Options kept;
    for (const auto& [key, value] : settings.changes.values()) {
        if (key != "members" && key != "validation_share") {
            kept.set(key, value);
        }
    }
    settings.changes = kept;
    return settings;
}

/// The network hardly learns, so the baselines win.
TrainSettings feebleSettings(const std::string& target) {
    TrainSettings settings = toySettings(target, "node");
    settings.changes = settings.changes.with({{"epochs", 1.0}, {"learning_rate", 0.0001}});
    return settings;
}

double errorAmong(const Scores& scores, const TrainedModel& model) {
    return findScore(scores, errorMetric(*model.target().objective)).value();
}

const Scores& scoresOf(const Evaluation& evaluation, const Learner& baseline) {
    return std::ranges::find(evaluation.baselines, &baseline, &BaselineScores::baseline)->scores;
}

Verdict verdictOf(const char* rival, Outcome outcome, double rivalLoss) {
    return {.outcome = outcome,
            .rival = rival,
            .sentence = Message::verbatim(rival),
            .rivalName = Message::verbatim(rival),
            .rivalIsSimple = findLearner(rival)->isSimple(),
            .rivalLoss = rivalLoss};
}

} // namespace

class RivalsTest : public QObject {
    Q_OBJECT

    RunContext context_;
    QTemporaryDir folder_;

    TrainResult exported(const TrainRequest& request, const TrainResult& run, const std::string& key,
                         const std::vector<const TrainResult*>& others = {}) {
        const Alternatives alternatives = findAlternatives(run, others);
        const Alternative* chosen = alternatives.find(key);
        if (chosen == nullptr) {
            throw std::runtime_error("There is no alternative " + key);
        }
        return withAlternative(run, alternatives, *chosen, request, context_);
    }

    TrustReport trustOf(const TrainedModel& model, const Table& table) {
        return checkTrust(prepareExplanation(model, table, {}, context_), context_);
    }

    QString reportOf(const TrainedModel& model, const Table& table) {
        const std::string path = folder_.filePath("report.html").toStdString();
        writeReport({model, table}, path, context_);
        return QString::fromStdString(readBytes(path));
    }

private slots:
    void treesLearnWhatTheLinearModelCannot() {
        const Table table = ToyTable(1500).table();
        for (const char* target : {"label", "grade", "price"}) {
            const TrainResult run = trainQuietly({table, feebleSettings(target)});
            QVERIFY(errorAmong(scoresOf(*run.test, treeLearner()), run.model) <
                    0.75 * errorAmong(scoresOf(*run.test, linearLearner()), run.model));
            QCOMPARE(run.test->verdict.outcome, Outcome::BaselineWins);
            QCOMPARE(run.test->verdict.rival, "xgboost");
            const Alternatives alternatives = findAlternatives(run);
            QVERIFY(alternatives.recommended()->error <= alternatives.find("xgboost")->error);
            QVERIFY(alternatives.find("xgboost")->gain > 0.4);
        }
    }

    void theTreesDoNotDependOnTheThreads() {
        const TrainRequest request{ToyTable(400).table(), openSettings("grade")};
        setThreadCount(1);
        const std::string alone = modelToBytes(trainQuietly(request).model);
        setThreadCount(0);
        QVERIFY(modelToBytes(trainQuietly(request).model) == alone);
    }

    void aStoppedRunHasNoHalfGrownTrees() {
        setThreadCount(1);
        RunContext context;
        const TrainResult run = train({ToyTable(300).table(), toySettings("label")}, context,
                                      {.onProgress = [&](const TrainingSnapshot&) { context.stop(); }});
        setThreadCount(0);
        QCOMPARE(run.test->baselines.size(), 2);
        QVERIFY(findAlternatives(run).find("xgboost") == nullptr);
    }

    void noLeafSpeaksForAFewRows() {
        const InputSchema schema{1, {{0, FieldKind::Number, 20}}};
        Inputs inputs(20, 1);
        for (int row = 0; row < inputs.rows(); ++row) {
            inputs.row(row)[0].position = static_cast<float>(row) / 20;
        }
        Forest forest(Vector::Zero(1), {{0, TreeNodes::leaf, TreeNodes::leaf}, {0.12F, 7, 1}}, schema);
        QCOMPARE(forest.outputs(inputs, allRows(20)).sum(), 3 * 7 + 17);
        forest.clearSmallLeaves(inputs, allRows(20), fewestRowsSharing);
        QCOMPARE(forest.outputs(inputs, allRows(20)).sum(), 17);

        QVERIFY_THROWS_EXCEPTION(Error, Forest(Vector::Zero(1), {{0, TreeNodes::leaf}, {0.5F, 1}}, schema));
        QVERIFY_THROWS_EXCEPTION(Error, Forest(Vector::Zero(1), {{1, -1, -1}, {0.5F, 1, 1}}, schema));
    }

    void noSplitTellsARowsValue() {
        constexpr int rows = 103;
        const InputSchema schema{2, {{0, FieldKind::Number, rows}, {1, FieldKind::Category, 3}}};
        Inputs inputs(rows, 2);
        Random random(1);
        for (int row = 0; row < rows; ++row) {
            inputs.row(row)[0].position = random.uniform();
            inputs.row(row)[1].position = row == 0 ? 2 : 1;
        }
        const FieldBins bins(schema, inputs, allRows(rows));
        std::map<int, int> rowsInBin;
        for (int row = 0; row < rows; ++row) {
            const auto bin = static_cast<int>(bins.binsOf(inputs, Rows{row}).front());
            ++rowsInBin[bin];
            QVERIFY(bin == 0 || bins.lowerEdge(0, bin) < inputs.row(row)[0].position);
        }
        QVERIFY(rowsInBin.size() > 10);
        QVERIFY(std::ranges::all_of(rowsInBin, [](const auto& bin) { return bin.second >= fewestRowsSharing; }));
        QCOMPARE(bins.level(1, static_cast<int>(bins.binsOf(inputs, Rows{0}).back())), -1);
    }

    void theVerdictIsAgainstTheTreesWhereTheyDecide() {
        const auto rivalIn = [](Outcome linear, Outcome trees, double treesLoss) {
            const std::vector all{verdictOf("constant", Outcome::ModelWins, 9), verdictOf("linear", linear, 2),
                                  verdictOf("xgboost", trees, treesLoss)};
            const Verdict verdict = overallVerdict(all);
            const QString sentence = QString::fromStdString(verdict.sentence.text());
            return sentence.contains("linear") && sentence.contains("xgboost") ? verdict.rival : "one is not named";
        };
        QCOMPARE(rivalIn(Outcome::ModelWins, Outcome::ModelWins, 1), "xgboost");
        QCOMPARE(rivalIn(Outcome::ModelWins, Outcome::ModelWins, 3), "linear");
        QCOMPARE(rivalIn(Outcome::ModelWins, Outcome::TooCloseToCall, 1), "linear");
        QCOMPARE(rivalIn(Outcome::ModelWins, Outcome::BaselineWins, 1), "xgboost");
        QCOMPARE(rivalIn(Outcome::TooCloseToCall, Outcome::ModelWins, 3), "linear");
        QCOMPARE(rivalIn(Outcome::BaselineWins, Outcome::BaselineWins, 3), "linear");
    }

    void trustSaysWhatTheVerdictSays() {
        const Table table = ToyTable(500).table();
        TrainSettings weighted = toySettings("price");
        weighted.weightColumn = "weight";
        weighted.split = {SplitKind::Group, "shop", 0.5};
        for (const TrainSettings& settings : {toySettings("label"), weighted, openSettings("grade")}) {
            const TrainResult run = trainQuietly({table, settings});
            const Verdict trusted = overallVerdict(trustOf(reopened(run.model), table).comparisons);
            QCOMPARE(trusted.outcome, run.test->verdict.outcome);
            QCOMPARE(trusted.sentence.text(), run.test->verdict.sentence.text());
        }
    }

    void anExportedBaselineIsThatBaseline() {
        const TrainRequest request{ToyTable(500).table(), feebleSettings("label")};
        const TrainResult run = trainQuietly(request);
        const Inputs inputs = run.model.preprocessor().transform(request.table);
        for (const Learner* baseline : {&linearLearner(), &treeLearner()}) {
            const TrainResult chosen = exported(request, run, baseline->key());
            const TrainedModel model = reopened(chosen.model);
            QCOMPARE(model.key(), baseline->key());
            QVERIFY(model.predict(inputs) == run.model.predictBaseline(*baseline, inputs, allRows(500)));
            QCOMPARE(chosen.test->scored.rows, run.test->scored.rows);
            QCOMPARE(errorAmong(chosen.test->scores, model), errorAmong(scoresOf(*run.test, *baseline), model));
            QCOMPARE(chosen.test->baselines.size(), 2);
            QVERIFY(trustOf(model, request.table).importance.mean().minCoeff() >= 0);
            QVERIFY(
                reportOf(model, request.table).contains(QString::fromStdString(model.name().text() + " predicting")));
        }
    }

    void aBlendDrawsOnOtherRunsOfTheSameRows() {
        const Table table = ToyTable(500).table();
        const TrainRequest request{table, feebleSettings("price")};
        TrainSettings strong = toySettings("price");
        strong.changes.set("epochs", 25.0);
        const TrainResult trained = trainQuietly({table, strong});
        const TrainResult other = resultFromBytes(resultToBytes(trained), "result", trained.model);
        const TrainResult run = trainQuietly(request);

        const TrainResult blend = exported(request, run, blendKey, {&other});
        const TrainedModel model = reopened(blend.model);
        QCOMPARE(model.key(), blendKey);
        const Inputs inputs = model.preprocessor().transform(table);
        Predictions expected = Predictions::Zero(500, 1);
        for (const Ingredient& ingredient : model.parts().ingredients) {
            const Learner* baseline = findLearner(ingredient.key);
            const TrainedModel& network = ingredient.key == "tabnet" ? other.model : run.model;
            expected +=
                ingredient.share * (baseline != nullptr ? run.model.predictBaseline(*baseline, inputs, allRows(500))
                                                        : network.predict(inputs));
        }
        QVERIFY((model.predict(inputs) - expected).cwiseAbs().maxCoeff() < 1);
        QCOMPARE(std::ranges::count(model.parts().ingredients, "tabnet", &Ingredient::key), 1);

        strong.seed = 1;
        const TrainResult otherRows = trainQuietly({table, strong});
        for (const Alternative& alternative : findAlternatives(run, std::array{&otherRows}).list) {
            QCOMPARE(std::ranges::count(alternative.ingredients, "tabnet", &Ingredient::key), 0);
        }
    }

    void testRowsDoNotChooseTheModel() {
        const Table table = ToyTable(300).table();
        const auto errorsWith = [&](std::uint64_t seed) {
            std::vector<double> errors;
            const TrainResult run = trainQuietly({table, toySettings("label"), ToyTable(100, seed).table()});
            std::ranges::transform(findAlternatives(run).list, std::back_inserter(errors), &Alternative::error);
            return errors;
        };
        QCOMPARE(errorsWith(2), errorsWith(3));
    }

    void aSmallTableIsScoredOnAllItsRows() {
        const TrainRequest request{ToyTable(300).table(), openSettings("label")};
        const TrainResult run = trainQuietly(request);
        QVERIFY(reopened(run.model).isCrossValidated());
        QCOMPARE(run.split.training, allRows(300));
        QCOMPARE(run.test->scored.rows, allRows(300));
        QCOMPARE(previewTraining(request).shape.rows, 300);
        QCOMPARE(errorAmong(run.test->scores, run.model), errorAmong(run.validation, run.model));
        QCOMPARE(findScore(scoresOf(*run.test, constantLearner()), Metric::Auc), 0.5);

        const TrainResult trees = exported(request, run, "xgboost");
        QCOMPARE(errorAmong(trees.test->scores, run.model), errorAmong(scoresOf(*run.test, treeLearner()), run.model));
        const QString report = reportOf(reopened(run.model), request.table);
        QVERIFY(report.contains("cross-validation on all 300 rows"));
        QVERIFY(report.contains(fixedText(errorAmong(trees.test->scores, run.model), 3).substr(0, 4).c_str()));
    }

    void aChosenSplitIsKept() {
        const auto crossValidates = [&](int rows, FunctionRef<void(TrainRequest&)> change) {
            TrainRequest request{ToyTable(rows).table(), openSettings("label", "tabnet")};
            change(request);
            return reviewTable(request, context_).split.crossValidated;
        };
        QVERIFY(crossValidates(2999, [](TrainRequest&) {}));
        QVERIFY(!crossValidates(3000, [](TrainRequest&) {}));
        QVERIFY(!crossValidates(200, [](TrainRequest& request) { request.settings.split.testShare = 0.2; }));
        QVERIFY(!crossValidates(200, [](TrainRequest& request) { request.settings.split = {SplitKind::Time, "day"}; }));
        QVERIFY(!crossValidates(200, [](TrainRequest& request) { request.testTable = ToyTable(50, 2).table(); }));
        QVERIFY(!crossValidates(200, [](TrainRequest& request) { request.settings.changes.set("members", 2.0); }));
        QVERIFY(!crossValidates(200, [](TrainRequest& request) { request.settings.preset = "paper"; }));
    }

    void aRowHasNoSayInTheStepThatScoresIt() {
        constexpr int rows = 20;
        Fold fold{.validation = allRows(rows)};
        for (const int row : fold.validation) {
            fold.parts.push_back(row % partsOfFold);
        }
        const auto outputsFor = [&](float firstTarget) {
            Targets targets{objectiveFor(0), std::vector<float>(rows)};
            targets.values[0] = firstTarget;
            NestedOutputs nested;
            for (const float step : {2.0F, 0.0F, 1.0F}) {
                nested.observe(targets, fold, Matrix::Constant(rows, 1, step), 0);
            }
            return nested.outputs;
        };
        QCOMPARE(outputsFor(100)(0, 0), outputsFor(0)(0, 0));
        QCOMPARE(outputsFor(100)(1, 0), 2);
        QCOMPARE(outputsFor(0)(1, 0), 0);
    }

    void crossValidationFindsNothingInNoise() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            ToyTable toy(100, seed);
            Random random(seed + 50);
            toy.fill("label", [&](int) { return random.below(2) == 0 ? "no" : "yes"; });
            const std::vector copies = toy.rows;
            toy.rows.insert(toy.rows.end(), copies.begin(), copies.end());
            TrainSettings settings = openSettings("label");
            settings.changes.set("epochs", 30.0);
            const TrainResult run = trainQuietly({toy.table(), settings});
            QCOMPARE(run.test->scored.size(), 200);
            QVERIFY(run.test->comparisons.front().outcome != Outcome::ModelWins);
            QVERIFY(errorAmong(scoresOf(*run.test, treeLearner()), run.model) > 0.64);
        }
    }

    void anEncoderThatHarmsIsLeftOut() {
        const Table table = ToyTable(300).table();
        TrainSettings settings = toySettings("price");
        PretrainedEncoder encoder = encoderFromBytes(encoderToBytes(pretrain({table, settings}, context_)), "encoder");
        QCOMPARE(encoder.weights.weights.size(), 2);
        // With no weights, no column gets through, and no gradient does.
        for (Weights& weights : encoder.weights.weights) {
            std::ranges::fill(weights.parameters, 0.0F);
        }
        settings.changes.set("epochs", 40.0);
        const TrainResult run = trainQuietly({table, settings, {}, std::make_shared<PretrainedEncoder>(encoder)});
        QVERIFY(!run.model.parts().provenance.pretrained);
        QVERIFY(textOf(run.warnings).contains("did not help"));
        QVERIFY(errorAmong(run.test->scores, run.model) <
                0.9 * errorAmong(scoresOf(*run.test, constantLearner()), run.model));
    }
};

QTEST_APPLESS_MAIN(RivalsTest)
#include "rivals_test.moc"
