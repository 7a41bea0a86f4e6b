#include "engine/core/parallel.h"
#include "engine/core/run_context.h"
#include "engine/explain/contributions.h"
#include "engine/explain/dependence.h"
#include "engine/explain/mask_store.h"
#include "engine/explain/masks.h"
#include "engine/explain/permutation.h"
#include "engine/explain/similarity.h"
#include "engine/explain/trees.h"
#include "engine/explain/trust.h"
#include "engine/learners/synthetic_rows.h"
#include "engine/scoring/validation_summary.h"

#include <QTest>

#include <bit>

using namespace tabscope;

namespace {

using Row = std::span<const Cell>;

class Formula : public Predictor {
public:
    explicit Formula(std::function<float(Row)> formula) : formula_(std::move(formula)) {}

    Matrix outputs(const Inputs& inputs, RowSpan rows) const override {
        return Matrix::NullaryExpr(std::ssize(rows), 1,
                                   [&](Eigen::Index row) { return formula_(inputs.row(rows[row])); });
    }

private:
    std::function<float(Row)> formula_;
};

/// Predicts the first column. Each of its two steps looks at one column, with the weights that it is given.
class TwoSteps : public Formula {
public:
    TwoSteps(std::array<int, 2> columns, std::array<float, 2> weights)
        : Formula([](Row row) { return row[0].value; }), columns_(columns), weights_(weights) {}

