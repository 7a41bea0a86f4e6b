#include "engine/store/stored_parts.h"

#include "engine/features/number_step.h"
#include "engine/store/stored_summaries.h"

#include <algorithm>
#include <cmath>

namespace tabscope::io {
namespace {

constexpr Names<Scaling, 3> scalingKeys{{"robust", "standard", "quantile"}};

CellRules readCellRules(const Json& json) {
    constexpr int minutesPerDay = 24 * 60;
    constexpr int lastYear = 10'000;
    CellRules rules{.unit = json.at("unit"),
                    .clock = named(clockUnitKeys, json.at("clock")),
                    .zeroDashes = named(zeroDashKeys, json.at("zero_dashes")),
                    .bothMarks = named(bothMarksKeys, json.at("both_marks")),
                    .multipliers = json.at("multipliers"),
                    .limits = json.at("limits"),
                    .lastShortYear = wholeNumber(json.at("last_short_year"), 1900, lastYear),
                    .missingUntilYear = wholeNumber(json.at("missing_until_year"), 0, lastYear),
                    .missingFromYear = wholeNumber(json.at("missing_from_year"), 0, lastYear),
                    .months = json.at("months"),
                    .dayCounts = json.at("day_counts")};
    if (const Json& offset = json.at("utc_offset"); !offset.is_null()) {
        rules.utcOffset = wholeNumber(offset, -minutesPerDay, minutesPerDay);
    }
    return rules;
}

Json storeStep(ArchiveWriter& blocks, const FeatureStep& step) {
    const FittedColumn& column = step.column();
    Json json{{"step", step.kind().key},
              {"name", column.name},
              {"type", typeName(column.type)},
              {"format", toJson(column.format)},
              {"has_gaps", column.hasGaps},
              {"rows", column.rows},
              {"gaps", column.gaps ? Json(*column.gaps) : Json()}};
    step.save(blocks, json);
    return json;
}

SharedStep loadStep(ArchiveReader& blocks, const Json& json, Scaling scaling) {
    FittedColumn column{.name = json.at("name"),
                        .type = readColumnType(json.at("type")),
                        .format = readValueFormat(json.at("format")),
                        .hasGaps = json.at("has_gaps"),
                        .rows = wholeNumber(json.at("rows"))};
    if (!json.at("gaps").is_null()) {
        column.gaps = wholeNumber(json.at("gaps"), 0, column.rows);
    }
    return featureKind(json.at("step").get<std::string>()).load(std::move(column), scaling, blocks, json);
}

auto& storageOf(auto& weights, const Tensor& tensor) {
    return tensor.role == TensorRole::Statistic ? weights.statistics : weights.parameters;
}

constexpr std::array<std::pair<const char*, float CurvePoint::*>, 4> curveSeries{{
    {"epoch", &CurvePoint::epoch},
    {"training_loss", &CurvePoint::trainingLoss},
    {"validation_loss", &CurvePoint::validationLoss},
    {"validation_metric", &CurvePoint::validationMetric},
}};

template <class Number>
Json storeSeries(ArchiveWriter& blocks, const Curve& curve, Number CurvePoint::* field) {
    std::vector<Number> values(curve.points.size());
    std::ranges::transform(curve.points, values.begin(), field);
    return blocks.store(values);
}

} // namespace

Json toJson(const Options& options) {
    Json json = Json::object();
    for (const auto& [key, value] : options.values()) {
        json[key] = std::visit([](const auto& held) { return Json(held); }, value);
    }
    return json;
}

Options readOptions(const Json& json) {
    Options options;
    for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
        options.set(key, value.is_string() ? OptionValue(value.get<std::string>()) : value.get<double>());
    }
    return options;
}

Options readCompleteOptions(const Json& json, const ModelKind& kind) {
    Options options = fallbackOptions(kind.options).with(readOptions(json));
    checkOptions(kind.options, options);
    return options;
}

Json toJson(const SplitSettings& split) {
    return {{"kind", splitKeys[split.kind]},
            {"column", split.column},
            {"test_share", split.testShare.value_or(usualTestShare)},
            {"share_given", split.testShare.has_value()},
            {"cross_validated", split.crossValidated}};
}

SplitSettings readSplitSettings(const Json& json) {
    SplitSettings split{.kind = named(splitKeys, json.at("kind")), .column = json.at("column")};
    const double share = json.at("test_share");
    require(share >= 0 && share < 1);
    split.testShare = json.value("share_given", true) ? std::optional(share) : std::nullopt;
    split.crossValidated = json.value("cross_validated", false);
    return split;
}

Json toJson(const ValueFormat& format) {
    Json json{{"decimal", decimalKeys[format.decimal]}, {"date_order", dateOrderKeys[format.dateOrder]}};
    if (format.rules != CellRules()) {
        json["rules"] = describeRules(format.rules);
    }
    return json;
}

ValueFormat readValueFormat(const Json& json) {
    return {named(decimalKeys, json.at("decimal")), named(dateOrderKeys, json.at("date_order")),
            json.contains("rules") ? readCellRules(json.at("rules")) : CellRules()};
}

ColumnType readColumnType(const Json& json) {
    const std::optional<ColumnType> type = typeNamed(json.get<std::string>());
    require(type.has_value());
    return *type;
}

std::uint64_t readSeed(const Json& json) {
    require(json.is_number_unsigned());
    return json;
}

