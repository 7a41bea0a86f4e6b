#include "engine/explain/masks.h"
#include "engine/explain/row_story.h"
#include "engine/models/reading_plan.h"
#include "engine/store/model_file.h"
#include "engine/workflows/explain/segments.h"
#include "tests/support/toy_runs.h"

#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

enum ColumnIndex { Plan, First, Second, Third, Noise, MoreNoise };

/// The plan decides which one of three columns sets the price.
Table plantedTable(int rows, std::uint64_t seed) {
    const std::array<std::string, 4> plans{"basic", "family", "plus", "premium"};
    Random random(seed);
    std::vector<std::vector<std::string>> cells;
    for (int row = 0; row < rows; ++row) {
        const int plan = random.below(4);
        std::array<float, 5> numbers{};
        std::ranges::generate(numbers, [&] { return random.normal(); });
        std::vector<std::string>& line = cells.emplace_back(1, plans[plan]);
        for (const float number : numbers) {
            line.push_back(std::to_string(number));
        }
        line.push_back(std::to_string(numbers[std::min(plan, 2)] + 0.3F * random.normal()));
    }
    return Table::fromRows({"plan", "first", "second", "third", "noise", "more noise", "price"}, cells);
}

TrainSettings readableSettings(const Options& changes = {}) {
    const Options small{
        {"members", 2.0}, {"validation_share", 0.0}, {"n_d", 16.0}, {"epochs", 60.0}, {"batch_size", 128.0}};
    // Networks this small react a little to every column. This cost lies far above that, and far below the true gains.
    const Options decisive{{"read_cost", 2.0}};
    return {.target = "price", .preset = "readable", .changes = small.with(decisive).with(changes)};
}

ExplainData explained(const TrainedModel& model, int rows) {
    RunContext context;
    return prepareExplanation(model, plantedTable(rows, 2), {}, context);
}

/// Whether every prediction stays the same to the last bit when the cells without attention come from other rows.
bool unreadCellsDoNotMatter(const ExplainData& data, Random random) {
    const Matrix masks = MaskReader(data.subject).read(data.inputs, allRows(data.rows())).aggregate;
    const std::vector<ColumnFields> fields = fieldsByColumn(data.subject.schema);
    Inputs altered = data.inputs;
    for (int row = 0; row < data.rows(); ++row) {
        for (int column = 0; column < masks.cols(); ++column) {
            if (masks(row, column) == 0) {
                fields[column].copy(data.inputs.row(random.below(data.rows())), altered.row(row));
                altered.row(row)[fields[column].first].value *= 100;
            }
        }
    }
    return (masks.array() == 0).any() && data.subject.predict(altered) == data.predictions;
}

} // namespace

class ReadableTest : public QObject {
    Q_OBJECT
    const TrainedModel model_ = trainQuietly({plantedTable(3000, 1), readableSettings()}).model;

private slots:
    void unreadCellsNeverChangeAPrediction() {
        const ExplainData data = explained(model_, 200);
        for (int draw = 0; draw < 5; ++draw) {
            QVERIFY(unreadCellsDoNotMatter(data, Random(draw)));
        }
    }

    void theGuaranteeHoldsForAnyOptions_data() {
        QTest::addColumn<QString>("settings");
        // With one decision unit, a step often decides nothing, and must still show what it read.
        for (const char* settings : {"n_d=1 mask_type=sparsemax gamma=1", "n_steps=1 input_norm=true", "n_steps=5"}) {
            QTest::newRow(settings) << settings;
        }
    }

    void theGuaranteeHoldsForAnyOptions() {
        QFETCH(QString, settings);
        std::vector<std::string> words{"epochs=8"};
        for (const QString& word : settings.split(' ')) {
            words.push_back(word.toStdString());
        }
        const Options changes = parseOptions(modelKind("tabnet").options, words);
        const TrainResult result = trainQuietly({plantedTable(800, 3), readableSettings(changes)});
        QVERIFY(unreadCellsDoNotMatter(explained(result.model, 200), Random(1)));
    }

    void eachRowReadsTheSwitchAndItsOwnColumn() {
        const ExplainData data = explained(model_, 200);
        const Matrix masks = MaskReader(data.subject).read(data.inputs, allRows(data.rows())).aggregate;
        for (int row = 0; row < data.rows(); ++row) {
            const int own = First + std::min(data.table.column(Plan).level(row), 2);
            for (int column = 0; column < masks.cols(); ++column) {
                QCOMPARE(masks(row, column) > 0, column == Plan || column == own);
            }
        }
    }

    void aHigherCostReadsFewerColumns() {
        const std::vector<ReadingPlan::TradeOff>& points = subjectOf(model_).readingPlan()->tradeOffs;
        QVERIFY(points.size() > 2);
        QVERIFY(std::ranges::is_sorted(points, std::less(), &ReadingPlan::TradeOff::readCost));
        QVERIFY(points.back().columnsRead < points.front().columnsRead);
    }

    void theSavedModelKeepsItsPlan() {
        const TrainedModel reopened = modelFromBytes(modelToBytes(model_), "file");
        QVERIFY(explained(reopened, 100).predictions == explained(model_, 100).predictions);
    }

    void theStoryEndsAtThePrediction() {
        const ExplainData data = explained(model_, 50);
        for (int row = 0; row < 10; ++row) {
            const RowStory story = tellStory(data.subject, data.inputs.row(row), 0);
            QCOMPARE(story.steps.front().columns, std::vector<int>{Plan});
            QCOMPARE(story.steps.back().reason, std::optional<int>(Plan));
            QVERIFY(std::abs(story.steps.back().output - data.predictions(row, 0)) < 1e-9);
        }
    }

    void theSegmentsAreThePlantedOnes() {
        RunContext context;
        const MaskSummary summary = summariseMasks(explained(model_, 600), context);
        QCOMPARE(summary.segments.size(), 3U);
        const Segment& largest = summary.segments.front();
        QCOMPARE(largest.description.text(), "plan is plus or premium");
        QVERIFY(std::ranges::is_permutation(largest.columns, std::vector<int>{Plan, Third}));
        QCOMPARE(largest.fit, 1.0);
        QVERIFY(summary.truth.guaranteed);
        QCOMPARE(summary.truth.columnsRead, 2.0);
    }

    void otherPresetsPromiseNothing() {
        const TrainSettings settings{.target = "price", .preset = "fast", .changes = {{"epochs", 2.0}}};
        RunContext context;
        const ExplainData data = explained(trainQuietly({plantedTable(300, 1), settings}).model, 100);
        QVERIFY(!summariseMasks(data, context).truth.guaranteed);
    }
};

QTEST_APPLESS_MAIN(ReadableTest)
#include "readable_test.moc"
