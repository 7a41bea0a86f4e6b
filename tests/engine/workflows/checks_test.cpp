#include "engine/core/number_text.h"
#include "engine/formats/samples.h"
#include "engine/table/checks/missing_codes.h"
#include "engine/table/values/dates.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/review.h"
#include "engine/workflows/train/training_data.h"
#include "tests/support/toy_runs.h"

#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

using Labels = std::vector<std::string>;

TableReview reviewOf(const ToyTable& toy, const TrainSettings& settings) {
    RunContext context;
    return reviewTable({toy.table(), settings}, context);
}

TrainingData prepared(const ToyTable& toy, const TrainSettings& settings) {
    RunContext context;
    return prepareTraining({toy.table(), settings}, context);
}

QString keysOf(const std::vector<Check>& checks) {
    QStringList keys;
    for (const Check& check : checks) {
        keys << QString::fromStdString(check.undoKey);
    }
    return keys.join(' ');
}

QString inputsOf(const ToyTable& toy, const TrainSettings& settings) {
    QStringList names;
    for (const int column : inputColumns(reviewOf(toy, settings).roles)) {
        names << QString::fromStdString(toy.names[column]);
    }
    return names.join(' ');
}

ToyTable appended(ToyTable toy, int times) {
    const auto once = toy.rows;
    for (int copy = 1; copy < times; ++copy) {
        toy.rows.insert(toy.rows.end(), once.begin(), once.end());
    }
    return toy;
}

/// Whether some record has a row in the test set and one outside it, or likewise in a fold.
bool straddles(const TrainingData& data, int records) {
    const auto share = [&](const Rows& first, const Rows& second) {
        return std::ranges::any_of(first, [&](int row) {
            return std::ranges::any_of(second, [&](int other) { return row % records == other % records; });
        });
    };
    const auto inTable = [&](Rows rows) {
        std::ranges::transform(rows, rows.begin(), [&](int row) { return data.split.training[row]; });
        return rows;
    };
    return share(data.split.training, data.split.test) || std::ranges::any_of(data.folds, [&](const Fold& fold) {
               return share(inTable(fold.training), inTable(fold.validation));
           });
}