Rows loadRows(ArchiveReader& blocks, const Json& json) {
    Rows rows = blocks.load<int>(json);
    require(std::ranges::adjacent_find(rows, std::greater_equal()) == rows.end() && (rows.empty() || rows[0] >= 0));
    return rows;
}

void addMonotone(const MonotoneColumns& monotone, Json& owner) {
    for (const auto& [name, direction] : monotone) {
        owner["monotone"][name] = directionKeys[direction];
    }
}

MonotoneColumns readMonotone(const Json& owner) {
    MonotoneColumns monotone;
    for (const auto& [name, direction] : owner.value("monotone", Json::object_t())) {
        monotone[name] = named(directionKeys, direction);
    }
    return monotone;
}

Json store(ArchiveWriter& blocks, const Preprocessor& preprocessor) {
    Json columns = Json::array();
    for (const SharedStep& step : preprocessor.steps()) {
        columns.push_back(storeStep(blocks, *step));
    }
    Json json{{"scaling", scalingKeys[preprocessor.scaling()]}, {"columns", std::move(columns)}};
    addMonotone(preprocessor.monotone(), json);
    return json;
}

Preprocessor loadPreprocessor(ArchiveReader& blocks, const Json& json) {
    const Scaling scaling = named(scalingKeys, json.at("scaling"));
    std::vector<SharedStep> steps;
    for (const Json& column : elements(json.at("columns"))) {
        steps.push_back(loadStep(blocks, column, scaling));
    }
    require(!steps.empty());
    return Preprocessor(std::move(steps), scaling).withMonotone(readMonotone(json));
}

Json store(ArchiveWriter& blocks, const Weights& weights, const TensorLayout& layout) {
    Json json = Json::object();
    for (const Tensor& tensor : layout.tensors()) {
        json[tensor.name] = {{"shape", tensor.shape},
                             {"values", blocks.store(storageOf(weights, tensor).data() + tensor.offset, tensor.size)}};
    }
    return json;
}

Weights loadWeights(ArchiveReader& blocks, const Json& json, const TensorLayout& layout) {
    // The options alone could ask for any amount of memory, so the tensors are read before it is taken.
    require(json.size() == layout.tensors().size());
    std::vector<std::vector<float>> loaded;
    for (const Tensor& tensor : layout.tensors()) {
        const Json& stored = json.at(tensor.name);
        const std::vector<float>& values = loaded.emplace_back(blocks.load<float>(stored.at("values")));
        require(stored.at("shape") == Json(tensor.shape) && std::ssize(values) == tensor.size &&
                std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
    }
    Weights weights = layout.zeros();
    auto values = loaded.begin();
    for (const Tensor& tensor : layout.tensors()) {
        std::ranges::copy(*values++, storageOf(weights, tensor).begin() + tensor.offset);
    }
    return weights;
}

Json store(ArchiveWriter& blocks, const Curve& curve) {
    Json json{{"best", curve.best}, {"step", storeSeries(blocks, curve, &CurvePoint::step)}};
    for (const auto& [key, field] : curveSeries) {
        json[key] = storeSeries(blocks, curve, field);
    }
    return json;
}

Curve loadCurve(ArchiveReader& blocks, const Json& json) {
    Curve curve;
    for (const int step : blocks.load<int>(json.at("step"))) {
        curve.points.push_back({.step = step});
    }
    for (const auto& [key, field] : curveSeries) {
        const std::vector<float> values = blocks.load<float>(json.at(key));
        require(values.size() == curve.points.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            curve.points[index].*field = values[index];
        }
    }
    curve.best = wholeNumber(json.at("best"), -1, static_cast<int>(curve.points.size()) - 1);
    return curve;
}

Json toJson(const TargetCoding& target) {
    Json json{{"name", target.name}, {"classes", target.classes}, {"format", toJson(target.format)}};
    target.objective->save(json);
    for (const LossTrial& trial : target.lossTrials) {
        json["loss_trials"].push_back({{"loss", lossKeys[trial.loss]}, {"rmse", trial.rmse}});
    }
    return json;
}

TargetCoding readTarget(const Json& json) {
    TargetCoding target{.name = json.at("name"), .classes = json.at("classes").get<std::vector<std::string>>()};
    if (json.contains("loss")) {
        require(target.classes.empty());
        target.objective = objectiveFor(named(lossKeys, json.at("loss")));
    }
    target.objective = target.objective->loadedFrom(json);
    if (json.contains("loss_trials")) {
        target.lossTrials = readList(json.at("loss_trials"), [](const Json& trial) {
            return LossTrial{named(lossKeys, trial.at("loss")), trial.at("rmse").get<double>()};
        });
    }
    target.format = readValueFormat(json.at("format"));
    return target;
}

Json store(ArchiveWriter& blocks, const ScoredRows& scored) {
    return {{"rows", blocks.store(scored.rows)},
            {"predicted", storeMatrix(blocks, scored.predicted)},
            {"actual", blocks.store(scored.actual)},
            {"weights", blocks.store(scored.weights)}};
}

ScoredRows loadScoredRows(ArchiveReader& blocks, const Json& json, const TargetCoding& target) {
    ScoredRows scored{.objective = target.objective};
    scored.rows = loadRows(blocks, json.at("rows"));
    scored.predicted = loadMatrix<Predictions>(blocks, json.at("predicted"));
    scored.actual = blocks.load<double>(json.at("actual"));
    scored.weights = blocks.load<double>(json.at("weights"));
    require(scored.isSound());
    return scored;
}

} // namespace tabscope::io
