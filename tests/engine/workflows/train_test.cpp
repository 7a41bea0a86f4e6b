#include "engine/workflows/train/pretrain.h"
#include "tests/support/toy_runs.h"

#include <QTest>

#include <set>

using namespace tabscope;
using namespace tabscope::test;

namespace {

std::set<std::string> cellsOf(ToyTable& toy, const std::string& column, const Rows& rows) {
    std::set<std::string> cells;
    for (const int row : rows) {
        cells.insert(toy.at(row, column));
    }
    return cells;
}

std::shared_ptr<PretrainedEncoder> pretrainQuietly(const PretrainRequest& request) {
    RunContext context;
    return std::make_shared<PretrainedEncoder>(pretrain(request, context));
}

struct AwkwardCase {
    const char* name;
    int rows;
    const char* target;
    void (*spoil)(ToyTable&, TrainSettings&);
};

const std::vector<AwkwardCase> awkwardCases{
    {"20 rows, fewer than a batch", 20, "label",
     [](ToyTable&, TrainSettings& settings) { settings.changes.set("members", 5.0); }},
    {"20 rows of regression", 20, "price", [](ToyTable&, TrainSettings&) {}},
    {"more members than rows", 12, "label",
     [](ToyTable&, TrainSettings& settings) { settings.changes.set("members", 15.0); }},
    {"a last batch of one row", 83, "label", [](ToyTable&, TrainSettings&) {}},
    {"a virtual batch of one row", 200, "label",
     [](ToyTable&, TrainSettings& settings) {
         if (settings.model == "tabnet") {
             settings.changes = settings.changes.with({{"batch_size", 33.0}, {"virtual_batch_size", 32.0}});
         }
     }},
    {"a class with one row", 60, "grade", [](ToyTable& toy, TrainSettings&) { toy.at(7, "grade") = "rare"; }},
    {"one of two classes has one row", 60, "label",
     [](ToyTable& toy, TrainSettings&) { toy.fill("label", [](int row) { return row == 7 ? "yes" : "no"; }); }},
    {"constant and empty columns", 60, "label",
     [](ToyTable& toy, TrainSettings& settings) {
         toy.fill("same", [](int) { return "7"; }).fill("empty", [](int) { return ""; });
         settings.roles["same"] = settings.roles["empty"] = Role::Input;
     }},
    {"only categories", 60, "label",
     [](ToyTable&, TrainSettings& settings) { settings.roles["x"] = settings.roles["z"] = Role::Ignored; }},
    {"no categories", 60, "label",
     [](ToyTable&, TrainSettings& settings) { settings.roles["colour"] = Role::Ignored; }},
    {"100,000 levels", 100'000, "label",
     [](ToyTable& toy, TrainSettings& settings) {
         settings.changes = settings.changes.with({{"epochs", 1.0}, {"batch_size", 1024.0}, {"members", 1.0}});
         toy.fill("code", [](int row) { return "c" + std::to_string(row); });
         settings.roles["code"] = Role::Input;
     }},
    {"infinite and huge inputs", 60, "label",
     [](ToyTable& toy, TrainSettings&) {
         toy.at(1, "x") = "inf";
         toy.at(2, "x") = "1e308";
         toy.at(3, "x") = "-1e308";
     }},
    {"huge targets", 60, "price",
     [](ToyTable& toy, TrainSettings&) { toy.fill("price", [&](int row) { return toy.at(row, "price") + "e300"; }); }},
};

} // namespace

