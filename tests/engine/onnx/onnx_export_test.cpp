#include "engine/onnx/onnx_export.h"
#include "tests/support/full_disk.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>
#include <onnx/checker.h>
#include <onnx/shape_inference/implementation.h>

using namespace tabscope;
using namespace tabscope::test;
using nlohmann::json;

// What the graph computes is checked in ONNX Runtime, by tests/deployment/onnx_runtime_test.py.

namespace {

/// Each as "name: type[shape]".
QStringList signatures(const google::protobuf::RepeatedPtrField<onnx::ValueInfoProto>& values) {
    QStringList described;
    for (const onnx::ValueInfoProto& value : values) {
        const auto& tensor = value.type().tensor_type();
        std::string shape;
        for (const auto& length : tensor.shape().dim()) {
            shape += shape.empty() ? "" : ", ";
            shape += length.has_dim_param() ? length.dim_param() : std::to_string(length.dim_value());
        }
        const std::string type = onnx::TensorProto::DataType_Name(tensor.elem_type());
        described << QString("%1: %2[%3]").arg(value.name().c_str(), type.c_str(), shape.c_str());
    }
    return described;
}

std::map<std::string, std::string> metadataOf(const onnx::ModelProto& model) {
    std::map<std::string, std::string> metadata;
    for (const auto& entry : model.metadata_props()) {
        metadata[entry.key()] = entry.value();
    }
    return metadata;
}

TrainedModel smallModel(const std::string& kind, const std::string& target) {
    return trainQuietly({ToyTable(40).table(), toySettings(target, kind)}).model;
}

} // namespace

class OnnxExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const std::filesystem::path path_ = folder_.filePath("model.onnx").toStdString();

    /// Throws unless the file passes ONNX's checker, and all its types and shapes fit together.
    onnx::ModelProto exported(const TrainedModel& model, const OnnxOptions& options = {}) const {
        exportOnnx(model, path_, options);
        onnx::ModelProto parsed;
        if (!parsed.ParseFromString(readBytes(path_))) {
            throw std::runtime_error("The file is not an ONNX model.");
        }
        onnx::checker::check_model(parsed);
        onnx::ModelProto inferred = parsed;
        onnx::shape_inference::InferShapes(inferred, onnx::OpSchemaRegistry::Instance(), {true, 1});
        return parsed;
    }

private slots:
    void everyModelGivesAValidGraph() {
        const std::map<std::string, QStringList> outputs{
            {"label", {"prediction: STRING[rows]", "probabilities: FLOAT[rows, 2]"}},
            {"grade", {"prediction: STRING[rows]", "probabilities: FLOAT[rows, 3]"}},
            {"price", {"prediction: DOUBLE[rows]"}}};
        for (const ModelKind& kind : modelKinds()) {
            for (const auto& [target, expected] : outputs) {
                const onnx::ModelProto model = exported(smallModel(kind.key, target));
                QCOMPARE(model.opset_import(0).domain(), "");
                QCOMPARE(model.opset_import(0).version(), 17);
                QCOMPARE(signatures(model.graph().input()),
                         QStringList({"x: FLOAT[rows, 1]", "z: FLOAT[rows, 1]", "colour: STRING[rows, 1]"}));
                QCOMPARE(signatures(model.graph().output()), expected);
                QCOMPARE(metadataOf(model).at("model"), kind.key);
                QCOMPARE(metadataOf(model).at("target"), target);
                QCOMPARE(metadataOf(model).contains("classes"), target != "price");
            }
        }
    }

    void metadataDescribesInputsAndClasses() {
        ToyTable toy(80);
        toy.fill("prediction", [](int row) { return row == 0 ? "Alice" : row % 3 == 0 ? "緑" : "red"; });
        toy.fill("mask", [](int row) { return std::to_string(row % 7) + ",5"; });
        toy.fill("/1", [](int row) { return "1700000000." + std::to_string(row % 9); });
        toy.fill("日付", [](int row) { return std::to_string(10 + row % 19) + "/03/2024"; });
        TrainSettings settings = toySettings("label");
        settings.split.testShare = 0;
        settings.roles["prediction"] = Role::Input;
        const TrainedModel trained = trainQuietly({toy.table(), settings}).model.withThreshold(0.25);
        const onnx::ModelProto model = exported(trained, {.mask = true});

        QCOMPARE(signatures(model.graph().input()).mid(3),
                 QStringList({"prediction_input: STRING[rows, 1]", "mask_input: FLOAT[rows, 1]", "/1: DOUBLE[rows, 1]",
                              "日付: DOUBLE[rows, 1]"}));
        QCOMPARE(signatures(model.graph().output()).back(), "mask: FLOAT[rows, 7]");
        const auto metadata = metadataOf(model);
        QCOMPARE(metadata.at("classes"), R"(["no","yes"])");
        QCOMPARE(metadata.at("threshold"), "0.25");
        const json inputs = json::parse(metadata.at("inputs"));
        QVERIFY(inputs[3] == R"({"column": "prediction", "input": "prediction_input", "type": "category",
                                "dtype": "string", "levels": ["red", "緑"], "rare_levels": [], "aliases": {},
                                "long_codes": false})"_json);
        QCOMPARE(inputs[4]["decimal_mark"].get<std::string>(), ",");
        QCOMPARE(inputs[5]["dtype"].get<std::string>(), "float64");
        QCOMPARE(inputs[6]["date_order"].get<std::string>(), "dmy");
        QVERIFY(readBytes(path_).find("Alice") == std::string::npos);
        QCOMPARE(exported(trained).graph().input(4).name(), "mask");
    }

    void aFailureLeavesTheOldFile() {
        const TrainedModel model = smallModel("node", "label");
        writeBytes(path_, "old");
        VERIFY_REFUSED("NODE has no masks", exportOnnx(model, path_, {.mask = true}));
        {
            const FullDisk full(100);
            VERIFY_REFUSED("model.onnx", exportOnnx(model, path_));
        }
        QCOMPARE(readBytes(path_), "old");
        QCOMPARE(QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden), QStringList("model.onnx"));
    }
};

QTEST_APPLESS_MAIN(OnnxExportTest)
#include "onnx_export_test.moc"
