#include "engine/store/model_file.h"

#include "engine/learners/model_steps.h"
#include "engine/store/migration.h"
#include "engine/store/stored_parts.h"
#include "engine/store/stored_stakes.h"
#include "engine/store/stored_steps.h"
#include "engine/store/stored_summaries.h"
#include "engine/store/stored_verdicts.h"

#include <optional>

namespace tabscope {
namespace {

using namespace io;

Json storeProvenance(ArchiveWriter& blocks, const Provenance& origin) {
    Json json{{"fingerprint", origin.fingerprint},
              {"split", toJson(origin.split)},
              {"weight_column", origin.weightColumn},
              {"balance_classes", origin.balanceClasses},
              {"pretrained", origin.pretrained},
              {"training_rows", origin.trainingRows},
              {"test_rows", blocks.store(origin.testRows)},
              {"sketch", store(blocks, origin.sketch)}};
    if (!origin.trainedRows.words.empty()) {
        json["trained_rows"] = store(blocks, origin.trainedRows);
    }
    return json;
}

void loadProvenance(ArchiveReader& blocks, const Json& json, Provenance& origin) {
    origin.fingerprint = json.at("fingerprint");
    origin.split = readSplitSettings(json.at("split"));
    origin.weightColumn = json.at("weight_column");
    origin.balanceClasses = json.at("balance_classes");
    origin.pretrained = json.at("pretrained");
    origin.trainingRows = wholeNumber(json.at("training_rows"));
    origin.testRows = loadRows(blocks, json.at("test_rows"));
    origin.sketch = loadRowSketch(blocks, json.at("sketch"));
    if (json.contains("trained_rows")) {
        origin.trainedRows = loadTrainedRows(blocks, json.at("trained_rows"));
    }
}

Json storeBaselines(ArchiveWriter& blocks, const TrainedModel& model) {
    Json json = Json::object();
    for (const Baseline& baseline : model.parts().baselines) {
        Json& own = json[baseline.mark.baseline->key()] = baseline.fitted->save(blocks);
        own["mark"] = blocks.store(std::vector{baseline.mark.validationLoss, baseline.mark.validationMetric});
        if (baseline.objective->needsCalibration()) {
            baseline.objective->save(own["calibration"]);
        }
        if (baseline.crossValidation) {
            const double threshold = model.thresholdOf(*baseline.mark.baseline);
            own["cross_validation"] = store(blocks, baseline.crossValidation->pooled(threshold));
        }
        if (baseline.thresholds) {
            own["thresholds"] = {{"usual", baseline.thresholds->usual}, {"best", baseline.thresholds->best}};
        }
    }
    return json;
}

/// A file has the baselines of the version that saved it, which may be fewer or more than this one knows.
void loadBaselines(ArchiveReader& blocks, const Json& json, ModelParts& parts) {
    for (const Learner* learner : baselineLearners()) {
        if (!json.contains(learner->key())) {
            continue;
        }
        const Json& own = json.at(learner->key());
        const std::vector<float> mark = blocks.load<float>(own.at("mark"));
        require(mark.size() == 2);
        parts.baselines.push_back({{learner, mark[0], mark[1]},
                                   learner->load(blocks, own, parts.preprocessor, parts.target.outputs()),
                                   parts.target.objective});
        if (own.contains("calibration")) {
            parts.baselines.back().objective = parts.target.objective->loadedFrom(own.at("calibration"));
        }
        if (own.contains("cross_validation")) {
            parts.baselines.back().crossValidation =
                loadValidationSummary(blocks, own.at("cross_validation"), parts.target.classCount());
        }
        if (own.contains("thresholds")) {
            const Json& rules = own.at("thresholds");
            parts.baselines.back().thresholds = {rules.at("usual").get<double>(),
                                                 rules.at("best").get<std::array<double, 3>>()};
        }
    }
}

/// A member, or an encoder.
Json storeNetwork(ArchiveWriter& blocks, const Member& network, const Model& model) {
    return {{"options", toJson(network.options)},
            {"tensors", store(blocks, network.weights, model.layout())},
            {"curve", store(blocks, network.curve)}};
}

Member loadNetwork(ArchiveReader& blocks, const Json& json, const ModelKind& kind, const auto& build) {
    Member network;
    network.options = readCompleteOptions(json.at("options"), kind);
    network.weights = loadWeights(blocks, json.at("tensors"), build(network.options)->layout());
    network.curve = loadCurve(blocks, json.at("curve"));
    return network;
}

Json storeMembers(ArchiveWriter& blocks, std::span<const Member> members, const ModelKind& kind,
                  const ModelParts& parts) {
    return listOf(members, [&](const Member& member) {
        return storeNetwork(blocks, member,
                            *kind.build(member.options, parts.preprocessor.schema(), parts.target.outputs()));
    });
}

std::vector<Member> loadMembers(ArchiveReader& blocks, const Json& list, const ModelKind& kind,
                                const ModelParts& parts) {
    const auto build = [&](const Options& options) {
        return kind.build(options, parts.preprocessor.schema(), parts.target.outputs());
    };
    return readList(list, [&](const Json& member) { return loadNetwork(blocks, member, kind, build); });
}

Json storeIngredients(ArchiveWriter& blocks, const ModelParts& parts) {
    return listOf(parts.ingredients, [&](const Ingredient& ingredient) {
        Json json{{"model", ingredient.key}, {"share", ingredient.share}};
        if (!ingredient.members.empty()) {
            json["members"] = storeMembers(blocks, ingredient.members, modelKind(ingredient.key), parts);
        }
        return json;
    });
}

std::vector<Ingredient> loadIngredients(ArchiveReader& blocks, const Json& list, const ModelParts& parts) {
    constexpr std::size_t mostIngredients = 10;
    require(!elements(list).empty() && list.size() <= mostIngredients);
    return readList(list, [&](const Json& json) {
        Ingredient ingredient{json.at("model").get<std::string>(), json.at("share").get<float>()};
        const Learner* baseline = findLearner(ingredient.key);
        require(baseline == nullptr || baseline->readsInputs());
        if (baseline == nullptr) {
            const ModelKind& kind = modelKind(ingredient.key);
            ingredient.members = loadMembers(blocks, json.value("members", Json::array()), kind, parts);
        }
        return ingredient;
    });
}

/// An older file knows only how it compares with the constant guess.
std::vector<Verdict> loadComparisons(const Json& header, const ModelParts& parts) {
    if (header.contains("comparisons")) {
        return readComparisons(header.at("comparisons"));
    }
    const Rival constant{constantLearner().key(), constantLearner().nameInSentence(parts.target.task())};
    return {judge(parts.validation.overConstant, constant, *parts.target.objective)};
}

PretrainedWeights loadEncoders(ArchiveReader& blocks, const Json& header, const ModelKind& kind,
                               const InputSchema& schema) {
    const auto build = [&](const Options& options) { return kind.buildPretrainer(options, schema); };
    const Member first = loadNetwork(blocks, header.at("encoder"), kind, build);
    PretrainedWeights encoders{first.options, {first.weights}, {first.curve}};
    const Json further = header.value("further_encoders", Json::array());
    for (const Json& json : elements(further)) {
        Member next = loadNetwork(blocks, json, kind, build);
        require(next.options == first.options);
        encoders.weights.push_back(std::move(next.weights));
        encoders.curves.push_back(std::move(next.curve));
    }
    return encoders;
}

ModelParts loadParts(const Json& header, ArchiveReader& blocks) {
    ModelParts parts;
    parts.kind = header.at(header.contains("ingredients") ? "network" : "model");
    const ModelKind& kind = modelKind(parts.kind);
    parts.preset = kind.preset(header.at("preset").get<std::string>()).key;
    parts.changes = readOptions(header.at("changes"));
    checkOptions(kind.options, parts.changes);
    parts.seed = readSeed(header.at("seed"));
    loadProvenance(blocks, header.at("data"), parts.provenance);
    parts.preparation = readSavedSteps(header);
    parts.preprocessor = loadPreprocessor(blocks, header.at("inputs"));
    const InputSchema& schema = parts.preprocessor.schema();

    parts.target = readTarget(header.at("target"));

    parts.members = loadMembers(blocks, header.at("members"), kind, parts);
    if (header.contains("ingredients")) {
        parts.ingredients = loadIngredients(blocks, header.at("ingredients"), parts);
    }
    loadBaselines(blocks, header.at("baselines"), parts);
    parts.validation = loadValidationSummary(blocks, header.at("validation"), parts.target.classCount());
    parts.comparisons = loadComparisons(header, parts);
    parts.usualThreshold = header.at("usual_threshold");
    parts.background = loadInputs(blocks, header.at("background"), schema);
    return parts;
}

TrainedModel loadOneTarget(const Json& header, ArchiveReader& blocks) {
    return TrainedModel(loadParts(header, blocks), header.at("threshold").get<double>())
        .withStakes(readStakes(header))
        .withThreshold(header.at("threshold"));
}

Json storeOneTarget(ArchiveWriter& blocks, const TrainedModel& model, SavedFor purpose) {
    const ModelParts& parts = model.parts();
    const ValidationSummary validation =
        purpose == SavedFor::Sharing ? parts.validation.pooled(model.threshold()) : parts.validation;
    Json header{{"model", model.key()},
                {"preset", parts.preset},
                {"changes", toJson(parts.changes)},
                {"seed", parts.seed},
                {"threshold", model.threshold()},
                {"usual_threshold", parts.usualThreshold},
                {"target", toJson(parts.target)},
                {"data", storeProvenance(blocks, parts.provenance)},
                {"inputs", store(blocks, parts.preprocessor)},
                {"baselines", storeBaselines(blocks, model)},
                {"validation", store(blocks, validation)},
                {"background", store(blocks, parts.background)}};
    header["comparisons"] = listOf(parts.comparisons, verdictJson);
    header["members"] = storeMembers(blocks, parts.members, model.kind(), parts);
    if (!model.isNetwork()) {
        // A program that knows no ingredients refuses the `model`, and does not predict with the network by mistake.
        header["network"] = parts.kind;
        header["ingredients"] = storeIngredients(blocks, parts);
    }
    addStakes(model.stakes(), header);
    addSavedSteps(parts.preparation, header);
    return header;
}

} // namespace

std::string modelToBytes(const TrainedModel& model, SavedFor purpose) {
    ArchiveWriter blocks;
    Json header = storeOneTarget(blocks, model, purpose);
    for (const TrainedModel& other : model.otherTargets()) {
        header["other_targets"].push_back(storeOneTarget(blocks, other, purpose));
    }
    return blocks.finish(Content::Model, std::move(header));
}

TrainedModel modelFromBytes(std::string_view bytes, const std::string& source) {
    std::optional<TrainedModel> model;
    readCurrent(bytes, Content::Model, source, [&](const Json& header, ArchiveReader& blocks) {
        const auto load = [&](const Json& json) { return loadOneTarget(json, blocks); };
        model = load(header);
        if (header.contains("other_targets")) {
            model = model->withOtherTargets(readList(header.at("other_targets"), load));
        }
    });
    return *model;
}

std::string encoderToBytes(const PretrainedEncoder& encoder) {
    const auto model = modelKind(encoder.kind).buildPretrainer(encoder.weights.options, encoder.preprocessor.schema());
    ArchiveWriter blocks;
    const auto storeEncoder = [&](std::size_t index) {
        const PretrainedWeights& all = encoder.weights;
        return storeNetwork(blocks, {all.options, all.weights[index], all.curves[index]}, *model);
    };
    Json header{{"model", encoder.kind},
                {"rows", encoder.rows},
                {"fingerprint", encoder.fingerprint},
                {"held_back", blocks.store(encoder.heldBack)},
                {"inputs", store(blocks, encoder.preprocessor)},
                {"encoder", storeEncoder(0)}};
    for (std::size_t index = 1; index < encoder.weights.weights.size(); ++index) {
        header["further_encoders"].push_back(storeEncoder(index));
    }
    return blocks.finish(Content::Encoder, std::move(header));
}

PretrainedEncoder encoderFromBytes(std::string_view bytes, const std::string& source) {
    PretrainedEncoder encoder;
    readCurrent(bytes, Content::Encoder, source, [&](const Json& header, ArchiveReader& blocks) {
        encoder.kind = header.at("model");
        const ModelKind& kind = modelKind(encoder.kind);
        require(kind.buildPretrainer != nullptr);
        encoder.rows = wholeNumber(header.at("rows"));
        encoder.fingerprint = header.at("fingerprint");
        encoder.heldBack = loadRows(blocks, header.at("held_back"));
        encoder.preprocessor = loadPreprocessor(blocks, header.at("inputs"));
        encoder.weights = loadEncoders(blocks, header, kind, encoder.preprocessor.schema());
    });
    return encoder;
}

void saveModel(const TrainedModel& model, const std::filesystem::path& path) {
    writeFile(path, modelToBytes(model));
}

TrainedModel loadModel(const std::filesystem::path& path) {
    return withMovedTables(modelFromBytes(archiveBytes(path), path.string()),
                           [&](const std::filesystem::path& file) { return findMovedTable(file, path.parent_path()); });
}

bool isModelFile(const std::filesystem::path& path) {
    return fileHolds(path, Content::Model);
}

void saveEncoder(const PretrainedEncoder& encoder, const std::filesystem::path& path) {
    writeFile(path, encoderToBytes(encoder));
}

PretrainedEncoder loadEncoder(const std::filesystem::path& path) {
    return encoderFromBytes(archiveBytes(path), path.string());
}

} // namespace tabscope