class TrainTest : public QObject {
    Q_OBJECT
private slots:
    void learnsWhatALinearModelCannot_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("target");
        QTest::newRow("TabNet, a target near 300,000") << "tabnet" << "price";
        QTest::newRow("TabNet, three classes") << "tabnet" << "grade";
        QTest::newRow("NODE, two classes") << "node" << "label";
    }

    void learnsWhatALinearModelCannot() {
        QFETCH(QString, model);
        QFETCH(QString, target);
        TrainRequest request{ToyTable(1000).table(), toySettings(target.toStdString(), model.toStdString())};
        request.settings.changes.set("epochs", 30.0);
        const TrainResult result = trainQuietly(request);
        QCOMPARE(result.test->comparisons.at(1).outcome, Verdict::Outcome::ModelWins);
        QCOMPARE(result.test->comparisons.at(1).rival, std::string("linear"));
        QCOMPARE(result.test->scored.size(), 200);
        QCOMPARE(result.model.validation().rows, std::ssize(result.split.training));
        QCOMPARE(result.test->coverage.value_or(0) > 0.8, target == "price");
        QCOMPARE(previewTraining(request).candidates.front(), result.model.parts().members.front().options);
    }

    void theInputNormKeepsUpWithLearnedEncodings() {
        const auto errorWith = [](double inputNorm) {
            TrainRequest request{ToyTable(600).table(), toySettings("price")};
            request.settings.changes = request.settings.changes.with(
                {{"epochs", 20.0}, {"weight_decay", 1.2}, {"averaging", "none"}, {"input_norm", inputNorm}});
            return findScore(trainQuietly(request).validation, Metric::Rmse).value();
        };
        QVERIFY(errorWith(1) < 1.15 * errorWith(0));
    }

    void awkwardDataJustWorks_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(awkwardCases); ++index) {
            QTest::newRow(awkwardCases[index].name) << index;
        }
    }

    void awkwardDataJustWorks() {
        QFETCH(int, index);
        const AwkwardCase& awkward = awkwardCases[index];
        for (const ModelKind& kind : modelKinds()) {
            ToyTable toy(awkward.rows);
            TrainSettings settings = toySettings(awkward.target, kind.key);
            awkward.spoil(toy, settings);
            const TrainedModel model = trainQuietly({toy.table(), settings}).model;
            const Inputs inputs = model.preprocessor().transform(toy.table());
            QVERIFY(model.predict(inputs).allFinite());
            QVERIFY(model.predictBaseline(linearLearner(), inputs, allRows(awkward.rows)).allFinite());
            QVERIFY(model.predictBaseline(treeLearner(), inputs, allRows(awkward.rows)).allFinite());
        }
    }

    void numbersAsLabelsSortByValueAndGapsAreCounted() {
        ToyTable toy(100);
        toy.fill("label", [&](int row) { return row < 10 ? "" : toy.at(row, "label") == "yes" ? "15" : "5"; });
        const TrainResult result = trainQuietly({toy.table(), toySettings("label")});
        QCOMPARE(result.model.target().classes, (std::vector<std::string>{"5", "15"}));
        QCOMPARE(result.split.training.size() + result.split.test.size(), 90);
        QVERIFY(textOf(result.warnings).contains(": 10."));
    }

    void aLeakAndTheBaselinesAreKnownBeforeTraining() {
        ToyTable toy(200);
        toy.fill("copy", [&](int row) { return toy.at(row, "label"); });
        RunContext context;
        TrainStart start;
        const auto cancel = [&](const TrainStart& known) {
            start = known;
            context.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, train({toy.table(), toySettings("label")}, context, {.onStart = cancel}));
        QCOMPARE(start.checks.at(0).undoKey, "leak:copy");
        QVERIFY(std::abs(start.baselineMarks.at(0).validationLoss - std::log(2)) < 0.03);
    }

    void badRequestsNameTheirCause() {
        const auto attempt = [](int rows, const char* target, void (*spoil)(ToyTable&, TrainSettings&)) {
            ToyTable toy(rows);
            TrainSettings settings = toySettings(target);
            spoil(toy, settings);
            trainQuietly({toy.table(), settings});
        };
        VERIFY_REFUSED("Too few rows", attempt(5, "label", [](ToyTable&, TrainSettings&) {}));
        VERIFY_REFUSED("label", attempt(50, "lable", [](ToyTable&, TrainSettings&) {}));
        VERIFY_REFUSED("only one value", attempt(50, "label", [](ToyTable& toy, TrainSettings&) {
                           toy.fill("label", [](int) { return "no"; });
                       }));
        VERIFY_REFUSED("does not hold numbers", attempt(50, "label", [](ToyTable&, TrainSettings& settings) {
                           settings.task = Task::Regression;
                       }));
        VERIFY_REFUSED("smaller share", attempt(50, "label", [](ToyTable&, TrainSettings& settings) {
                           settings.split.testShare = 0.98;
                       }));
        VERIFY_REFUSED("Row 4 has a negative weight", attempt(50, "label", [](ToyTable& toy, TrainSettings& settings) {
                           toy.at(3, settings.weightColumn = "weight") = "-1";
                       }));
        VERIFY_REFUSED("neither dates nor numbers", attempt(50, "label", [](ToyTable&, TrainSettings& settings) {
                           settings.split = {SplitKind::Time, "colour"};
                       }));
        VERIFY_REFUSED("too few groups", attempt(50, "label", [](ToyTable& toy, TrainSettings& settings) {
                           toy.fill("shop", [](int) { return "one"; });
                           settings.split = {SplitKind::Group, "shop"};
                       }));
    }

    void testRowsSteerNothing() {
        ToyTable toy(300);
        TrainSettings settings = toySettings("price");
        settings.split = {SplitKind::Time, "day"};
        const TrainResult before = trainQuietly({toy.table(), settings});
        QVERIFY(*cellsOf(toy, "day", before.split.training).rbegin() < *cellsOf(toy, "day", before.split.test).begin());
        for (const int row : before.split.test) {
            toy.at(row, "x") = "999";
            toy.at(row, "price") = "1";
        }
        const TrainResult after = trainQuietly({toy.table(), settings});
        QVERIFY(haveSameWeights(before.model, after.model));
        QCOMPARE(before.model.target().objective->encode(0), after.model.target().objective->encode(0));
        QCOMPARE(before.model.target().objective->unit(), after.model.target().objective->unit());
        QVERIFY(before.model.preprocessor().columns() == after.model.preprocessor().columns());
        const Inputs& rows = before.model.background();
        QVERIFY(before.model.predictBaseline(linearLearner(), rows, allRows(rows.rows())) ==
                after.model.predictBaseline(linearLearner(), rows, allRows(rows.rows())));
    }

    void groupsStayTogetherAndAreNoInput() {
        ToyTable toy(300);
        TrainSettings settings = toySettings("label");
        settings.roles.erase("shop");
        settings.split = {SplitKind::Group, "shop"};
        const TrainResult result = trainQuietly({toy.table(), settings});
        QCOMPARE(cellsOf(toy, "shop", result.split.training).size() + cellsOf(toy, "shop", result.split.test).size(),
                 30);
        QCOMPARE(result.model.preprocessor().names(), (std::vector<std::string>{"x", "z", "colour"}));
    }

    void weightsShiftTheModel() {
        ToyTable toy(400);
        toy.fill("label", [](int row) { return row % 10 == 0 ? "yes" : "no"; });
        toy.fill("weight", [](int row) { return row % 10 == 0 ? "9" : "1"; });
        const auto meanChance = [&](const char* weights, bool balance) {
            TrainSettings settings = toySettings("label", "node");
            settings.changes.set("epochs", 15.0);
            settings.weightColumn = weights;
            settings.balanceClasses = balance;
            return trainQuietly({toy.table(), settings}).test->scored.predicted.col(1).mean();
        };
        QVERIFY(meanChance("", false) < 0.2);
        QVERIFY(meanChance("weight", false) > 0.35);
        QVERIFY(meanChance("", true) < 0.2);
    }

    void aTestTableScoresAsEvaluateDoes() {
        ToyTable other(80, 2);
        other.at(0, "grade") = "new";
        const TrainResult result = trainQuietly({ToyTable(200).table(), toySettings("grade"), other.table()});
        QCOMPARE(result.split.training.size(), 200);
        RunContext context;
        const Evaluation again = evaluate(result.model, other.table(), {}, context);
        QCOMPARE(again.scored.size(), 79);
        QVERIFY(again.scored.predicted == result.test->scored.predicted);
        QVERIFY(textOf(again.warnings).contains("never saw"));
        const Evaluation flattered = evaluate(result.model, ToyTable(200).table(), {}, context);
        QVERIFY(textOf({flattered.checks.at(0).seen}).contains("flatter"));
        QCOMPARE(flattered.verdict.outcome, Verdict::Outcome::TooFewRows);
    }

    void pretrainingUsesRowsWithoutATargetButNoTestRows() {
        ToyTable toy(300);
        toy.fill("label", [&](int row) { return row < 100 ? toy.at(row, "label") : ""; });
        TrainRequest request{toy.table(), toySettings("label")};
        request.pretrained = pretrainQuietly({request.table, request.settings});
        const TrainResult result = trainQuietly(request);
        QCOMPARE(request.pretrained->rows, 280);
        QCOMPARE(request.pretrained->heldBack, result.split.test);
        QVERIFY(!textOf(result.warnings).contains("pretrained on"));
        QCOMPARE(pretrainQuietly({request.table, request.settings, true})->rows, 200);

        request.settings.seed = 1;
        QVERIFY(textOf(trainQuietly(request).warnings).contains("pretrained on some of the test rows"));
    }

    void fewLabelsFineTuneGently() {
        TrainRequest request{ToyTable(40).table(), toySettings("label")};
        const auto option = [&](const char* key) { return previewTraining(request).candidates.front().real(key); };
        const float usual = option("learning_rate");
        request.pretrained = pretrainQuietly({ToyTable(200).table(), toySettings("")});
        QCOMPARE(option("learning_rate"), usual / 2);
        QCOMPARE(option("encoding_rate"), 0.0F);
        request.settings.changes.set("learning_rate", 0.03);
        QCOMPARE(option("learning_rate"), 0.03F);
    }

    void anEncoderServesATinyTableWithConstantColumns() {
        ToyTable tiny(20, 2);
        tiny.fill("colour", [](int) { return "red"; }).fill("z", [](int) { return "0"; });
        TrainRequest request{tiny.table(), toySettings("label")};
        request.pretrained = pretrainQuietly({ToyTable(200).table(), toySettings("")});
        QCOMPARE(trainQuietly(request).model.preprocessor().names(), (std::vector<std::string>{"x", "z", "colour"}));

        request.settings.changes.set("n_d", 16.0);
        VERIFY_REFUSED("n_d set to 8", trainQuietly(request));
        request.settings = toySettings("x");
        VERIFY_REFUSED("not an input here", trainQuietly(request));
        VERIFY_REFUSED("cannot be pretrained", pretrainQuietly({tiny.table(), toySettings("", "node")}));
    }
};

QTEST_APPLESS_MAIN(TrainTest)
#include "train_test.moc"
