#include "engine/core/archive.h"
#include "engine/store/model_file.h"
#include "engine/workflows/train/pretrain.h"
#include "tests/support/fixtures.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;
using io::Json;

namespace {

/// A file taken apart, to be put together again with a right checksum.
struct Opened {
    explicit Opened(const std::string& bytes) {
        constexpr std::size_t headerAt = 32;
        std::uint64_t headerSize = 0;
        bytes.copy(reinterpret_cast<char*>(&headerSize), sizeof headerSize, 16);
        header = Json::parse(bytes.substr(headerAt, headerSize));
        blocks.resize((bytes.size() - headerAt - headerSize) / sizeof(int) - 1);
        bytes.copy(reinterpret_cast<char*>(blocks.data()), blocks.size() * sizeof(int), headerAt + headerSize);
    }

    TrainedModel load() const {
        io::ArchiveWriter writer;
        writer.store(blocks);
        return modelFromBytes(writer.finish(io::Content::Model, header), "file");
    }

    Json header;
    std::vector<int> blocks;
};

Predictions predictionsOn(const Table& table, const TrainedModel& model) {
    return model.predict(model.preprocessor().transform(table));
}

TrainedModel smallModel(const std::string& kind, const std::string& target) {
    TrainSettings settings = toySettings(target, kind);
    settings.roles["day"] = Role::Input;
    settings.weightColumn = "weight";
    settings.seed = UINT64_MAX;
    ToyTable toy(40);
    toy.at(0, "x") = toy.at(1, "colour") = "";
    return trainQuietly({toy.table(), settings}).model;
}

} // namespace

class ModelFileTest : public QObject {
    Q_OBJECT
private slots:
    void aReloadedModelPredictsIdentically() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("model").toStdString();
        const Table table = ToyTable(50, 2).table();
        for (const ModelKind& kind : modelKinds()) {
            for (const char* target : {"label", "grade", "price"}) {
                const TrainedModel model = smallModel(kind.key, target).withThreshold(0.3);
                saveModel(model, path);
                const TrainedModel loaded = loadModel(path);
                QVERIFY(isModelFile(path));
                QVERIFY(predictionsOn(table, loaded) == predictionsOn(table, model));
                QVERIFY(loaded.preprocessor().columns() == model.preprocessor().columns());
                QVERIFY(loaded.threshold() == 0.3 && loaded.parts().seed == UINT64_MAX);
                QVERIFY(modelToBytes(loaded) == readBytes(path));
            }
        }
    }

    void aFileHoldsNoRowAndNoTarget() {
        const Table table = ToyTable(300).table();
        const TrainResult result = trainQuietly({table, toySettings("price")});
        const std::string bytes = modelToBytes(result.model);
        const auto holds = [&](const auto& value) {
            return bytes.find(reinterpret_cast<const char*>(&value), 0, sizeof value) != std::string::npos;
        };
        const Inputs inputs = result.model.preprocessor().transform(table);
        QCOMPARE(result.model.preprocessor().names().front(), "x");
        for (const int row : result.split.training) {
            QVERIFY(!holds(table.column("price").number(row)) && !holds(inputs.row(row).front()));
        }
        QVERIFY(holds(result.model.background().row(0).front()));
    }

    void aReloadedModelHasTheScoresOfItsRun() {
        for (const char* target : {"label", "grade", "price"}) {
            const TrainResult result = withThreshold(trainQuietly({ToyTable(300).table(), toySettings(target)}), 0.47);
            const TrainedModel loaded = modelFromBytes(modelToBytes(result.model), "file");
            QCOMPARE(loaded.validation().rows, std::ssize(result.split.training));
            QVERIFY(std::ranges::equal(loaded.validation().scoresAt(0.47), result.validation, {}, &Score::value,
                                       &Score::value));
            QVERIFY(loaded.validation().bands.size() <= result.split.training.size() / 5 + 2);
        }
    }

    void anEncoderComesBackAndIsNoModel() {
        RunContext context;
        const PretrainedEncoder encoder = pretrain({ToyTable(60).table(), toySettings("label")}, context);
        const std::string bytes = encoderToBytes(encoder);
        const PretrainedEncoder loaded = encoderFromBytes(bytes, "file");
        QVERIFY(loaded.weights.weights == encoder.weights.weights && loaded.heldBack == encoder.heldBack);
        VERIFY_REFUSED("is a pretrained encoder", modelFromBytes(bytes, "file"));
    }

    void anyDamageIsNoticed() {
        const std::string bytes = modelToBytes(smallModel("tabnet", "label"));
        for (std::size_t at = 0; at < bytes.size(); at += at < 40 ? 1 : 101) {
            std::string flipped = bytes;
            flipped[at] ^= 1;
            VERIFY_REFUSED("file", modelFromBytes(flipped, "file"));
            VERIFY_REFUSED(at < 8 ? "not a TabScope model" : "cut off", modelFromBytes(bytes.substr(0, at), "file"));
        }
        VERIFY_REFUSED("damaged", modelFromBytes(bytes + 'x', "file"));
        VERIFY_REFUSED("cannot be read", loadModel(fixture("no such file")));
        VERIFY_REFUSED("cannot be read", loadModel(fixture("")));
    }

    void olderFilesOpenAndNewerOnesSaySo() {
        const TrainedModel model = smallModel("tabnet", "label");
        std::string bytes = modelToBytes(model);
        Opened file(bytes);
        file.header["added_later"] = 1;
        file.header["members"][0]["options"].erase("clip_norm");
        QCOMPARE(file.load().parts().members[0].options.at("clip_norm"),
                 findOption(model.kind().options, "clip_norm").fallback);

        file.header["members"][0]["options"]["added_later"] = 1;
        VERIFY_REFUSED("Update TabScope", file.load());
        ++bytes[12];
        VERIFY_REFUSED("newer version", modelFromBytes(bytes, "file"));
    }

    void tensorsAreCheckedAgainstTheLayout() {
        Opened file(modelToBytes(smallModel("node", "label")));
        file.header["members"][1]["options"]["trees"] = 32;
        VERIFY_REFUSED("damaged", file.load());
    }

    void forgedContentsAreRefusedOrHarmless() {
        const std::array<Json, 10> oddValues{nullptr, -1, 0, 1, 2'000'000'000, 1e300, 0.5, "text", Json::array(), true};
        const std::array oddWords{-1, 0x7F800000, 0x7F7FFFFF, 0x7FF00000, 0x4F000000, INT_MIN};
        const Table table = ToyTable(5).table();
        Random random(1);
        for (const ModelKind& kind : modelKinds()) {
            const Opened sound(modelToBytes(smallModel(kind.key, "grade")));
            const Json leaves = sound.header.flatten();
            int refused = 0;
            for (int attempt = 0; attempt < 400; ++attempt) {
                Opened forged = sound;
                if (attempt % 4 == 0) {
                    forged.blocks[random.below(std::ssize(sound.blocks))] = oddWords[random.below(oddWords.size())];
                } else {
                    const Json::json_pointer leaf(std::next(leaves.begin(), random.below(leaves.size())).key());
                    forged.header[leaf] = oddValues[random.below(oddValues.size())];
                }
                try {
                    const TrainedModel model = forged.load();
                    QVERIFY(predictionsOn(table, model).allFinite() && model.predict(model.background()).allFinite());
                } catch (const Error&) {
                    ++refused;
                }
            }
            QVERIFY(refused > 200);
        }
    }
};

QTEST_APPLESS_MAIN(ModelFileTest)
#include "model_file_test.moc"
