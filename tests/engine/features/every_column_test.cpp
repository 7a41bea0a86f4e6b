#include "engine/core/random.h"
#include "engine/features/date_cycles.h"
#include "engine/features/target_signals.h"
#include "engine/features/text/words.h"
#include "engine/onnx/onnx_export.h"
#include "engine/store/model_file.h"
#include "engine/table/roles.h"
#include "engine/table/values/numbers.h"
#include "engine/workflows/explain/word_effects.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <array>
#include <cmath>

using namespace tabscope;
using namespace tabscope::test;

namespace {

using CellMaker = FunctionRef<std::string(int row)>;

Table columnOf(const std::string& name, int rows, CellMaker cell) {
    std::vector<std::vector<std::string>> cells(rows);
    for (int row = 0; row < rows; ++row) {
        cells[row] = {cell(row)};
    }
    return Table::fromRows({name}, cells);
}

double correlation(const Inputs& inputs, int field, std::span<const double> targets) {
    Eigen::MatrixX2d both(inputs.rows(), 2);
    for (int row = 0; row < inputs.rows(); ++row) {
        both.row(row) << inputs.row(row)[field].value, targets[row];
    }
    both.rowwise() -= both.colwise().mean().eval();
    return both.col(0).normalized().dot(both.col(1).normalized());
}

FittedInputs fittedTo(const Table& table, std::span<const double> targets) {
    const auto target = TargetSignals::of(targets, 0, {.strata = std::vector<int>(targets.size())}, Random(1));
    return Preprocessor::fitTransform(table, allRows(table.columnCount()), allRows(table.rows()), Scaling::Robust,
                                      {.scoresLevels = true, .combinesColumns = true, .target = target});
}

Predictions predictionsOf(const TrainedModel& model, const Table& table) {
    RunContext context;
    return prepareExplanation(model, table, {}, context).predictions;
}

struct Language {
    std::array<const char*, 6> filler;
    std::string praise, blame, space;
};
const Language english{{"the", "parcel", "came", "today", "with", "tea"}, "excellent", "broken", " "};
const Language japanese{{"今日", "荷物が", "届いて", "お茶を", "家族と", "飲んだ"}, "最高", "故障", ""};

/// A ToyTable whose "review" is praise in most rows with the label "yes", and blame in most others.
ToyTable withReviews(const Language& language, double shareMisleading = 0.1) {
    ToyTable toy(400);
    Random random(3);
    toy.fill("label", [&](int) { return random.below(2) == 0 ? "yes" : "no"; });
    toy.fill("review", [&](int row) {
        const bool praises = (toy.at(row, "label") == "yes") == (random.uniform() >= shareMisleading);
        std::string text = row < fewestRowsSharing - 1 ? "Zbigniew " : "";
        for (int word = 0; word < 7; ++word) {
            text += word == 3 ? (praises ? language.praise : language.blame) : language.filler.at(random.below(6));
            text += language.space;
        }
        return text;
    });
    return toy;
}

TrainSettings longerSettings(const std::string& target, const std::string& model = "tabnet") {
    TrainSettings settings = toySettings(target, model);
    settings.changes = settings.changes.with({{"epochs", 20.0}, {"patience", 0.0}});
    return settings;
}

} // namespace

class EveryColumnTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const std::filesystem::path path_ = folder_.filePath("model").toStdString();

