#include "engine/project/records.h"
#include "engine/store/model_file.h"
#include "engine/workflows/evaluate/other_scores.h"
#include "engine/workflows/predict/scored_table.h"
#include "tests/support/toy_runs.h"

#include "engine/core/number_text.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace tabscope;
using namespace tabscope::test;

namespace {

constexpr std::array allLosses{RegressionLoss::Squared, RegressionLoss::Absolute, RegressionLoss::Log,
                               RegressionLoss::Poisson, RegressionLoss::Tweedie};

/// Adds `claim`: a long-tailed amount that grows with x, and is 0 in a share of the rows.
ToyTable withClaims(int rows, double shareOfZeros, std::uint64_t seed = 1) {
    ToyTable toy(rows, seed);
    Random random(seed + 100);
    return toy.fill("claim", [&](int row) {
        const double amount = 1000 * std::exp(std::stod(toy.at(row, "x")) + 0.4 * random.normal());
        return roundedText(random.uniform() < shareOfZeros ? 0 : amount);
    });
}

Predictions predictionsFor(const TrainedModel& model, const Table& table) {
    return model.predict(model.preprocessor().transform(table));
}

TrainedModel reloaded(const TrainedModel& model) {
    return modelFromBytes(modelToBytes(model), "model");
}

/// Rows whose actual value is drawn by `draw` around a prediction with a long tail.
ScoredRows scoredBy(int rows, std::uint64_t seed, double (*draw)(double, Random&)) {
    Random random(seed);
    ScoredRows scored{.rows = allRows(rows), .predicted = Predictions(rows, 1)};
    for (int row = 0; row < rows; ++row) {
        scored.predicted(row, 0) = std::exp(random.normal());
        scored.actual.push_back(draw(scored.predicted(row, 0), random));
    }
    scored.objective = objectiveFor(0)->fittedTo({scored.actual});
    return scored;
}

double inProportion(double mean, Random& random) {
    return mean * std::exp(0.5 * random.normal());
}

double widestInTheMiddle(double mean, Random& random) {
    return mean + random.normal() / (0.2 + std::abs(std::log(mean)));
}

double mostlyZero(double mean, Random& random) {
    return random.uniform() < 0.7 ? 0 : -std::log(random.uniform()) * mean / 0.3;
}

/// The largest step against `direction` that any row's last prediction column takes, as `column` rises through and
/// beyond its training range. It is a share of the range of all those predictions.
double worstStepAgainst(const TrainedModel& model, const std::string& column, Direction direction) {
    ToyTable probes(40, 9);
    Predictions swept(40, 81);
    for (int step = 0; step < swept.cols(); ++step) {
        probes.fill(column, [&](int) { return exactText(std::sinh((step - 40) / 10.0)); });
        swept.col(step) = predictionsFor(model, probes.table()).rightCols(1);
    }
    const Predictions rises = swept.rightCols(swept.cols() - 1) - swept.leftCols(swept.cols() - 1);
    return (direction == Direction::Up ? -rises.minCoeff() : rises.maxCoeff()) / (swept.maxCoeff() - swept.minCoeff());
}

/// The same model with weights that no training would give.
TrainedModel withRandomWeights(const TrainedModel& model, Random random) {
    ModelParts parts = model.parts();
    for (Member& member : parts.members) {
        std::ranges::generate(member.weights.parameters, [&] { return 0.5F * random.normal(); });
    }
    return TrainedModel(std::move(parts));
}

TrainSettings threeTargets() {
    TrainSettings settings = toySettings("label");
    settings.alsoTargets = {"price", "grade"};
    settings.roles["price"] = Role::Input;
    return settings;
}

} // namespace

class ObjectivesTest : public QObject {
    Q_OBJECT

private slots:
    void gradientsMatchTheLosses() {
        const std::vector<double> actual{0, 0, 1, 3, 8, 40};
        const Rows rows = allRows(static_cast<int>(actual.size()));
        for (const RegressionLoss loss : allLosses) {
            Targets targets{objectiveFor(loss)->fittedTo({actual})};
            for (const double value : actual) {
                targets.values.push_back(targets.objective->encode(value));
                targets.weights.push_back(1 + static_cast<float>(value) / 40);
            }
            Buffer outputs(1, 1);
            Buffer gradient(1, 1);
            for (const int row : rows) {
                const auto lossAt = [&](float output) {
                    outputs.all()[0][0] = output;
                    return targets.objective->loss(targets, {&row, 1}, outputs.all(), 1, gradient.all());
                };
                const float slope = (lossAt(0.31F) - lossAt(0.29F)) / 0.02F;
                lossAt(0.3F);
                QVERIFY2(std::abs(gradient.all()[0][0] - slope) < 0.01 * (1 + std::abs(slope)), lossKeys[loss].c_str());
                QVERIFY(std::isfinite(lossAt(1e6F)) && std::isfinite(lossAt(-1e6F)));
            }
        }
    }