    int attentionSteps() const override { return 2; }
    Attention attention(const Inputs& inputs, RowSpan rows) const override {
        Attention attention{.stepWeights = Matrix(std::ssize(rows), 2)};
        for (int step = 0; step < 2; ++step) {
            attention.masks.emplace_back(Matrix::Zero(std::ssize(rows), inputs.fields())).col(columns_[step]).setOnes();
            attention.stepWeights.col(step).setConstant(weights_[step]);
        }
        return attention;
    }

private:
    std::array<int, 2> columns_;
    std::array<float, 2> weights_;
};

Inputs normalRows(int rows, int fields, std::uint64_t seed) {
    Inputs inputs(rows, fields);
    Random random(seed);
    for (int row = 0; row < rows; ++row) {
        for (Cell& cell : inputs.row(row)) {
            cell.value = random.normal();
            cell.position = 1 / (1 + std::exp(-cell.value));
        }
    }
    return inputs;
}

Subject regressionOf(std::vector<const Predictor*> members, int columns, int backgroundRows = 64) {
    Subject subject{.schema = {.columns = columns},
                    .objective = objectiveFor(0),
                    .members = std::move(members),
                    .background = normalRows(backgroundRows, columns, 99)};
    for (int column = 0; column < columns; ++column) {
        subject.schema.fields.push_back({.column = column});
    }
    subject.combine = [](std::span<const Matrix> outputs) {
        Predictions mean = Predictions::Zero(outputs.front().rows(), 1);
        for (const Matrix& output : outputs) {
            mean += output.cast<double>() / static_cast<double>(outputs.size());
        }
        return mean;
    };
    return subject;
}

/// By the definition: over every coalition, with the absent columns taken from every background row.
Eigen::VectorXd exactShapley(const Subject& subject, Row row) {
    const int columns = subject.columns();
    std::vector<double> worth(1U << columns);
    for (unsigned coalition = 0; coalition < worth.size(); ++coalition) {
        Inputs mixed = subject.background;
        for (int other = 0; other < mixed.rows(); ++other) {
            for (int column = 0; column < columns; ++column) {
                mixed.row(other)[column] = (coalition >> column & 1U) != 0 ? row[column] : mixed.row(other)[column];
            }
        }
        worth[coalition] = subject.predict(mixed).mean();
    }
    Eigen::VectorXd values = Eigen::VectorXd::Zero(columns);
    for (unsigned coalition = 0; coalition + 1 < worth.size(); ++coalition) {
        const int size = std::popcount(coalition);
        const double weight = std::tgamma(size + 1) * std::tgamma(columns - size) / std::tgamma(columns + 1);
        for (int column = 0; column < columns; ++column) {
            values[column] += weight * (worth[coalition | 1U << column] - worth[coalition]);
        }
    }
    return values;
}

/// Interactions of every order among seven columns. The eighth is unused.
float tangled(Row x) {
    return std::tanh(x[0].value + x[1].value * x[2].value - 0.5F * x[3].value) +
           (x[4].value > 0 ? 0.5F * x[5].value : -0.3F * std::abs(x[6].value));
}

bool near(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b, double tolerance) {
    return (a - b).cwiseAbs().maxCoeff() <= tolerance;
}

Eigen::VectorXd numbers(std::initializer_list<double> values) {
    return Eigen::Map<const Eigen::VectorXd>(values.begin(), std::ssize(values));
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT
private slots:
    void theAggregateWeighsStepsAndAveragesMembers() {
        const TwoSteps first({0, 1}, {3, 1});
        const TwoSteps second({0, 2}, {50, 50});
        const Subject subject = regressionOf({&first, &second}, 4);
        const Inputs inputs = normalRows(1500, 4, 1);
        const Masks masks = MaskReader(subject).read(inputs, allRows(2));
        QVERIFY(near(masks.aggregate.row(1).transpose().cast<double>(), numbers({0.625, 0.125, 0.25, 0}), 1e-7));

        const Importance importance = measureImportance(subject, inputs, allRows(1500), context_);
        QVERIFY(near(importance.mean(), numbers({0.625, 0.125, 0.25, 0}), 1e-7));
        QVERIFY(near(importance.lowest(), numbers({0.5, 0, 0, 0}), 1e-7));
        QVERIFY(near(importance.highest(), numbers({0.75, 0.25, 0.5, 0}), 1e-7));

        const MaskStore store(subject, inputs, {3, 700, 1499}, context_);
        QCOMPARE(store.entriesOf(Rows{1499, 3}), (Rows{2, 0}));
        QVERIFY(near(store.importance(allRows(3)).members, importance.members, 1e-3));
        const Eigen::MatrixXd byStep =
            StepStore(subject, 0, inputs, store.rows(), context_).importanceByStep(allRows(3));
        QVERIFY(near(byStep.colwise().sum().transpose(), numbers({0.75, 0.25}), 1e-7));
    }

    void silentStepsShareEqually() {
        const TwoSteps silent({0, 1}, {0, 0});
        const Subject subject = regressionOf({&silent}, 3);
        const Masks masks = MaskReader(subject).read(subject.background, allRows(1));
        QVERIFY(near(masks.aggregate.transpose().cast<double>(), numbers({0.5, 0.5, 0}), 0));
    }

    void columnEffectsAreTheMeanChangeOverTypicalValues() {
        const Formula formula([](Row x) { return x[0].value + 2 * x[1].value; });
        Subject subject = regressionOf({&formula}, 3, 8);
        for (int row = 0; row < 8; ++row) {
            subject.background.row(row)[0] = {static_cast<float>(row) / 8, static_cast<float>(row)};
            subject.background.row(row)[1] = row < 6 ? Cell{0, 0} : Cell{1, 1};
        }
        const Masks masks = MaskReader(subject).read(subject.background, Rows{0});
        QVERIFY(near(masks.members[0].weighted.transpose().cast<double>(), numbers({3.5, 0.5, 0}), 1e-6));
        QVERIFY(near(masks.aggregate.transpose().cast<double>(), numbers({0.875, 0.125, 0}), 1e-6));
    }

    void aColumnOfSeveralFieldsMovesAsOne() {
        const Formula formula([](Row x) { return x[0].value - x[1].value + x[2].value; });
        Subject subject = regressionOf({&formula}, 3);
        subject.schema = {.columns = 2, .fields = {{.column = 0}, {.column = 0}, {.column = 1}}};
        for (int row = 0; row < subject.background.rows(); ++row) {
            subject.background.row(row)[1] = subject.background.row(row)[0];
        }
        QCOMPARE(MaskReader(subject).read(subject.background, Rows{5}).aggregate(0, 0), 0.0F);
        QCOMPARE(ShapleySampler(subject).explain(subject.background, 5, 0).values[0], 0.0);
    }

    void contributionsAreExactForPairwiseInteractions() {
        const Formula formula(
            [](Row x) { return x[0].value * x[1].value + std::sin(x[2].value) - x[3].value * x[7].value; });
        const Subject subject = regressionOf({&formula}, 8);
        const Inputs inputs = normalRows(1, 8, 2);
        QVERIFY(near(ShapleySampler(subject).explain(inputs, 0, 0).values, exactShapley(subject, inputs.row(0)), 1e-6));
    }

    void membersShareThePathsOfAnEnsemble() {
        const Formula first(tangled);
        const Formula second([](Row x) { return tangled(x) + 0.3F * x[0].value * x[4].value; });
        const Subject subject = regressionOf({&first, &second}, 8, 256);
        const Inputs inputs = normalRows(4, 8, 3);
        const ShapleySampler sampler(subject, 4096);
        const std::vector<RowContributions> together = sampler.explain(inputs, allRows(4), std::vector(4, 0));
        for (int row = 0; row < inputs.rows(); ++row) {
            QVERIFY(near(together[row].values, exactShapley(subject, inputs.row(row)), 0.03));
            QVERIFY(together[row].values == sampler.explain(inputs, row, 0).values);
            QVERIFY(std::abs(together[row].base + together[row].values.sum() - together[row].output) < 1e-12);
            QCOMPARE(together[row].values[7], 0.0);
        }
    }

    void contributionsApproachExactShapleyValues() {
        const Formula formula(tangled);
        const Subject subject = regressionOf({&formula}, 8, 256);
        const Inputs inputs = normalRows(8, 8, 3);
        const ShapleySampler usual(subject);
        const ShapleySampler thorough(subject, 4096);
        double size = 0;
        double error = 0;
        for (int row = 0; row < inputs.rows(); ++row) {
            const Eigen::VectorXd exact = exactShapley(subject, inputs.row(row));
            size += exact.squaredNorm();
            error += (usual.explain(inputs, row, 0).values - exact).squaredNorm();
            QVERIFY(near(thorough.explain(inputs, row, 0).values, exact, 0.02));
        }
        qInfo("Relative error of %d paths: %.3f", usual.paths(), std::sqrt(error / size));
        QVERIFY(std::sqrt(error / size) < 0.1);
    }

    void syntheticRowsServeAsWellAsRealOnes() {
        const Formula formula(tangled);
        Subject subject = regressionOf({&formula}, 8, 2000);
        // The two columns that multiply each other are correlated, which independent draws would miss.
        for (int row = 0; row < subject.background.rows(); ++row) {
            const std::span<Cell> cells = subject.background.row(row);
            const float value = 0.8F * cells[1].value + 0.6F * cells[2].value;
            cells[2] = {1 / (1 + std::exp(-value)), value};
        }
        const Inputs training = subject.background;
        const Inputs inputs = normalRows(6, 8, 3);
        std::vector<Eigen::VectorXd> exact(inputs.rows());
        for (int row = 0; row < inputs.rows(); ++row) {
            exact[row] = exactShapley(subject, inputs.row(row));
        }
        const auto squaredErrorWith = [&](const Inputs& background) {
            subject.background = background;
            const ShapleySampler sampler(subject);
            double sum = 0;
            for (int row = 0; row < inputs.rows(); ++row) {
                sum += (sampler.explain(inputs, row, 0).values - exact[row]).squaredNorm();
            }
            return sum;
        };
        double real = 0;
        double synthetic = 0;
        for (int draw = 0; draw < 7; ++draw) {
            RowVariants sample(8);
            for (int row = 0; row < 256; ++row) {
                sample.add(training.row(256 * draw + row));
            }
            real += squaredErrorWith(sample.inputs());
            synthetic += squaredErrorWith(synthesiseRows(training, subject.schema, Random(draw)));
        }
        qInfo("Error with synthetic rows over that with real ones: %.2f", std::sqrt(synthetic / real));
        QVERIFY(std::sqrt(synthetic / real) < 1.1);
    }

    void contributionsAddUpAndLeaveUnusedColumnsAtZero() {
        const Formula formula(tangled);
        const Subject subject = regressionOf({&formula}, 8);
        const ShapleySampler sampler(subject);
        // Background rows too, as some paths then start where they end.
        for (const Inputs& inputs : {normalRows(20, 8, 4), subject.background}) {
            for (int row = 0; row < 20; ++row) {
                const RowContributions result = sampler.explain(inputs, row, 0);
                QCOMPARE(result.output, static_cast<double>(tangled(inputs.row(row))));
                QVERIFY(std::abs(result.base + result.values.sum() - result.output) < 1e-12);
                QCOMPARE(result.values[7], 0.0);
            }
        }
    }

    void dependenceTracesOneColumn() {
        const Formula formula([](Row x) { return 3 * x[0].value + x[1].value; });
        const Subject subject = regressionOf({&formula}, 2);
        const Inputs inputs = normalRows(10, 2, 5);
        const Dependence dependence = partialDependence(subject, inputs, Rows{0, 1}, 0, Rows{7, 8, 9}, 0, context_);
        const auto at = [&](int row, int column) { return inputs.row(row)[column].value; };
        QVERIFY(std::abs(dependence.curves(2, 1) - (3 * at(9, 0) + at(1, 1))) < 1e-6);
        QVERIFY(std::abs(dependence.mean[0] - (3 * at(7, 0) + (at(0, 1) + at(1, 1)) / 2)) < 1e-6);
    }

    void shufflingCostsTwiceAColumnsVariance() {
        const Formula formula([](Row x) { return 2 * x[0].value + x[1].value; });
        const Subject subject = regressionOf({&formula}, 3);
        const Inputs inputs = normalRows(4000, 3, 6);
        const Eigen::VectorXd truth = subject.predict(inputs);
        const std::vector<double> actual(truth.begin(), truth.end());
        const Eigen::VectorXd growth = permutationImportance(subject, inputs, allRows(4000), actual, context_);
        QVERIFY(near(growth, numbers({8, 2, 0}), 0.5));
        QCOMPARE(growth[2], 0.0);
    }

    void shufflingFindsTheColumnsThatMatterInAWideTable() {
        const Formula formula([](Row x) { return 2 * x[700].value + x[701].value + x[1999].value; });
        const Subject subject = regressionOf({&formula}, 2000);
        const Inputs inputs = normalRows(300, 2000, 6);
        const Eigen::VectorXd truth = subject.predict(inputs);
        const std::vector<double> actual(truth.begin(), truth.end());
        const Eigen::VectorXd growth = permutationImportance(subject, inputs, allRows(300), actual, context_);
        QVERIFY(near(growth(Rows{700, 701, 1999}), numbers({8, 2, 2}), 1));
        QCOMPARE((growth.array() != 0).count(), 3);
    }

    void similarRowsFormBands() {
        constexpr int groups = 3;
        RowMatrix masks = RowMatrix::Zero(600, 9);
        Random random(7);
        for (int row = 0; row < masks.rows(); ++row) {
            for (int column = 0; column < 3; ++column) {
                masks(row, row % groups * 3 + column) = random.uniform(0.1F, 0.5F);
            }
        }
        const Rows order = orderBySimilarity(masks, allRows(600), context_);
        QVERIFY(std::ranges::is_permutation(order, allRows(600)));
        int changes = 0;
        for (std::size_t place = 1; place < order.size(); ++place) {
            changes += static_cast<int>(order[place] % groups != order[place - 1] % groups);
        }
        QCOMPARE(changes, groups - 1);
        QCOMPARE(orderBySimilarity(RowMatrix::Ones(20, 2), allRows(20), context_), allRows(20));
    }

    void bandsAverageAnyRunOfRows() {
        const auto values = std::make_shared<RowMatrix>(RowMatrix::Random(200, 5).cwiseAbs());
        values->col(3).setZero();
        Random random(8);
        Rows order = allRows(200);
        random.shuffle(order);
        order.resize(150);
        const RowBands bands(values, order);
        for (int trial = 0; trial < 200; ++trial) {
            const int first = random.below(150);
            const int count = 1 + random.below(150 - first);
            Eigen::RowVectorXf mean;
            bands.average(first, first + count, mean);
            const Rows run(order.begin() + first, order.begin() + first + count);
            QVERIFY(mean.isApprox((*values)(run, Eigen::all).colwise().mean(), 1e-5F));
            QCOMPARE(mean[3], 0.0F);
        }
    }

    void aLevelHasASoleColumnOnlyFromNinetyPercent() {
        TreeLayer layer{.trees = 2, .depth = 2, .choices = Matrix(4, 3), .leaves = Matrix(8, 1)};
        layer.choices << 0.05F, 0.95F, 0, 0.6F, 0.4F, 0, 0, 0, 1, 1, 0, 0;
        layer.leaves << 9, 9, 9, 9.1F, -1, 1, -1, 1;
        const std::vector<TreeLevel> levels = describeTree(layer, 0);
        QCOMPARE(levels[0].soleColumn, std::optional(1));
        QCOMPARE(levels[1].inputs.size(), 2U);
        QVERIFY(!levels[1].soleColumn);
        QVERIFY(!describeTree(layer, 1)[0].soleColumn); // Earlier layers are no column.
        QCOMPARE(treesByStrength(layer), (std::vector{1, 0}));
        QCOMPARE(choicesByLevel(layer)(1, 0), 0.8F);
    }

    void hidingExposesMasksThatLie() {
        const Inputs inputs = normalRows(300, 8, 9);
        const auto outcome = [&](const TwoSteps& member) {
            return checkHiding(hideColumns(regressionOf({&member}, 8), inputs, allRows(300), context_)).outcome;
        };
        QCOMPARE(outcome(TwoSteps({0, 1}, {2, 1})), CheckOutcome::Passed);
        QCOMPARE(outcome(TwoSteps({5, 6}, {2, 1})), CheckOutcome::Failed);
    }

    void agreementChecksPassAndFail() {
        Importance importance{.members = Eigen::MatrixXd(4, 2)};
        importance.members << 0.6, 0.5, 0.3, 0.4, 0.1, 0, 0, 0.1;
        QCOMPARE(checkMembers(importance).outcome, CheckOutcome::Passed);
        QCOMPARE(checkPermutation(importance, numbers({4, 1, 0, -0.01})).outcome, CheckOutcome::Passed);
        QCOMPARE(checkPermutation(importance, numbers({0, 0, 1, 4})).outcome, CheckOutcome::Failed);
        QCOMPARE(checkPermutation(importance, {}).outcome, CheckOutcome::NotChecked);
        importance.members.col(1).reverseInPlace();
        QCOMPARE(checkMembers(importance).outcome, CheckOutcome::Failed);
        QCOMPARE(checkMembers({.members = importance.members.col(0)}).outcome, CheckOutcome::NotChecked);
    }

    void aGainWithinTheNoiseDoesNotBeatTheBaseline() {
        const Eigen::VectorXd constant = Eigen::VectorXd::Ones(100);
        const Eigen::VectorXd noise = Eigen::VectorXd::LinSpaced(100, -0.9, 0.9);
        const auto against = [](const Eigen::VectorXd& model, const Eigen::VectorXd& rival) {
            return judge(compareLosses(model, rival), {}, *objectiveFor(0));
        };
        const auto outcomeOf = [](const std::vector<Verdict>& all) { return checkBaseline(all).outcome; };
        QCOMPARE(outcomeOf({against(0.95 * constant + noise, constant)}), CheckOutcome::Failed);
        QCOMPARE(outcomeOf({against(0.5 * (constant + noise), constant)}), CheckOutcome::Passed);
        QCOMPARE(outcomeOf({against(0.5 * constant, constant), against(0.5 * constant, 0.2 * constant)}),
                 CheckOutcome::Doubtful);
    }

    void resultsDoNotDependOnTheThreadCount() {
        const Formula formula(tangled);
        const Subject subject = regressionOf({&formula}, 8);
        const Inputs inputs = normalRows(700, 8, 10);
        setThreadCount(1);
        const Importance alone = measureImportance(subject, inputs, allRows(700), context_);
        setThreadCount(0);
        QVERIFY(measureImportance(subject, inputs, allRows(700), context_).members == alone.members);
    }

private:
    RunContext context_;
};

QTEST_APPLESS_MAIN(ExplainTest)
#include "explain_test.moc"
