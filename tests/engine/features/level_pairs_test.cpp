#include "engine/core/random.h"
#include "engine/features/level_pairs.h"
#include "engine/learners/synthetic_rows.h"
#include "engine/store/model_file.h"
#include "engine/table/values/numbers.h"
#include "engine/workflows/explain/explain.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <bit>
#include <set>

using namespace tabscope;
using namespace tabscope::test;

namespace {

enum class Effect { None, Apart, Together };

/// Sales of 60 products through 4 channels, beside a region that plays no part.
struct Sales {
    Sales(Effect effect, std::uint64_t seed, int rows = 4000) {
        Random random(seed);
        std::vector<std::vector<std::string>> cells;
        for (int row = 0; row < rows; ++row) {
            const int product = random.below(60);
            const int channel = random.below(4);
            const int apart = product % 5 + channel;
            const int together = 2 * (std::popcount(static_cast<unsigned>(product & channel)) % 2);
            const int signal = effect == Effect::Apart ? apart : effect == Effect::Together ? together : 0;
            amounts.push_back(signal + 0.5 * random.normal());
            cells.push_back({"p" + std::to_string(product), channel == 0 ? "" : "c" + std::to_string(channel),
                             "r" + std::to_string(random.below(5)), formatNumber(amounts.back())});
        }
        table = Table::fromRows({"product", "channel", "region", "amount"}, cells);
    }

    std::shared_ptr<const TargetSignals> signalsOf(std::span<const double> targets) const {
        return TargetSignals::of(targets, 0, {.strata = std::vector<int>(table.rows())}, Random(1));
    }

    Preprocessor fitted(bool combinesColumns = true) const {
        return Preprocessor::fit(
            table, allRows(3), allRows(table.rows()), Scaling::Robust,
            {.scoresLevels = true, .combinesColumns = combinesColumns, .target = signalsOf(amounts)});
    }

    Table table;
    std::vector<double> amounts;
};

using Partners = std::vector<std::vector<std::string>>;

Partners partnersIn(const Preprocessor& preprocessor) {
    Partners partners(preprocessor.steps().size());
    std::ranges::transform(preprocessor.steps(), partners.begin(), &FeatureStep::partners);
    return partners;
}

std::vector<float> valuesIn(std::span<const Cell> row) {
    std::vector<float> values(row.size());
    std::ranges::transform(row, values.begin(), &Cell::value);
    return values;
}

Table rowOf(const std::vector<std::string>& cells) {
    return Table::fromRows({"product", "channel", "region"}, {cells});
}

TrainedModel trainedOnPairs() {
    TrainSettings settings = toySettings("amount", "node");
    settings.roles = {};
    return trainQuietly({Sales(Effect::Together, 1).table, settings}).model;
}

} // namespace

class LevelPairsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyColumnsThatMatterTogetherArePaired() {
        for (const std::uint64_t seed : {1, 2, 3}) {
            QCOMPARE(partnersIn(Sales(Effect::Together, seed).fitted()), (Partners{{"channel"}, {"product"}, {}}));
            QCOMPARE(partnersIn(Sales(Effect::Apart, seed).fitted()), Partners(3));
            QCOMPARE(partnersIn(Sales(Effect::None, seed).fitted()), Partners(3));
        }
    }

    void aReadableModelHasNoPairs() { QCOMPARE(partnersIn(Sales(Effect::Together, 1).fitted(false)), Partners(3)); }

    void aPairThatFewRowsShareIsNotKept() {
        std::vector<int> levels(2 * fewestRowsSharing - 1, 7);
        std::vector<int> otherLevels(levels.size(), 1);
        std::fill_n(otherLevels.begin(), fewestRowsSharing, 2);
        const PairNumbers numbers = PairNumbers::of(levels, otherLevels);
        QCOMPARE(numbers.count(), 2);
        QCOMPARE(numbers.find(7, 2), 1);
        QCOMPARE(numbers.find(7, 1), 0);
        QCOMPARE(numbers.find(2, 7), 0);
    }

    void noTrainingRowIsEncodedByItsOwnTarget() {
        const Sales sales(Effect::Together, 1);
        const auto firstRowWith = [&](float ownSignal) {
            const auto target = std::make_shared<TargetSignals>(*sales.signalsOf(sales.amounts));
            target->values(0, 0) = ownSignal;
            const auto [preprocessor, training] =
                Preprocessor::fitTransform(sales.table, allRows(3), allRows(sales.table.rows()), Scaling::Robust,
                                           {.scoresLevels = true, .combinesColumns = true, .target = target});
            const int pairMean = preprocessor.fields(0).count - 1;
            return std::pair{training.row(0)[pairMean].value,
                             preprocessor.transform(sales.table).row(0)[pairMean].value};
        };
        const auto [trainedLow, scoredLow] = firstRowWith(-0.5);
        const auto [trainedHigh, scoredHigh] = firstRowWith(0.5);
        QVERIFY(scoredHigh - scoredLow > 0.1);
        QVERIFY(std::abs(trainedHigh - trainedLow) < 0.01);
    }

    void editingEitherCellMovesThePairAsANewTableWould() {
        const Preprocessor preprocessor = Sales(Effect::Together, 1).fitted();
        const std::vector<std::string> cells{"p1", "c1", "r1"};
        for (const auto& [column, text] : {std::pair{0, "p2"}, {0, "unseen"}, {1, "c2"}, {1, ""}}) {
            Inputs edited = preprocessor.transform(rowOf(cells));
            preprocessor.encodeText(column, text, edited.row(0));
            std::vector<std::string> changed = cells;
            changed[column] = text;
            QCOMPARE(valuesIn(edited.row(0)), valuesIn(preprocessor.transform(rowOf(changed)).row(0)));
        }
    }

    void explanationsScoreThePairThatAnAlteredRowHas() {
        const TrainedModel model = trainedOnPairs();
        const Preprocessor& preprocessor = model.preprocessor();
        const Subject subject = subjectOf(model);
        Inputs altered = preprocessor.transform(rowOf({"p1", "c1", "r1"}));
        const Inputs donor = preprocessor.transform(rowOf({"p3", "c2", "r2"}));
        fieldsByColumn(subject.schema)[1].copy(donor.row(0), altered.row(0));
        QCOMPARE(subject.predict(altered)(0, 0),
                 model.predict(preprocessor.transform(rowOf({"p1", "c2", "r1"})))(0, 0));
        QVERIFY(subject.predict(subject.background) == model.predict(subject.background));
    }

    void noSyntheticRowHasTheLevelsOfARealOne() {
        const Sales sales(Effect::Together, 1, 600);
        const Preprocessor preprocessor = sales.fitted();
        const Inputs real = preprocessor.transform(sales.table);
        const auto levelsIn = [&](std::span<const Cell> row) {
            const auto levelOf = [&](int column) { return row[preprocessor.fields(column).first].position; };
            return std::array{levelOf(0), levelOf(1), levelOf(2)};
        };
        std::set<std::array<float, 3>> records;
        for (int row = 0; row < real.rows(); ++row) {
            records.insert(levelsIn(real.row(row)));
        }
        const Inputs synthetic = synthesiseRows(real, preprocessor.schema(), Random(1));
        for (int row = 0; row < synthetic.rows(); ++row) {
            QVERIFY(!records.contains(levelsIn(synthetic.row(row))));
        }
    }

    void aSavedModelPredictsFromThePairs() {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("model").toStdString();
        const TrainedModel trained = trainedOnPairs();
        saveModel(trained, path);
        const TrainedModel loaded = loadModel(path);

        const Sales fresh(Effect::Together, 2, 500);
        const Predictions predicted = loaded.predict(loaded.preprocessor().transform(fresh.table));
        QVERIFY(predicted == trained.predict(trained.preprocessor().transform(fresh.table)));
        const Eigen::Map<const Eigen::VectorXd> actual(fresh.amounts.data(), predicted.rows());
        // The noise alone gives 0.25, and the two columns apart about 1.
        QCOMPARE_LT((predicted.col(0) - actual).array().square().mean(), 0.4);
    }
};

QTEST_APPLESS_MAIN(LevelPairsTest)
#include "level_pairs_test.moc"
