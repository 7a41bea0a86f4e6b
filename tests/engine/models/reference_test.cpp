#include "engine/kernels/simplex.h"
#include "engine/models/predictor.h"
#include "engine/models/registry.h"
#include "engine/models/tabnet/pretrainer.h"
#include "engine/nn/matrix_view.h"
#include "engine/nn/reconstruction.h"
#include "engine/objectives/registry.h"
#include "engine/training/optimiser.h"
#include "tests/support/fixtures.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/numerics.h"

#include <nlohmann/json.hpp>

#include <fstream>

using namespace tabscope;
using Json = nlohmann::json;

namespace {

constexpr float tolerance = 1e-4F;

Json readReference(const QString& name) {
    return Json::parse(std::ifstream(test::fixture("reference/" + name.toStdString() + ".json")));
}

Matrix column(std::span<const float> values) {
    return Eigen::Map<const Matrix>(values.data(), std::ssize(values), 1);
}

Matrix scalar(float value) {
    return Matrix::Constant(1, 1, value);
}

/// A row-major tensor, with all axes but the last as rows.
Matrix matrixOf(const Json& tensor) {
    const auto values = tensor["values"].get<std::vector<float>>();
    const int columns = tensor["shape"].back();
    return Eigen::Map<const Matrix>(values.data(), columns, std::ssize(values) / columns).transpose();
}

/// The reference's loss: the squared error of each hidden value over its column's variance in the batch.
class PlainReconstruction final : public Reconstruction {
public:
    PlainReconstruction(Matrix values, Matrix hidden, Matrix& restored)
        : values_(std::move(values)), hidden_(std::move(hidden)), restored_(restored) {}

    int outputs() const override { return static_cast<int>(values_.cols()); }

    void markVisible(RowSpan rows, Random /*random*/, Block visible) const override {
        for (int at = 0; at < visible.rows * outputs(); ++at) {
            visible[at % outputs()][at / outputs()] = 1 - hidden_(rows[at / outputs()], at % outputs());
        }
    }

    void loss(const Inputs& /*inputs*/, RowSpan rows, ConstBlock /*visible*/, ConstBlock restored, float scale,
              float* losses, Block gradient) const override {
        std::fill_n(losses, restored.rows, 0.0F);
        for (int feature = 0; feature < outputs(); ++feature) {
            const auto values = values_.col(feature).array();
            const float variance = (values - values.mean()).square().sum() / static_cast<float>(values.size() - 1);
            for (int at = 0; at < restored.rows; ++at) {
                const int row = rows[at];
                const float weight = hidden_(row, feature) / variance / std::max(hidden_.row(row).sum(), 1.0F);
                const float error = restored[feature][at] - values[row];
                losses[at] += weight * error * error;
                gradient[feature][at] = 2 * scale * weight * error;
                restored_(row, feature) = restored[feature][at];
            }
        }
    }

private:
    Matrix values_;
    Matrix hidden_;
    Matrix& restored_;
};

/// One reference file, as a model with its weights and its batch.
struct Case {
    explicit Case(const QString& name) : json(readReference(name)) {
        const ModelKind& kind = modelKind(name.section('_', 0, 0).toStdString());
        readBatch();
        options = kind.candidates("paper", {inputs.rows(), schema.columns}, optionsFor(kind)).front();
        if (json.contains("hidden")) {
            restored = matrixOf(json["input"]);
            model = tabnet::buildPretrainerFor(
                std::make_unique<PlainReconstruction>(restored, matrixOf(json["hidden"]), restored), options, schema);
        } else {
            model = kind.build(options, schema, json["options"]["outputs"]);
        }
        weights = model->initialWeights(batch());
        assign(json["parameters"], weights.parameters);
        gradient.resize(weights.parameters.size());
    }

    void readBatch() {
        const Matrix values = matrixOf(json["input"]);
        const Json category = json["options"].value("categorical_column", Json());
        schema.columns = static_cast<int>(values.cols());
        inputs = Inputs(static_cast<int>(values.rows()), schema.columns);
        rows = allRows(inputs.rows());
        for (int index = 0; index < schema.columns; ++index) {
            schema.fields.push_back({index, category == index ? FieldKind::Category : FieldKind::Number, 4});
            for (const int row : rows) {
                inputs.row(row)[index] = {values(row, index), values(row, index)};
            }
        }
        if (json.contains("target")) {
            targets.values = json["target"]["values"].get<std::vector<float>>();
            // The peers give two classes a logit each.
            const bool hasClasses = json["target"]["shape"].size() == 1;
            targets.objective = hasClasses ? manyClasses(json["options"]["outputs"]) : squaredError(0);
        }
    }