    void everyLossLearnsAndIsSaved() {
        const Table table = withClaims(900, 0.1).table();
        for (const RegressionLoss loss : allLosses) {
            TrainSettings settings = toySettings("claim");
            settings.loss = loss;
            settings.changes.set("epochs", 12.0);
            const TrainResult result = trainQuietly({table, settings});
            QVERIFY2(findScore(result.validation, Metric::RSquared).value() > 0.3, lossKeys[loss].c_str());

            const TrainedModel loaded = reloaded(result.model);
            const Predictions predictions = predictionsFor(loaded, table);
            QCOMPARE(loaded.target().objective->regressionLoss(), loss);
            QVERIFY(loaded.target().lossTrials.empty());
            QVERIFY(predictions == predictionsFor(result.model, table));
            QVERIFY(predictions.minCoeff() >= 0);
            const double total = predictions.mean() / table.column("claim").summary().mean;
            QVERIFY2(loss == RegressionLoss::Absolute || std::abs(total - 1) < 0.15, lossKeys[loss].c_str());
        }
    }

    void absoluteErrorIgnoresOutliers() {
        ToyTable toy(600);
        for (int row = 0; row < 600; row += 25) {
            toy.at(row, "price") = std::to_string(3'000'000 + row);
        }
        TrainSettings settings = toySettings("price");
        settings.loss = RegressionLoss::Absolute;
        const Table clean = ToyTable(200, 2).table();
        const double mean = predictionsFor(trainQuietly({toy.table(), settings}).model, clean).mean();
        QVERIFY(std::abs(mean - 300'000) < 3'000);
    }

    void aLossMustSuitTheTarget() {
        const Table table = ToyTable(100).table();
        TrainSettings settings = toySettings("x");
        settings.loss = RegressionLoss::Poisson;
        VERIFY_REFUSED("never negative, but “x”", trainQuietly({table, settings}));
        settings.target = "label";
        VERIFY_REFUSED("“label” is treated as classes", previewTraining({table, settings}));
    }

    void onlyASkewedTargetHasItsLossChosen() {
        const auto targetOf = [](const ToyTable& toy, const char* name) {
            return reloaded(trainQuietly({toy.table(), toySettings(name)}).model).target();
        };
        const TargetCoding plain = targetOf(ToyTable(600), "price");
        QVERIFY(plain.lossTrials.empty());
        QCOMPARE(plain.objective->regressionLoss(), RegressionLoss::Squared);
        for (const auto& [zeros, rival] : {std::pair{0.0, RegressionLoss::Poisson}, {0.6, RegressionLoss::Tweedie}}) {
            const TargetCoding skewed = targetOf(withClaims(600, zeros), "claim");
            QCOMPARE(skewed.lossTrials.size(), 2U);
            QCOMPARE(skewed.lossTrials.back().loss, rival);
            QVERIFY(skewed.objective->regressionLoss() == RegressionLoss::Squared ||
                    skewed.lossTrials.back().rmse < skewed.lossTrials.front().rmse);
        }
    }

    /// The target rises and falls with z, and the second direction of x is the wrong one.
    void monotoneColumnsHoldWhateverTheWeights() {
        ToyTable toy = withClaims(300, 0);
        for (int row = 0; row < 300; row += 9) {
            toy.at(row, "z").clear();
        }
        const std::vector<std::pair<std::string, Options>> cases{
            {"label", {}},
            {"price", {{"layers", 3.0}, {"tree_dim", 2.0}, {"max_inputs", 20.0}, {"choice", "softmax"}}},
            {"claim", {{"knots", 0.0}, {"scaling", "quantile"}, {"choice", "gumbel"}, {"depth", 5.0}}},
            {"label",
             {{"layers", 2.0}, {"depth", 1.0}, {"choice", "entmax"}, {"alpha", 1.01}, {"input_dropout", 0.1}}}};
        for (std::size_t index = 0; index < cases.size(); ++index) {
            TrainSettings settings = toySettings(cases[index].first, "node");
            settings.roles["claim"] = Role::Ignored;
            settings.changes = settings.changes.with(cases[index].second).with({{"output_scale", 4.0}});
            settings.balanceClasses = settings.target == "label";
            settings.loss = settings.target == "claim" ? std::optional(RegressionLoss::Log) : std::nullopt;
            settings.monotone = {{"z", Direction::Down}};
            if (index != 2) {
                settings.monotone["x"] = index % 2 == 0 ? Direction::Up : Direction::Down;
            }
            const TrainedModel trained = reloaded(trainQuietly({toy.table(), settings}).model);
            QCOMPARE(trained.preprocessor().monotone(), settings.monotone);
            for (const TrainedModel& model : {trained, withRandomWeights(trained, Random(index))}) {
                for (const auto& [column, direction] : settings.monotone) {
                    const double worst = worstStepAgainst(model, column, direction);
                    QVERIFY2(worst < 1e-5, qPrintable(QString("%1: %2").arg(index).arg(worst)));
                }
            }
        }
        const TrainedModel free = trainQuietly({ToyTable(300).table(), toySettings("price", "node")}).model;
        QVERIFY(worstStepAgainst(free, "z", Direction::Down) > 1e-3);
    }

    void aTrueDirectionCostsLittle() {
        const Table table = ToyTable(1500).table();
        TrainSettings settings = toySettings("price", "node");
        settings.changes.set("epochs", 15.0);
        const double free = findScore(trainQuietly({table, settings}).validation, Metric::Rmse).value();
        settings.monotone = {{"x", Direction::Up}};
        QVERIFY(findScore(trainQuietly({table, settings}).validation, Metric::Rmse).value() < 1.1 * free);
    }

    void whatCannotBeMonotoneIsRefused() {
        const auto preview = [](const char* target, const char* model, const char* column) {
            TrainSettings settings = toySettings(target, model);
            settings.monotone[column] = Direction::Up;
            previewTraining({ToyTable(100).table(), settings});
        };
        VERIFY_REFUSED("with “x”. Choose the model NODE", preview("price", "tabnet", "x"));
        VERIFY_REFUSED("“grade” have no order", preview("grade", "node", "x"));
        VERIFY_REFUSED("“colour” is not read as one", preview("price", "node", "colour"));
        VERIFY_REFUSED("“weight” is not an input", preview("price", "node", "weight"));
    }

    void intervalsCoverEveryFifth() {
        for (const auto draw : {inProportion, widestInTheMiddle, mostlyZero}) {
            for (const int rows : {600, 8000}) {
                const ValidationSummary summary = summariseValidation(scoredBy(rows, 1, draw), 0.5);
                const ScoredRows fresh = scoredBy(10'000, 2, draw);
                const RowInterval interval = rowInterval(summary).value();
                const double least = std::ranges::min(coverageByFifth(fresh, interval));
                QVERIFY2(least >= (rows > 600 ? 0.87 : 0.8), qPrintable(QString::number(least)));
                const double overall = coverage(fresh, interval);
                QVERIFY2(overall <= 0.95, qPrintable(QString::number(overall)));
                QVERIFY(coverage(fresh, rowInterval(summary, 0.995).value()) > 0.99);
            }
        }
    }

    void intervalsAreSavedAndOlderOnesKeepOneWidth() {
        const TrainedModel model = trainQuietly({withClaims(900, 0).table(), toySettings("claim")}).model;
        const auto widthAt = [&](const ValidationSummary& summary, double prediction) {
            const auto [low, high] = rowInterval(summary).value().around(prediction, *model.target().objective);
            return high - low;
        };
        ValidationSummary saved = reloaded(model).validation();
        QCOMPARE(widthAt(saved, 2000), widthAt(model.validation(), 2000));
        QVERIFY(widthAt(saved, 5000) > 3 * widthAt(saved, 500));
        saved.errorProfile = {};
        QCOMPARE(widthAt(saved, 50'000), widthAt(saved, 20'000));
    }

    void aSplitByTimeDoesNotCarryItsLastBiasForward() {
        ToyTable toy(900);
        toy.fill("order", [](int row) { return std::to_string(row); });
        toy.fill("level", [&](int row) { return roundedText(std::stod(toy.at(row, "x")) - (row > 650 ? 5 : 0)); });
        TrainSettings settings = toySettings("level");
        settings.split = {SplitKind::Time, "order"};
        const TrainedModel model = trainQuietly({toy.table(), settings}).model;
        const auto [low, high] = rowInterval(model.validation()).value().around(0, *model.target().objective);
        QVERIFY(high > 1);
        QCOMPARE(low, -high);
    }

    void eachTargetGetsTheModelThatItWouldAlone() {
        const Table table = ToyTable(300).table();
        const TrainResult result = trainQuietly({table, threeTargets()});
        const TrainedModel loaded = reloaded(result.model);
        for (const char* name : {"label", "price", "grade"}) {
            const TrainedModel own = loaded.forTarget(name);
            QCOMPARE(own.preprocessor().names(), (std::vector<std::string>{"x", "z", "colour"}));
            QVERIFY(haveSameWeights(own, trainQuietly({table, toySettings(name)}).model));
        }
        VERIFY_REFUSED("label, price, grade", (void)loaded.forTarget("x"));

        const TrainResult saved = resultFromBytes(resultToBytes(result), "result", loaded);
        QCOMPARE(saved.otherTargets.at(1).test.value().scored.actual,
                 result.otherTargets.at(1).test.value().scored.actual);
    }

    void otherTargetsAreWrittenAndScored() {
        const TrainedModel model = trainQuietly({ToyTable(300).table(), threeTargets()}).model;
        ToyTable fresh(50, 2);
        *std::ranges::find(fresh.names, "grade") = "price_prediction";
        RunContext context;
        const TableStream stream(TableSource::memory("new.csv", fresh.csv()), {}, context);
        const ScoredTable scored = scoreTable(model, stream, {}, context);
        const std::vector<std::string> added = scored.added.names();
        QCOMPARE(std::vector(std::ranges::find(added, "warning") + 1, added.end()),
                 (std::vector<std::string>{"price_prediction", "grade_prediction", "grade_probability_a",
                                           "grade_probability_b", "grade_probability_c"}));
        const QTemporaryDir exports;
        const std::filesystem::path exported = exports.filePath("scored.csv").toStdString();
        const auto writer = openTableWriter(exported);
        predictFirstRows(model, stream, {}, 5, *writer, context);
        writer->commit();
        QCOMPARE(readTable(TableSource::file(exported)).table.column(4).name(), "price_prediction_input");
        QCOMPARE(scored.added.column("price_prediction").number(3),
                 predictionsFor(model.forTarget("price"), fresh.table())(3, 0));

        std::vector<Message> warnings;
        const std::vector<TargetEvaluation> others = evaluateOtherTargets(model, fresh.table(), {}, context, warnings);
        QCOMPARE(others.size(), 1U);
        QCOMPARE(others.front().evaluation.scored.size(), 50);
        QVERIFY(textOf(warnings).contains("“grade” is not scored"));
    }

    void aColumnThatGivesTheFirstTargetAwayIsReadByNone() {
        ToyTable toy(400);
        toy.fill("outcome", [&](int row) { return toy.at(row, "label") == "yes" ? "won" : "lost"; });
        const TrainedModel model = trainQuietly({toy.table(), threeTargets()}).model;
        QCOMPARE(std::ranges::count(model.forTarget("price").preprocessor().names(), "outcome"), 0);
    }

    void aStoppedRunLeavesOutTheTargetsThatItDidNotReach() {
        RunContext context;
        const TrainResult result = train({ToyTable(300).table(), threeTargets()}, context,
                                         {.onProgress = [&](const TrainingSnapshot&) { context.stop(); }});
        QVERIFY(result.stopped && result.model.otherTargets().empty());
        QVERIFY(textOf(result.warnings).contains("before it reached “grade”"));
    }

    void unsuitableTargetsAreRefusedBeforeTraining() {
        const Table table = ToyTable(100).fill("same", [](int) { return "1"; }).table();
        TrainSettings settings = toySettings("label");
        settings.weightColumn = "weight";
        for (const auto& [name, words] : {std::pair{"label", "twice"},
                                          {"nothing", "nothing"},
                                          {"weight", "weights or splits"},
                                          {"same", "only one value"}}) {
            settings.alsoTargets = {name};
            VERIFY_REFUSED(words, previewTraining({table, settings}));
        }
    }
};

QTEST_GUILESS_MAIN(ObjectivesTest)
#include "objectives_test.moc"
