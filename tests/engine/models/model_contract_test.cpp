#include "engine/core/parallel.h"
#include "engine/kernels/simplex.h"
#include "engine/models/model.h"
#include "engine/models/predictor.h"
#include "engine/models/reading_plan.h"
#include "engine/models/registry.h"
#include "engine/nn/matrix_view.h"
#include "tests/support/numerics.h"

#include <QTest>

using namespace tabscope;

namespace {

/// A small model with random weights. `settings` is a model's key, then KEY=VALUE words.
struct Subject {
    Subject(const QString& settings, int classes, int rowCount, int numbers = 4)
        : data(rowCount, numbers, classes), rows(allRows(rowCount)) {
        const QStringList words = settings.split(' ');
        const ModelKind& kind = modelKind(words.front().toStdString());
        std::vector<std::string> changes = {"knots=5"};
        for (const QString& word : words.mid(1)) {
            changes.push_back(word.toStdString());
        }
        const Options options =
            kind.candidates("fast", {rowCount, data.schema.columns}, parseOptions(kind.options, changes)).front();
        model = classes < 0 ? kind.buildPretrainer(options, data.schema)
                            : kind.build(options, data.schema, data.targets.objective->outputs());
        weights = model->initialWeights(batch());
        if (model->planDepth() > 1) {
            model->follow({{{{0}, {.field = 0, .threshold = 0.4F}}, {{1}}, {{2, 3}}}}, weights);
        }
        Random random(5);
        for (float& parameter : weights.parameters) {
            parameter += 0.1F * random.normal();
        }
        for (const int row : rows) {
            data.targets.weights.push_back(row % 2 == 0 ? 0.5F : 1.5F);
        }
        workspace = model->workspace(rowCount);
    }

    Batch batch() const { return {data.inputs, data.targets, rows, Random(3), 0.2F}; }

    float loss(Weights at, std::vector<float>& gradient) const {
        gradient.assign(at.parameters.size(), std::numeric_limits<float>::quiet_NaN());
        const Loss parts = workspace->gradient(batch(), at, gradient);
        return parts.task + parts.penalty;
    }

    /// The loss's slope along `direction` within one tensor, by a central difference.
    float difference(const Tensor& tensor, const Vector& direction, float distance) const {
        std::vector<float> unused;
        Weights ahead = weights;
        Weights behind = weights;
        Eigen::Map<Vector>(&ahead.parameters[tensor.offset], tensor.size) += distance * direction;
        Eigen::Map<Vector>(&behind.parameters[tensor.offset], tensor.size) -= distance * direction;
        return (loss(ahead, unused) - loss(behind, unused)) / (2 * distance);
    }

    /// Over a short distance the loss moves by only a few units in its last place, so one difference is too coarse.
    float slope(const Tensor& tensor, const Vector& direction, float distance) const {
        constexpr int samples = 16;
        float sum = 0;
        for (int sample = 0; sample < samples; ++sample) {
            sum += difference(tensor, direction, distance * (1 + 0.03F * static_cast<float>(sample)));
        }
        return sum / samples;
    }

    test::ToyData data;
    Rows rows;
    std::unique_ptr<Model> model;
    Weights weights;
    std::unique_ptr<Workspace> workspace;
};

void addModels(bool withPretraining) {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<int>("classes");
    const auto add = [](const QString& settings, int classes) {
        QTest::addRow("%s, %d classes", qPrintable(settings), classes) << settings << classes;
    };
    for (const ModelKind& kind : modelKinds()) {
        for (const int classes : {0, 2, 3}) {
            add(QString::fromStdString(kind.key), classes);
        }
    }
    const QString tabnet = "tabnet n_d=5 n_a=3 virtual_batch_size=13 lambda_sparse=0.1 ";
    add(tabnet + "input_norm=true attention_scale=1 encoding_width=3 dropout=0.2", 2);
    // The entropy of a sparsemax mask has an infinite slope where a column drops out, which differences cannot follow.
    add(tabnet + "mask_type=sparsemax attention_scale=0.5 lambda_sparse=0 virtual_batch_size=64", 2);
    add(tabnet + "n_shared=0 n_independent=2 knots=0 encoding_width=4", 0);
    add(tabnet + "n_shared=1 n_independent=0 n_steps=1 encoding_width=1", 3);
    add(tabnet + "read_cost=0.1", 2);
    add(tabnet + "read_cost=0.1 input_norm=true column_dropout=0.2", 0);
    add(tabnet + "column_dropout=0.3", 3);
    if (withPretraining) {
        add(tabnet + "input_norm=true", -1);
        add(tabnet + "input_norm=false", -1);
    }
    const QString node = "node trees=19 temperature_scale=0.5 response_deviation=0.5 output_scale=4 ";
    add(node + "layers=3 tree_dim=2 depth=3 max_inputs=50 input_dropout=0.1", 2);
    add(node + "layers=3 depth=4 logit_range=30", 3);
    add(node + "choice=entmax alpha=1.25 depth=1 encoding_width=2", 0);
    add(node + "choice=gumbel depth=2", 2);
    add(node + "choice=sparsemax depth=7 knots=0", 3);
}

} // namespace