ToyTable randomWalk(const std::string& dateName) {
    ToyTable toy(300);
    Random random(3);
    double level = 100;
    toy.fill(dateName, [](int row) { return formatDate(86400.0 * (19'000 + row)); });
    toy.fill("price", [&](int) { return fixedText(level += random.normal(), 2); });
    random.shuffle(toy.rows);
    return toy;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT
private slots:
    void cleanTablesStayQuiet() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            for (const char* target : {"label", "grade", "price"}) {
                ToyTable toy(60 * static_cast<int>(seed), seed);
                toy.fill("customer_id", [](int row) { return std::to_string(row % 20); });
                const TableReview review = reviewOf(toy, toySettings(target));
                QCOMPARE(keysOf(review.checks), "");
                QVERIFY(!review.question && review.warnings.empty());
            }
        }
        for (const Sample& sample : samples()) {
            RunContext context;
            const TrainRequest request{readTable(sampleSource(sample.key)).table, {.target = sample.target}};
            QCOMPARE(keysOf(reviewTable(request, context).checks), "");
        }
    }

    void copiesStayOnOneSideOfEverySplit() {
        ToyTable toy = appended(ToyTable(60), 4);
        toy.fill("row id", [](int row) { return std::to_string(row + 1); });
        toy.fill("shop", [](int row) { return "s" + std::to_string(row / 2); });
        toy.fill("exported", [](int row) {
            const int day = 19'000 + row / 60;
            return formatDate(86400.0 * day);
        });
        toy.fill("line", [](int row) { return std::to_string(5000 + row); });
        for (const SplitSettings& split : {SplitSettings(), {SplitKind::Group, "shop"}}) {
            TrainSettings settings = toySettings("label");
            settings.split = split;
            const TrainingData data = prepared(toy, settings);
            QCOMPARE(keysOf(data.checks), "copies");
            QVERIFY(!straddles(data, 60));
            QCOMPARE(data.splitSettings, (SplitSettings{split.kind, split.column, usualTestShare}));

            settings.undone = {"copies"};
            QVERIFY(straddles(prepared(toy, settings), 60));
            QCOMPARE(keysOf(reviewOf(toy, settings).undone), "copies");
        }
        TrainSettings byTime = toySettings("label");
        byTime.split = {SplitKind::Time, "day"};
        QVERIFY(!straddles(prepared(toy, byTime), 60));
    }

    void onlyRecordsThatRecurByNatureAreExpectedAgain() {
        const ToyTable records(1500);
        const auto shareIn = [](const ToyTable& toy, const TrainSettings& settings = toySettings("label")) {
            return prepared(toy, settings).folds.front().recurringShare;
        };
        ToyTable drawn = records;
        Random random(7);
        drawn.rows.resize(600);
        std::ranges::generate(drawn.rows, [&] { return records.rows[random.below(1500)]; });
        // A new draw is among 510 training draws with a chance of 1 - exp(-510 / 1500).
        QVERIFY(std::abs(shareIn(drawn) - 0.29F) < 0.08F);
        TrainSettings undone = toySettings("label");
        undone.undone = {"copies"};
        QCOMPARE(shareIn(drawn, undone), 0);

        ToyTable overlapping(400);
        overlapping.rows.insert(overlapping.rows.end(), records.rows.begin(), records.rows.begin() + 150);
        QCOMPARE(keysOf(prepared(overlapping, toySettings("label")).checks), "copies");
        QCOMPARE(shareIn(overlapping), 0);
        QCOMPARE(shareIn(appended(ToyTable(100), 3)), 0);
    }

    void rowsThatAgreeByChanceAreNoCopies() {
        for (const int levels : {2, 4, 10, 40}) {
            ToyTable toy(600);
            Random random(levels);
            toy.fill("x", [&](int) { return std::to_string(random.below(levels)); });
            toy.fill("z", [&](int row) { return std::to_string(std::stoi(toy.at(row, "x")) + random.below(levels)); });
            QCOMPARE(keysOf(reviewOf(toy, toySettings("label")).checks), "");
        }
    }

    void aDriftingTargetIsSplitByTime() {
        ToyTable toy = randomWalk("sold on");
        TrainSettings settings = toySettings("price");
        const TrainingData data = prepared(toy, settings);
        QCOMPARE(data.splitSettings, (SplitSettings{SplitKind::Time, "sold on", usualTestShare}));
        const auto date = [&](int row) { return toy.at(row, "sold on"); };
        QVERIFY(date(std::ranges::max(data.split.training, {}, date)) <
                date(std::ranges::min(data.split.test, {}, date)));

        settings.undone = {data.checks.at(0).undoKey};
        QCOMPARE(reviewOf(toy, settings).split.kind, SplitKind::Stratified);
        QCOMPARE(reviewOf(randomWalk("date_of_birth"), toySettings("price")).split.kind, SplitKind::Stratified);
    }

    void aRepeatingIdentifierRaisesAQuestion() {
        for (const auto& [name, prefix] : {std::pair{"CustomerId", ""}, {"patient", "p"}, {"unit", "U-"}}) {
            ToyTable toy(400);
            toy.fill(name, [&](int row) { return prefix + std::to_string(100 + row % 40 * 7); });
            toy.fill("price",
                     [](int row) { return fixedText(Random(row % 40).normal() + Random(row + 99).normal(), 3); });
            const TrainSettings settings = toySettings("price");
            QCOMPARE(reviewOf(toy, settings).question.value().column, name);
            QCOMPARE(keysOf(prepared(toy, settings).checks), QString("repeats:") + name);

            const TrainSettings forNew = withAnswer(settings, name, Entities::New);
            QCOMPARE(prepared(toy, forNew).splitSettings, (SplitSettings{SplitKind::Group, name, usualTestShare}));
            QCOMPARE(inputsOf(toy, forNew), "x z colour");
            QVERIFY(!reviewOf(toy, forNew).question);
            QCOMPARE(keysOf(prepared(toy, withAnswer(settings, name, Entities::Known)).checks), "");
        }
    }

    void columnsThatGiveTheTargetAwayAreLeftOut() {
        ToyTable toy(600);
        Random random(5);
        toy.fill("label", [&](int) { return random.below(4) == 0 ? "yes" : "no"; });
        const auto seemsYes = [&](int row, int period) {
            return (toy.at(row, "label") == "yes") != (row % period == 0);
        };
        toy.fill("flag", [&](int row) { return seemsYes(row, 34) ? "1" : "0"; })
            .fill("refund", [&](int row) { return seemsYes(row, 35) ? std::to_string(1 + random.below(500)) : "0"; })
            .fill("closed on", [&](int row) { return seemsYes(row, 36) ? toy.at(row, "day") : ""; })
            .fill("good", [&](int row) { return seemsYes(row, 8) ? "high" : "low"; })
            .fill("taxed",
                  [&](int row) { return row % 40 == 0 ? "0" : fixedText(1.2 * std::stod(toy.at(row, "price")), 2); });
        TrainSettings settings = toySettings("label");
        QCOMPARE(keysOf(reviewOf(toy, settings).checks), "leak:flag leak:refund leak:closed on");
        settings.roles["good"] = Role::Ignored;
        QCOMPARE(inputsOf(toy, settings), "x z colour taxed");
        QCOMPARE(inputsOf(toy, toySettings("price")), "x z colour flag refund closed on good");

        settings.undone = {"leak:flag"};
        settings.roles["refund"] = Role::Input;
        QCOMPARE(inputsOf(toy, settings), "x z colour flag refund taxed");
    }

    void aMeasurementFromWhichTheTargetFollowsIsKept() {
        ToyTable toy(200);
        toy.fill("label", [&](int row) { return std::stod(toy.at(row, "x")) > 0 ? "yes" : "no"; });
        toy.fill("price", [&](int row) { return fixedText(100 + 10 * std::stod(toy.at(row, "x")), 4); });
        for (const char* target : {"label", "price"}) {
            QCOMPARE(inputsOf(toy, toySettings(target)), "x z colour");
            QCOMPARE(keysOf(reviewOf(toy, toySettings(target)).checks), "leak:x");
        }
    }

    void theOnlyInputIsKeptThoughItLeaks() {
        ToyTable toy(200);
        toy.fill("x", [&](int row) { return toy.at(row, "label"); });
        TrainSettings settings = toySettings("label");
        settings.roles["z"] = settings.roles["colour"] = Role::Ignored;
        QCOMPARE(inputsOf(toy, settings), "x");
        QVERIFY(reviewOf(toy, settings).checks.at(0).done.empty());
    }

    void exportedPredictionsAreNoInputs() {
        ToyTable toy(100);
        for (const char* name :
             {"prediction_input", "warning_input", "prediction", "probability_yes", "warning", "reason_1",
              "reason_1_contribution", "prediction_low", "probability_of_rain", "reason_2"}) {
            toy.fill(name, [](int row) { return std::to_string(row % 7); });
        }
        QCOMPARE(inputsOf(toy, toySettings("label")), "x z colour probability_of_rain reason_2");
    }

    void thePositiveClassIsTheYesOrTheRarer() {
        const auto positive = [](const char* rare, const char* common, const char* chosen = "") {
            ToyTable toy(100);
            toy.fill("label", [&](int row) { return row % 4 == 0 ? rare : common; });
            TrainSettings settings = toySettings("label");
            settings.positive = chosen;
            return reviewOf(toy, settings).classes.at(1);
        };
        QCOMPARE(positive("Churned", "Stayed"), "Churned");
        QCOMPARE(positive("spam", "ham"), "spam");
        QCOMPARE(positive("No", "Yes"), "Yes");
        QCOMPARE(positive("0", "1"), "1");
        QCOMPARE(positive("nein", "ja"), "ja");
        QCOMPARE(positive("not fraud", "fraud"), "fraud");
        QCOMPARE(positive("No", "Yes", "no"), "No");
        VERIFY_REFUSED("“No” or “Yes”", positive("No", "Yes", "maybe"));
        TrainSettings settings = toySettings("grade");
        settings.positive = "a";
        VERIFY_REFUSED("two classes", reviewOf(ToyTable(100), settings));
    }

    void onlyCodesThatLieApartAreMissing() {
        using Values = std::vector<double>;
        QCOMPARE(findMissingCodes(Values{3.5, 8, 12, -999}), Values{-999});
        QCOMPARE(findMissingCodes(Values{1e5, 4e5, 999'999'999, -1, -1}), (Values{-1, 999'999'999}));
        QCOMPARE(findMissingCodes(Values{1, 2, 5, 99, 99, 9998, NAN}), (Values{99, 9998}));
        QVERIFY(findMissingCodes(Values{-2000, -999, 3000}).empty());
        QVERIFY(findMissingCodes(Values{-1, -1, 0, 1, 2}).empty());
        QVERIFY(findMissingCodes(Values{10, 80, 300, 999}).empty());
        QVERIFY(findMissingCodes(Values{4.99, 19.99, 99.99, 99.99}).empty());
    }

    void codesInTheTargetAreLeftOut() {
        ToyTable toy(200);
        toy.fill("price", [&](int row) { return row % 20 == 0 ? "-999" : toy.at(row, "price"); });
        TrainSettings settings = toySettings("price");
        const TrainingData data = prepared(toy, settings);
        QCOMPARE(keysOf(data.checks), "code:-999");
        QCOMPARE(textOf(data.warnings), "");
        QCOMPARE(data.split.training.size() + data.split.test.size(), 190);
        settings.undone = {"code:-999"};
        QCOMPARE(prepared(toy, settings).split.training.size(), 160);
    }

    void misspeltClassesArePutRight() {
        const auto classes = [](const char* first, const char* second, const char* stray) {
            ToyTable toy(200);
            toy.fill("label", [&](int row) { return std::array{first, second}[row % 2]; }).at(0, "label") = stray;
            return reviewOf(toy, toySettings("label"));
        };
        QCOMPARE(classes("no", "yes", "yse").classes, (Labels{"no", "yes"}));
        QCOMPARE(classes("no", "yes", "TRUE").classes, (Labels{"no", "yes"}));
        QCOMPARE(keysOf(classes("approved", "rejected", "aproved").checks), "typo:aproved");
        for (const auto& [first, stray] :
             {std::pair{"PSP", "PSV"}, {"cat", "bat"}, {"stage II", "stage III"}, {"plan1", "plan2"}}) {
            const TableReview review = classes(first, "other", stray);
            QCOMPARE(review.classes.size(), 3);
            QCOMPARE(keysOf(review.checks), "stray-classes");
        }
    }

    void theTaskFollowsWhatTheTargetMeans() {
        ToyTable toy(300);
        toy.fill("rent", [&](int row) {
            return row % 3 == 0 ? std::array{"tbc", "on request", "let"}[row % 9 / 3] : toy.at(row, "price");
        });
        QCOMPARE(prepared(toy, toySettings("rent")).target.task(), Task::Regression);

        ToyTable coded(300);
        const auto code = [](int row) { return std::to_string(100 + row % 14 * (row % 14) * 3 + row % 14 % 3); };
        QCOMPARE(reviewOf(ToyTable(coded).fill("fault_code", code), toySettings("fault_code")).classes.size(), 14);
        QCOMPARE(keysOf(reviewOf(coded.fill("fault", code), toySettings("fault")).checks), "class-codes");
    }

    void aClassWithoutTrainingRowsIsNamed() {
        ToyTable toy(200);
        toy.fill("day", [](int row) { return formatDate(86400.0 * (19'000 + row)); });
        toy.fill("grade", [&](int row) { return row > 190 ? "new" : toy.at(row, "grade"); });
        TrainSettings settings = toySettings("grade");
        settings.split = {SplitKind::Time, "day"};
        QVERIFY(reviewOf(toy, settings).checks.at(0).seen.text().find("“new”") != std::string::npos);
    }
};

QTEST_APPLESS_MAIN(ChecksTest)
#include "checks_test.moc"