private slots:
    void noTrainingRowIsEncodedByItsOwnTarget() {
        constexpr int rows = 2000;
        Random random(1);
        std::vector<double> noise(rows);
        std::ranges::generate(noise, [&] { return random.normal(); });
        const auto word = [&] {
            return "w" + std::string(1, 'a' + random.below(20)) + std::string(1, 'a' + random.below(20));
        };
        const Table levels = columnOf("shop", rows, [&](int) { return "s" + std::to_string(random.below(200)); });
        const Table texts = columnOf("note", rows, [&](int) { return word() + ' ' + word() + ' ' + word(); });
        for (const auto& [table, field] : {std::pair{levels, 2}, {texts, 0}}) {
            const auto [preprocessor, training] = fittedTo(table, noise);
            QVERIFY(correlation(preprocessor.transform(table), field, noise) > 0.2);
            QVERIFY(std::abs(correlation(training, field, noise)) < 0.1);
        }
    }

    void manyLevelsGetTheirFrequencyAndMeanTarget() {
        std::vector<double> targets(1000);
        Random random(1);
        const Table table = columnOf("shop", 1000, [&](int row) {
            const int shop = row < 300 ? 0 : random.below(60);
            targets[row] = shop % 7 + 0.3 * random.normal();
            return "s" + std::to_string(shop);
        });
        const auto [preprocessor, training] = fittedTo(table, targets);
        QCOMPARE(training.fields(), 3);
        QVERIFY(training.row(0)[1].value > 1);
        QVERIFY(correlation(training, 2, targets) > 0.9);
        const Table few = columnOf("shop", 1000, [](int row) { return "s" + std::to_string(row % 4); });
        QCOMPARE(fittedTo(few, targets).inputs.fields(), 1);
    }

    void wholeNumbersAreCodesOnlyIfTheyLookIt() {
        Random random(1);
        const auto typeOf = [](const std::string& name, CellMaker cell) {
            return columnOf(name, 3000, cell).column(0).type();
        };
        const auto skewed = [&] { return static_cast<int>(std::exp(6 * random.uniform())); };
        const auto small = [&](int) { return std::to_string(random.below(60)); };
        QCOMPARE(typeOf("store_id", small), ColumnType::Category);
        QCOMPARE(typeOf("店舗コード", small), ColumnType::Category);
        QCOMPARE(typeOf("department", [&](int) { return std::to_string(110'003 + skewed() * 7919 % 9001); }),
                 ColumnType::Category);
        QCOMPARE(typeOf("order_id", [](int row) { return std::to_string(row / 3); }), ColumnType::Number);
        QCOMPARE(typeOf("age", small), ColumnType::Number);
        QCOMPARE(typeOf("week_id", small), ColumnType::Number);
        QCOMPARE(typeOf("lines_of_code", small), ColumnType::Number);
        QCOMPARE(typeOf("salary", [&](int) { return std::to_string(20'000 + 500 * skewed()); }), ColumnType::Number);
        QCOMPARE(typeOf("visits", [&](int) { return std::to_string(skewed() * skewed()); }), ColumnType::Number);
    }

    void codesCanStillOrderTheRowsInTime() {
        ToyTable toy(200);
        toy.fill("batch_id", [](int row) { return std::to_string(100 - row / 5); });
        QCOMPARE(toy.table().column("batch_id").type(), ColumnType::Category);
        TrainSettings settings = toySettings("price");
        settings.split = {SplitKind::Time, "batch_id", 0.2};
        QCOMPARE(trainQuietly({toy.table(), settings}).split.test, allRows(40));
    }

    void wordsAreFoundInAnyScript() {
        const auto listed = [](const char* text) {
            const Words words(text);
            std::string list;
            for (int word = 0; word < words.size(); ++word) {
                list.append(words[word]).append("|");
            }
            return list;
        };
        QCOMPARE(listed("Don't BUY, it's ＢＡＤ!"), "don't|buy|it's|bad|");
        QCOMPARE(listed("商品が故障。"), "商品|が|故障|");
        QCOMPARE(listed(" … "), "");
        QVERIFY(Words(std::string(1'000'000, 'a') + " z").size() == 1);
    }

    void freeTextIsAnInputAndItsWordsAreShown() {
        for (const auto& [language, kind] : {std::pair{english, "tabnet"}, {japanese, "node"}}) {
            const Table table = withReviews(language).table();
            const TrainResult result = trainQuietly({table, longerSettings("label", kind)});
            QVERIFY(!textOf(result.warnings).contains("review"));

            RunContext context;
            const ExplainData data = prepareExplanation(result.model, table, {}, context);
            const std::vector<WordEffect> words = findWordEffects(data, context, classNamed(result.model, "yes"));
            const auto [raising, lowering] = wordBars(data, words);
            QCOMPARE(raising.labels.at(0).text(), language.praise);
            QCOMPARE(lowering.labels.at(0).text(), language.blame);
            QVERIFY(raising.series[0].values[0] > 0.1);

            saveModel(result.model, path_);
            QVERIFY(predictionsOf(loadModel(path_), table) == data.predictions);
            QVERIFY(readBytes(path_).find(language.praise) != std::string::npos);
            QVERIFY(readBytes(path_).find("zbig") == std::string::npos);
            VERIFY_REFUSED("“review” is free text", exportOnnx(result.model, path_, {}));
        }
    }

    void aTextThatGivesTheTargetAwayIsNamed() {
        const TrainResult result = trainQuietly({withReviews(english, 0).table(), toySettings("label")});
        QVERIFY(textOf(result.warnings).contains("“review” alone give the target away"));
    }

    void namesAndKeysAreNotText() {
        Random random(1);
        const auto roleOf = [](CellMaker cell) { return suggestRole(columnOf("a", 200, cell).column(0)).role; };
        const auto letters = [&] {
            return std::string{'A', static_cast<char>('a' + random.below(26)),
                               static_cast<char>('a' + random.below(26))};
        };
        QCOMPARE(roleOf([&](int) { return letters() + ' ' + letters(); }), Role::Ignored);
        QCOMPARE(roleOf([](int row) { return "DE 4410 0200 " + std::to_string(1000 + row); }), Role::Ignored);
        QCOMPARE(roleOf([&](int) { return "it was " + letters() + ' ' + letters(); }), Role::Input);
    }

    void aDateHasItsPlaceInEachCycle() {
        constexpr double thursday29February2024At13 = 1'709'211'600;
        QCOMPARE(placeInCycle(thursday29February2024At13, Cycle::Month), 1);
        QCOMPARE(placeInCycle(thursday29February2024At13, Cycle::DayOfMonth), 28);
        QCOMPARE(placeInCycle(thursday29February2024At13, Cycle::HourOfWeek), 3 * 24 + 13);
        QCOMPARE(placeInCycle(-1, Cycle::DayOfMonth), 30);
    }

    void aCycleIsLearnedOnlyIfItComesRound() {
        const auto cyclesOf = [](int days, int hoursApart, bool forecasts) {
            std::vector<double> dates(days * 24 / hoursApart);
            std::ranges::generate(dates, [&, hour = 0]() mutable { return 3600.0 * (hour += hoursApart); });
            return cyclesToLearn(dates, forecasts);
        };
        using enum Cycle;
        QCOMPARE(cyclesOf(100, 24, false), (std::vector{Month, Weekday}));
        QCOMPARE(cyclesOf(100, 1, true), (std::vector{Weekday, Hour}));
        QCOMPARE(cyclesOf(400, 1, true), (std::vector{Month, Weekday, Hour, HourOfWeek}));
        QCOMPARE(cyclesOf(1000, 24, true), (std::vector{Month, Weekday, DayOfMonth}));
    }

    void theGapBetweenTwoDatesIsAField() {
        Random random(1);
        std::vector<double> waits(300);
        std::vector<std::vector<std::string>> cells;
        for (double& wait : waits) {
            const double ordered = 19'000 + random.below(1000);
            wait = random.below(10);
            cells.push_back({formatDate((ordered + wait) * dayInSeconds), formatDate(ordered * dayInSeconds)});
        }
        const std::vector<std::string> names{"shipped", "ordered"};
        const auto [preprocessor, training] = fittedTo(Table::fromRows(names, cells), waits);
        const int gap = preprocessor.fields(0).count - 1;
        QVERIFY(correlation(training, gap, waits) > 0.99);

        // Editing either date moves the gap as a new table would.
        for (const int edited : {0, 1}) {
            Inputs row = preprocessor.transform(Table::fromRows(names, {{"2023-03-08", "2023-03-01"}}));
            std::vector<std::string> changed{"2023-03-08", "2023-03-01"};
            changed[edited] = "2023-03-05";
            preprocessor.encodeText(edited, changed[edited], row.row(0));
            QCOMPARE(row.row(0)[gap].value,
                     preprocessor.transform(Table::fromRows(names, {changed})).row(0)[gap].value);
        }
    }

    void aPredictionLevelsOffBeyondTheTrainingRange() {
        const TrainedModel model = trainQuietly({ToyTable(300).table(), toySettings("price")}).model;
        const Predictions predicted = predictionsOf(
            model, Table::fromRows({"x", "z", "colour"}, {{"0", "0", "red"}, {"6", "0", "red"}, {"1e9", "0", "red"}}));
        QVERIFY(predicted(1, 0) > predicted(0, 0));
        QCOMPARE(predicted(2, 0), predicted(1, 0));
    }

    void aSplitByTimeStillLearnsFromTheLatestRows() {
        constexpr int rows = 600;
        ToyTable toy(rows);
        toy.fill("when", [](int row) { return formatDate((19'000 + row) * dayInSeconds); });
        // Only the rows that the members validate on show what blue does.
        toy.fill("colour", [](int row) { return row >= 530 && row % 2 == 0 ? "blue" : "red"; });
        toy.fill("price", [&](int row) {
            return formatNumber(parseNumber(toy.at(row, "x"), DecimalMark::Point) +
                                (toy.at(row, "colour") == "blue" ? 4 : 0));
        });
        TrainSettings settings = longerSettings("price");
        settings.split = {SplitKind::Time, "when", 0};
        const Predictions predicted =
            predictionsOf(trainQuietly({toy.table(), settings}).model,
                          Table::fromRows({"x", "z", "colour", "when"},
                                          {{"0", "0", "red", "2023-09-01"}, {"0", "0", "blue", "2023-09-01"}}));
        QVERIFY2(predicted(1, 0) - predicted(0, 0) > 2.5, formatNumber(predicted(1, 0) - predicted(0, 0)).c_str());
    }
};

QTEST_APPLESS_MAIN(EveryColumnTest)
#include "every_column_test.moc"
