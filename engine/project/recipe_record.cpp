#include "engine/formats/records/byte_source.h"
#include "engine/project/records.h"
#include "engine/store/migration.h"
#include "engine/store/model_file.h"
#include "engine/store/stored_parts.h"
#include "engine/store/stored_stakes.h"
#include "engine/store/stored_steps.h"
#include "engine/table/fingerprint.h"

#include <climits>

namespace tabscope {
namespace {

using namespace io;
namespace fs = std::filesystem;

constexpr Names<Role, 3> roleKeys{{"input", "target", "ignored"}};

template <class Value>
void putIfSet(Json& json, const char* key, const std::optional<Value>& value) {
    if (value) {
        json[key] = *value;
    }
}

template <class Value>
void getIfSet(const Json& json, const char* key, std::optional<Value>& value) {
    if (!json.contains(key)) {
        return;
    }
    if constexpr (std::is_same_v<Value, char> || std::is_same_v<Value, int>) {
        value = static_cast<Value>(wholeNumber(json.at(key), std::is_same_v<Value, char> ? SCHAR_MIN : 0));
    } else {
        value = json.at(key).get<Value>();
    }
}

Json readSettingsJson(const ReadSettings& settings) {
    Json json{{"format", toJson(settings.format)},
              {"keep_all_rows", settings.keepAllRows},
              {"merge_spellings", settings.mergeSpellings},
              {"types", Json::object()}};
    if (!settings.undone.empty()) {
        json["undone"] = settings.undone;
    }
    putIfSet(json, "encoding", settings.encoding);
    putIfSet(json, "delimiter", settings.delimiter);
    putIfSet(json, "quote", settings.quote);
    putIfSet(json, "skip_lines", settings.skipLines);
    putIfSet(json, "header", settings.header);
    putIfSet(json, "sheet", settings.sheet);
    for (const auto& [name, type] : settings.types) {
        json["types"][name] = typeName(type);
    }
    return json;
}

ReadSettings readReadSettings(const Json& json) {
    ReadSettings settings;
    settings.format = readValueFormat(json.at("format"));
    settings.keepAllRows = json.at("keep_all_rows");
    settings.mergeSpellings = json.at("merge_spellings");
    settings.undone = json.value("undone", Undone());
    getIfSet(json, "encoding", settings.encoding);
    getIfSet(json, "delimiter", settings.delimiter);
    getIfSet(json, "quote", settings.quote);
    getIfSet(json, "skip_lines", settings.skipLines);
    getIfSet(json, "header", settings.header);
    getIfSet(json, "sheet", settings.sheet);
    for (const auto& [name, type] : json.at("types").get_ref<const Json::object_t&>()) {
        settings.types[name] = readColumnType(type);
    }
    return settings;
}

Json pathJson(const fs::path& path, const fs::path& folder) {
    const fs::path whole = path.empty() ? path : fs::absolute(path);
    return {{"absolute", whole.string()}, {"relative", whole.lexically_relative(folder).string()}};
}

/// Finds a data file at its saved path, at the same path relative to the project, or beside the project.
fs::path readPath(const Json& json, const fs::path& folder) {
    fs::path saved = json.at("absolute").get<std::string>();
    for (const fs::path& place : {saved, folder / json.at("relative").get<std::string>(), folder / saved.filename()}) {
        if (std::error_code ignored; fs::is_regular_file(place, ignored)) {
            return place == saved ? saved : place.lexically_normal();
        }
    }
    return saved;
}

std::string attach(std::shared_ptr<const std::string> bytes, Attachments& attachments) {
    std::string key = fingerprint(*bytes);
    attachments[key] = std::move(bytes);
    return key;
}

Json originJson(const TableOrigin& origin, const fs::path& folder, Attachments& attachments) {
    Json json{{"settings", readSettingsJson(origin.settings)}, {"fingerprint", origin.fingerprint}};
    const TableSource& source = origin.source;
    if (source.bytes || source.copy) {
        json["name"] = source.path.string();
        json["attachment"] =
            attach(source.bytes ? source.bytes : std::make_shared<const std::string>(allBytes(source)), attachments);
    } else if (source.isServer()) {
        json["address"] = source.path.string();
    } else {
        json["path"] = pathJson(source.path, folder);
    }
    if (!source.table.empty() || !source.query.empty()) {
        json.update({{"table", source.table}, {"query", source.query}});
    }
    return json;
}

TableOrigin readOrigin(const Json& json, const fs::path& folder, AttachmentReader attachment) {
    TableOrigin origin;
    if (json.contains("attachment")) {
        origin.source.path = json.at("name").get<std::string>();
        origin.source.bytes = attachment(json.at("attachment"));
    } else if (json.contains("address")) {
        origin.source = TableSource::file(json.at("address").get<std::string>());
    } else {
        origin.source.path = readPath(json.at("path"), folder);
    }
    origin.source.table = json.value("table", "");
    origin.source.query = json.value("query", "");
    origin.settings = readReadSettings(json.at("settings"));
    origin.fingerprint = json.at("fingerprint");
    return origin;
}

} // namespace

Json trainSettingsJson(const TrainSettings& settings) {
    Json json{{"target", settings.target},
              {"roles", Json::object()},
              {"split", toJson(settings.split)},
              {"weight_column", settings.weightColumn},
              {"balance_classes", settings.balanceClasses},
              {"model", settings.model},
              {"preset", settings.preset},
              {"changes", toJson(settings.changes)},
              {"seed", settings.seed}};
    if (settings.task) {
        json["task"] = taskKeys[*settings.task];
    }
    if (settings.loss) {
        json["loss"] = lossKeys[*settings.loss];
    }
    addMonotone(settings.monotone, json);
    if (!settings.alsoTargets.empty()) {
        json["also_targets"] = settings.alsoTargets;
    }
    if (!settings.positive.empty()) {
        json["positive"] = settings.positive;
    }
    if (!settings.undone.empty()) {
        json["undone"] = settings.undone;
    }
    addSteps(settings.steps, json);
    for (const auto& [name, role] : settings.roles) {
        json["roles"][name] = roleKeys[role];
    }
    addStakes(settings.stakes, json);
    return json;
}

TrainSettings readTrainSettings(const Json& json) {
    TrainSettings settings;
    settings.target = json.at("target");
    if (json.contains("task")) {
        settings.task = named(taskKeys, json.at("task"));
    }
    if (json.contains("loss")) {
        settings.loss = named(lossKeys, json.at("loss"));
    }
    settings.monotone = readMonotone(json);
    settings.alsoTargets = json.value("also_targets", std::vector<std::string>());
    for (const auto& [name, role] : json.at("roles").get_ref<const Json::object_t&>()) {
        settings.roles[name] = named(roleKeys, role);
    }
    settings.split = readSplitSettings(json.at("split"));
    settings.weightColumn = json.at("weight_column");
    settings.balanceClasses = json.at("balance_classes");
    settings.model = json.at("model");
    settings.preset = modelKind(settings.model).preset(json.at("preset").get<std::string>()).key;
    settings.changes = readOptions(json.at("changes"));
    checkOptions(modelKind(settings.model).options, settings.changes);
    settings.steps = readSteps(json);
    settings.seed = readSeed(json.at("seed"));
    settings.positive = json.value("positive", "");
    settings.stakes = readStakes(json);
    settings.undone = json.value("undone", Undone());
    return settings;
}

std::string recordToBytes(const RunRecord& record, const fs::path& folder, Attachments& attachments) {
    const Recipe& recipe = record.recipe;
    Json header{{"name", record.name},
                {"created", record.created},
                {"table", originJson(recipe.table, folder, attachments)},
                {"settings", trainSettingsJson(recipe.settings)}};
    putIfSet(header, "threshold", record.threshold);
    if (recipe.testTable) {
        header["test_table"] = originJson(*recipe.testTable, folder, attachments);
    }
    if (recipe.pretrained) {
        header["encoder"] = attach(std::make_shared<std::string>(encoderToBytes(*recipe.pretrained)), attachments);
        header["encoder_path"] = pathJson(recipe.pretrainedPath, folder);
    }
    return ArchiveWriter().finish(Content::Record, std::move(header));
}

RunRecord recordFromBytes(std::string_view bytes, const std::string& source, const fs::path& folder,
                          AttachmentReader attachment) {
    RunRecord record;
    readCurrent(bytes, Content::Record, source, [&](const Json& header, ArchiveReader& /*blocks*/) {
        record.name = header.at("name");
        require(header.at("created").is_number_integer());
        record.created = header.at("created");
        getIfSet(header, "threshold", record.threshold);
        require(record.threshold.value_or(0) >= 0 && record.threshold.value_or(0) <= 1);
        Recipe& recipe = record.recipe;
        recipe.table = readOrigin(header.at("table"), folder, attachment);
        recipe.settings = readTrainSettings(header.at("settings"));
        for (PreparationStep& step : recipe.settings.steps) {
            if (SecondTable* second = secondTableOf(step)) {
                second->path = findMovedTable(second->path, folder);
            }
        }
        if (header.contains("test_table")) {
            recipe.testTable = readOrigin(header.at("test_table"), folder, attachment);
        }
        if (header.contains("encoder")) {
            recipe.pretrained =
                std::make_shared<PretrainedEncoder>(encoderFromBytes(*attachment(header.at("encoder")), source));
            recipe.pretrainedPath = readPath(header.at("encoder_path"), folder);
        }
    });
    return record;
}

std::string scoredFileToBytes(const ScoredFile& file, const fs::path& folder, Attachments& attachments) {
    Json header{{"table", originJson({.source = file.source, .settings = file.reading}, folder, attachments)},
                {"mapping", file.mapping},
                {"undone", file.undone}};
    return ArchiveWriter().finish(Content::Record, std::move(header));
}

ScoredFile scoredFileFromBytes(std::string_view bytes, const std::string& source, const fs::path& folder,
                               AttachmentReader attachment) {
    ScoredFile file;
    readCurrent(bytes, Content::Record, source, [&](const Json& header, ArchiveReader& /*blocks*/) {
        const TableOrigin origin = readOrigin(header.at("table"), folder, attachment);
        file = {.source = origin.source, .reading = origin.settings};
        header.at("mapping").get_to(file.mapping);
        header.at("undone").get_to(file.undone);
    });
    return file;
}

} // namespace tabscope