    Options optionsFor(const ModelKind& kind) const {
        Options given = kind.key == "tabnet" ? Options{{"lambda_sparse", 0.0}} : Options();
        for (const OptionSpec& spec : kind.options) {
            const Json value = json["options"].value(spec.key == "trees" ? "trees_per_layer" : spec.key, Json());
            if (!value.is_null()) {
                given.set(spec.key, value.is_string() ? OptionValue(value.get<std::string>()) : value.get<double>());
            }
        }
        return given;
    }

    std::span<float> tensor(const std::string& name, std::vector<float>& values) const {
        const Tensor* found = model->layout().find(name == "embedding.0.weight" ? "encoding.2.levels" : name);
        return found == nullptr ? throw std::runtime_error(name)
                                : std::span(values).subspan(found->offset, found->size);
    }

    void assign(const Json& tensors, std::vector<float>& values) const {
        for (const auto& [name, given] : tensors.items()) {
            std::ranges::copy(given["values"].get<std::vector<float>>(), tensor(name, values).begin());
        }
    }

    /// Empty if all `tensors` agree with `values`, and cover them.
    QString mismatch(const Json& tensors, std::vector<float>& values) const {
        std::size_t covered = 0;
        for (const auto& [name, given] : tensors.items()) {
            const auto expected = given["values"].get<std::vector<float>>();
            covered += expected.size();
            if (const QString fault = test::describeMismatch(column(tensor(name, values)), column(expected), tolerance);
                !fault.isEmpty()) {
                return QString::fromStdString(name) + ": " + fault;
            }
        }
        return covered == values.size() ? "" : "Some tensors are not in the reference.";
    }

    /// The reference's running statistics. It also computes the decision before the first step and the attention after
    /// the last, which nothing reads. Ours are not computed, so each virtual batch counts as all 0 there.
    Json runningStatistics() const {
        Json tensors = json["training"]["running_statistics"];
        const int decisions = options.integer("n_d");
        const int width = decisions + options.integer("n_a");
        const int batches = inputs.rows() / options.integer("virtual_batch_size");
        const auto expectUnread = [&](int step, int firstUnit, int endUnit) {
            const std::string norm = "encoder.transformer." + std::to_string(step) + ".own." +
                                     std::to_string(options.integer("n_independent") - 1) + ".norm.";
            for (int unit = firstUnit; unit < endUnit; ++unit) {
                for (const int output : {unit, width + unit}) {
                    tensors.at(norm + "running_mean")["values"][output] = 0;
                    tensors.at(norm + "running_var")["values"][output] =
                        std::pow(1 - options.real("momentum"), batches);
                }
            }
        };
        expectUnread(0, 0, decisions);
        expectUnread(options.integer("n_steps"), decisions, width);
        return tensors;
    }

    Batch batch() const { return {inputs, targets, rows, Random(0)}; }
    Loss step() { return model->workspace(inputs.rows())->gradient(batch(), weights, gradient); }

    Json json;
    Options options;
    InputSchema schema;
    Inputs inputs;
    Targets targets;
    Rows rows;
    Matrix restored;
    std::unique_ptr<Model> model;
    Weights weights;
    std::vector<float> gradient;
};

void addFiles(const QStringList& names) {
    QTest::addColumn<QString>("name");
    for (const QString& name : names) {
        QTest::newRow(qPrintable(name)) << name;
    }
}

const QStringList tabnetFiles = {"tabnet_sparsemax_classes", "tabnet_entmax_regression"};
const QStringList nodeFiles = {"node_entmax_classes", "node_dense_regression", "node_sparsemax", "node_softmax"};

} // namespace