/// What every model in the registry must do.
class ModelContractTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { setThreadCount(0); }

    void everyTensorMatchesFiniteDifferences_data() { addModels(true); }
    void everyTensorMatchesFiniteDifferences() {
        QFETCH(QString, settings);
        QFETCH(int, classes);
        const Subject subject(settings, classes, 37);
        std::vector<float> gradient;
        const float loss = subject.loss(subject.weights, gradient);
        Random random(9);
        for (const Tensor& tensor : subject.model->layout().tensors()) {
            if (tensor.role == TensorRole::Statistic) {
                continue;
            }
            // Half along the gradient, which gives a clear signal, and half at random, which finds missing terms.
            const Eigen::Map<Vector> own(&gradient[tensor.offset], tensor.size);
            const Vector direction = own.normalized() + 0.5F * test::normalMatrix(tensor.size, 1, random).normalized();
            const float expected = own.dot(direction);
            const float tolerance = 0.01F * std::abs(expected) + 3e-5F * loss;
            // Long steps cross kinks and short ones drown in rounding, so the best of several counts.
            float error = std::numeric_limits<float>::infinity();
            for (const float distance : {1e-3F, 3e-4F, 1e-4F, 3e-3F, 1e-2F, 3e-2F}) {
                error = std::min(error, std::abs(subject.slope(tensor, direction, distance) - expected));
                if (error <= tolerance) {
                    break;
                }
            }
            QVERIFY2(error <= tolerance,
                     qPrintable(QString("%1: %2 is off by %3").arg(tensor.name.c_str()).arg(expected).arg(error)));
        }
    }

    void threadsDoNotChangeTheGradient_data() { addModels(true); }
    void threadsDoNotChangeTheGradient() {
        QFETCH(QString, settings);
        QFETCH(int, classes);
        std::array<std::vector<float>, 2> gradients;
        for (const int threads : {1, 2}) {
            setThreadCount(threads);
            const Subject subject(settings, classes, 300);
            subject.loss(subject.weights, gradients[threads - 1]);
        }
        QVERIFY(gradients[0] == gradients[1]);
    }

    void measuredStatisticsAreTheMeanOfTheBatches() {
        // With a momentum of 1, a training step leaves its own batch's statistics.
        const Subject subject("tabnet momentum=1 dropout=0 input_norm=true", 2, 120);
        const auto workspace = subject.model->workspace(40);
        const auto statisticsOf = [](const Weights& weights) {
            return Eigen::Map<const Vector>(weights.statistics.data(), std::ssize(weights.statistics));
        };
        Weights weights = subject.weights;
        std::vector<float> unused(weights.parameters.size());
        Vector mean = Vector::Zero(std::ssize(weights.statistics));
        for (const int first : {0, 40, 80}) {
            workspace->gradient(subject.batch().part(first, 40), weights, unused);
            mean += statisticsOf(weights) / 3;
        }
        workspace->measureStatistics(subject.batch(), weights);
        COMPARE_NEAR(statisticsOf(weights), mean, 1e-4F);
        QVERIFY(weights.parameters == subject.weights.parameters);
    }

    void aRowScoresTheSameAlone_data() { addModels(true); }
    void aRowScoresTheSameAlone() {
        QFETCH(QString, settings);
        QFETCH(int, classes);
        const Subject subject(settings, classes, 150);
        const auto predictor = subject.model->predictor(subject.weights);
        const Matrix together = predictor->outputs(subject.data.inputs, subject.rows);
        for (const int row : {0, 17, 149}) {
            COMPARE_NEAR(predictor->outputs(subject.data.inputs, Rows{row}), together.row(row), 0);
        }
        QCOMPARE(predictor->outputs(subject.data.inputs, {}).rows(), 0);
    }

    void masksAndChoicesSumToOne_data() { addModels(false); }
    void masksAndChoicesSumToOne() {
        QFETCH(QString, settings);
        QFETCH(int, classes);
        const Subject subject(settings, classes, 70);
        const auto predictor = subject.model->predictor(subject.weights);
        std::vector<Matrix> shares = predictor->attention(subject.data.inputs, subject.rows).masks;
        for (const TreeLayer& layer : predictor->treeLayers()) {
            shares.push_back(layer.choices);
        }
        QVERIFY(!shares.empty());
        for (const Matrix& share : shares) {
            QVERIFY(share.minCoeff() >= 0);
            COMPARE_NEAR(share.rowwise().sum(), Matrix::Ones(share.rows(), 1), 1e-5F);
        }
    }

    void aLateLayerStartsWithFewInputsForEachLevel() {
        const auto inputsPerLevel = [](const QString& changes) {
            const Subject subject("node layers=4 trees=128 depth=2" + changes, 0, 64);
            const Tensor& logits = *subject.model->layout().find("layer.3.selection_logits");
            const int inputs = logits.shape.front();
            const int levels = logits.size / inputs;
            Buffer choices(inputs, levels);
            asWritableMatrix(choices.all()) =
                Eigen::Map<const Matrix>(&subject.weights.parameters[logits.offset], levels, inputs);
            kernels::simplex(kernels::entmaxAlpha, choices.all());
            return (asMatrix(choices.all()).array() > 0).count() / levels;
        };
        QVERIFY(inputsPerLevel("") < 20);
        QVERIFY(inputsPerLevel(" logit_spacing=0") > 50);
    }

    void shownTreesAddUpToTheOutput() {
        const Subject subject("node trees=19 layers=2 depth=3 output_bias=false", 3, 20);
        const auto predictor = subject.model->predictor(subject.weights);
        const std::vector<TreeLayer> layers = predictor->treeLayers();
        Matrix sum = Matrix::Zero(20, 3);
        for (int tree = 0; tree < 2 * 19; ++tree) {
            const Matrix open = predictor->gates(subject.data.inputs, subject.rows, tree / 19, tree % 19);
            for (unsigned leaf = 0; leaf < 8; ++leaf) {
                Eigen::ArrayXf weight = Eigen::ArrayXf::Ones(20);
                for (unsigned level = 0; level < 3; ++level) {
                    weight *= (open.col(level).array() - static_cast<float>(leaf >> level & 1U)).abs();
                }
                sum += weight.matrix() * layers[tree / 19].leaves.row(tree % 19 * 8 + leaf);
            }
        }
        COMPARE_NEAR(sum, predictor->outputs(subject.data.inputs, subject.rows), 1e-4F);
    }

    void swappedColumnsGiveTheOutputsOfTheAlteredRows_data() { addModels(false); }
    void swappedColumnsGiveTheOutputsOfTheAlteredRows() {
        QFETCH(QString, settings);
        QFETCH(int, classes);
        const Subject subject(settings, classes, 70);
        const Inputs& inputs = subject.data.inputs;
        const auto predictor = subject.model->predictor(subject.weights);
        const Matrix intact = predictor->outputs(inputs, subject.rows);
        const std::vector<ColumnFields> fields = fieldsByColumn(subject.data.schema);
        const std::vector<ColumnSwap> swaps{{2, fields[2], 9}, {0, fields[0], 4}, {3, fields[3], 9}};
        for (const bool cumulative : {false, true}) {
            const Matrix after = predictor->outputsAfter({inputs, swaps, cumulative}, inputs, subject.rows, intact);
            Inputs altered = inputs;
            for (int swap = 0; swap < std::ssize(swaps); ++swap) {
                altered = cumulative ? altered : inputs;
                for (const int row : subject.rows) {
                    swaps[swap].fields.copy(inputs.row(swaps[swap].donor), altered.row(row));
                }
                COMPARE_NEAR(after.middleRows(swap * 70, 70), predictor->outputs(altered, subject.rows), 1e-4F);
            }
            // Row 9 is its own donor.
            COMPARE_NEAR(after.row(9), intact.row(9), 0);
        }
    }

    void presetsAreValidForAnyTable() {
        for (const ModelKind& kind : modelKinds()) {
            for (const char* preset : {"fast", "balanced", "best", "paper"}) {
                for (const TableShape shape : {TableShape{4, 1, 2}, {1000, 5000, 0}, {50'000'000, 20, 1000}}) {
                    const std::vector<Options> candidates = kind.candidates(preset, shape, {});
                    for (const Options& options : candidates) {
                        QVERIFY_THROWS_NO_EXCEPTION(checkOptions(kind.options, options));
                        for (const char* key : {"members", "validation_share", "scaling"}) {
                            QCOMPARE(options.at(key), candidates.front().at(key));
                        }
                    }
                }
            }
        }
    }

    void aLongPathOfSmallStepsIsFollowedClosely_data() { addModels(false); }
    void aLongPathOfSmallStepsIsFollowedClosely() {
        QFETCH(QString, settings);
        QFETCH(int, classes);
        constexpr int columns = 400;
        constexpr int unchanged = 7;
        const Subject subject(settings, classes, 70, columns - 1);
        const Inputs& inputs = subject.data.inputs;
        const std::vector<ColumnFields> fields = fieldsByColumn(subject.data.schema);
        Inputs donors = inputs;
        Random random(2);
        std::vector<ColumnSwap> path;
        for (const int column : allRows(columns)) {
            donors.row(0)[fields[column].first].value += column == unchanged ? 0 : 0.02F * random.normal();
            path.push_back({column, fields[column], 0});
        }
        const auto predictor = subject.model->predictor(subject.weights);
        const Rows row{0};
        const Matrix intact = predictor->outputs(inputs, row);
        const Matrix estimated = predictor->outputsAfter({donors, path, true}, inputs, row, intact);
        const Matrix exact = predictor->Predictor::outputsAfter({donors, path, true}, inputs, row, intact);
        const auto steps = [](const Matrix& along) -> Matrix {
            return along.bottomRows(columns - 1) - along.topRows(columns - 1);
        };
        COMPARE_NEAR(steps(estimated), steps(exact), 0.05F);
        COMPARE_NEAR(estimated.bottomRows(1), exact.bottomRows(1), 1e-4F);
        COMPARE_NEAR(estimated.row(unchanged), estimated.row(unchanged - 1), 0);
    }

    void onlyASmallRegressionHasDropout() {
        const auto dropout = [](const TableShape& shape) {
            return modelKind("tabnet").candidates("balanced", shape, {}).front().real("dropout");
        };
        QCOMPARE(dropout({400, 10, 0}), 0.2F);
        QCOMPARE(dropout({10'000, 10, 0}), 0.0F);
        QCOMPARE(dropout({10'000, 10, 2}), 0.07F);
        QCOMPARE(dropout({.rows = 10'000, .columns = 10, .hasTarget = false}), 0.07F);
    }

    void tuningStartsInsideTheSearchRanges() {
        for (const ModelKind& kind : modelKinds()) {
            for (const char* preset : {"fast", "balanced"}) {
                for (const TableShape shape : {TableShape{20, 1, 2}, {1000, 5000, 0}, {50'000'000, 20, 1000}}) {
                    const Options start = kind.candidates(preset, shape, {}).front();
                    for (const OptionSpec& spec : kind.options) {
                        if (spec.search.low < spec.search.high) {
                            const double value = std::get<double>(start.at(spec.key));
                            QVERIFY2(value >= spec.search.low && value <= spec.search.high, spec.key.c_str());
                        }
                    }
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(ModelContractTest)
#include "model_contract_test.moc"