/// The engine against numbers from pytorch-tabnet and Qwicen/node.
class ReferenceTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { test::addInstructionSets(); }
    void init() { test::useCurrentInstructionSet(); }

    void simplexMaps() {
        for (const Json& example : readReference("simplex_maps")) {
            for (const auto& [name, alpha] : {std::pair{"softmax", 1.0F}, {"entmax15", 1.5F}, {"sparsemax", 2.0F}}) {
                const int size = static_cast<int>(example["input"].size());
                Buffer weights(size, 1);
                Buffer gradient(size, 1);
                for (int at = 0; at < size; ++at) {
                    weights.all()[at][0] = example["input"][at];
                    gradient.all()[at][0] = example["upstream_gradient"][at];
                }
                kernels::simplex(alpha, weights.all());
                kernels::simplexBackward(alpha, weights.all(), gradient.all());
                COMPARE_NEAR(asMatrix(weights.all()).transpose(),
                             column(example[name]["output"].get<std::vector<float>>()), tolerance);
                if (example[name].contains("gradient")) {
                    COMPARE_NEAR(asMatrix(gradient.all()).transpose(),
                                 column(example[name]["gradient"].get<std::vector<float>>()), tolerance);
                }
            }
        }
    }

    void lossAndGradients_data() { addFiles(tabnetFiles + nodeFiles + QStringList("tabnet_pretraining")); }
    void lossAndGradients() {
        QFETCH(QString, name);
        Case example(name);
        const Json& expected = example.json["training"];
        const Loss loss = example.step();
        COMPARE_NEAR(scalar(loss.task + loss.penalty), scalar(expected["loss"]), tolerance);
        QCOMPARE(example.mismatch(expected["gradients"], example.gradient), "");
        if (expected.contains("mask_entropy")) {
            COMPARE_NEAR(scalar(loss.penalty / example.options.real("lambda_sparse")), scalar(expected["mask_entropy"]),
                         tolerance);
            QCOMPARE(example.mismatch(example.runningStatistics(), example.weights.statistics), "");
        }
        if (expected.contains("reconstruction")) {
            COMPARE_NEAR(example.restored, matrixOf(expected["reconstruction"]), tolerance);
        }
    }

    void tabnetInference_data() { addFiles(tabnetFiles); }
    void tabnetInference() {
        QFETCH(QString, name);
        Case example(name);
        const Json& expected = example.json["inference"];
        example.assign(expected["running_statistics"], example.weights.statistics);
        const auto predictor = example.model->predictor(example.weights);
        COMPARE_NEAR(predictor->outputs(example.inputs, example.rows), matrixOf(expected["output"]), tolerance);

        const Attention attention = predictor->attention(example.inputs, example.rows);
        const int rows = example.inputs.rows();
        Matrix aggregate = Matrix::Zero(rows, example.schema.columns);
        for (int step = 0; step < predictor->attentionSteps(); ++step) {
            COMPARE_NEAR(attention.masks[step], matrixOf(expected["masks"]).middleRows(step * rows, rows), tolerance);
            aggregate += attention.stepWeights.col(step).asDiagonal() * attention.masks[step];
        }
        COMPARE_NEAR(aggregate, matrixOf(expected["aggregate_mask_unnormalised"]), tolerance);
    }

    void tabnetAdam_data() { addFiles(tabnetFiles); }
    void tabnetAdam() {
        QFETCH(QString, name);
        Case example(name);
        Optimiser optimiser(example.model->layout(), example.options);
        Moments moments{example.gradient, example.gradient};
        std::vector<float> losses;
        for (int step = 1; step <= 10; ++step) {
            const Loss loss = example.step();
            losses.push_back(loss.task + loss.penalty);
            QVERIFY(optimiser.apply({step, 0.02F}, example.gradient, example.weights.parameters, moments));
        }
        // From its seventh step the sparsemax run is chaotic in 32 bits: pytorch-tabnet itself is then off by up to
        // 0.1, depending on the last bit of the weights.
        const int steps = name.contains("sparsemax") ? 6 : 10;
        COMPARE_NEAR(column(losses).topRows(steps),
                     column(example.json["adam_losses"].get<std::vector<float>>()).topRows(steps), tolerance);
    }

    void nodeInference_data() { addFiles(nodeFiles); }
    void nodeInference() {
        QFETCH(QString, name);
        const Case example(name);
        const auto predictor = example.model->predictor(example.weights);
        COMPARE_NEAR(predictor->outputs(example.inputs, example.rows), matrixOf(example.json["training"]["output"]),
                     tolerance);

        // Each layer's share is its part of the mean of the reference's tree outputs.
        const Matrix trees = matrixOf(example.json["training"]["tree_outputs"]);
        const auto effects = predictor->layerEffects(example.inputs, example.rows, Random(1));
        const int perLayer = example.options.integer("trees");
        const int perRow = perLayer * example.options.integer("layers");
        for (int layer = 0; layer < example.options.integer("layers"); ++layer) {
            Matrix share = effects[layer].share;
            for (const int row : example.rows) {
                share.row(row) =
                    trees.block(row * perRow + layer * perLayer, 0, perLayer, share.cols()).colwise().sum() / perRow;
            }
            COMPARE_NEAR(effects[layer].share, share, tolerance);
        }
    }
};

QTEST_APPLESS_MAIN(ReferenceTest)
#include "reference_test.moc"
