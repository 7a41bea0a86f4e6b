#include "engine/store/stored_summaries.h"

#include "engine/store/stored_parts.h"

#include <cmath>

namespace tabscope::io {
namespace {

Message readNestedMessage(const Json& json, int depth) {
    constexpr int deepest = 8;
    if (json.is_string()) {
        return Message::verbatim(json.get_ref<const std::string&>());
    }
    if (json.is_number_integer()) {
        return Message::count(json.get<long long>());
    }
    require(depth < deepest);
    std::vector<Message> arguments;
    for (const Json& argument : elements(json.at("arguments"))) {
        arguments.push_back(readNestedMessage(argument, depth + 1));
    }
    return {json.at("pattern").get<std::string>(), std::move(arguments)};
}

bool isPossibleCell(Cell cell, const Field& field) {
    const bool isLevel = cell.position < static_cast<float>(field.levels) && cell.position == std::floor(cell.position);
    return std::isfinite(cell.value) && cell.position >= 0 &&
           (field.kind == FieldKind::Number ? cell.position <= 1 : isLevel);
}

/// Stores a list of small records as one block. `fieldsOf` gives a record's numbers as an array.
Json storeRecords(ArchiveWriter& blocks, const auto& records, const auto& fieldsOf) {
    std::vector<double> values;
    for (const auto& record : records) {
        std::ranges::copy(fieldsOf(record), std::back_inserter(values));
    }
    return blocks.store(values);
}

template <std::size_t Width>
std::vector<std::array<double, Width>> loadRecords(ArchiveReader& blocks, const Json& json) {
    const std::vector<double> values = blocks.load<double>(json);
    require(values.size() % Width == 0);
    std::vector<std::array<double, Width>> records(values.size() / Width);
    for (std::size_t index = 0; index < values.size(); ++index) {
        records[index / Width].at(index % Width) = values[index];
    }
    return records;
}

bool isProbability(double number) {
    return number >= 0 && number <= 1;
}

bool isWeight(double number) {
    return number >= 0 && std::isfinite(number);
}

Json storeLadder(ArchiveWriter& blocks, const std::vector<IntervalAtLevel>& ladder) {
    return storeRecords(blocks, ladder, [](const IntervalAtLevel& rung) {
        return std::array{rung.level, rung.interval.below, rung.interval.above};
    });
}

std::vector<IntervalAtLevel> loadLadder(ArchiveReader& blocks, const Json& json) {
    std::vector<IntervalAtLevel> ladder;
    for (const auto& [level, below, above] : loadRecords<3>(blocks, json)) {
        const bool rises = ladder.empty() || level > ladder.back().level;
        require(isProbability(level) && rises && below <= above);
        ladder.push_back({level, {below, above}});
    }
    return ladder;
}

Json storeErrorProfile(ArchiveWriter& blocks, const ErrorProfile& profile) {
    const auto bandJson = [&](const ErrorBand& band) {
        return Json{{"prediction", band.prediction}, {"intervals", storeLadder(blocks, band.ladder)}};
    };
    return {{"power", profile.growth.power}, {"from", profile.growth.from}, {"bands", listOf(profile.bands, bandJson)}};
}

ErrorProfile loadErrorProfile(ArchiveReader& blocks, const Json& json) {
    ErrorProfile profile;
    profile.growth = {json.at("power").get<double>(), json.at("from").get<double>()};
    require(isProbability(profile.growth.power) && profile.growth.from > 0);
    profile.bands = readList(json.at("bands"), [&](const Json& band) {
        const double prediction = band.at("prediction");
        std::vector<IntervalAtLevel> ladder = loadLadder(blocks, band.at("intervals"));
        require(!ladder.empty());
        return ErrorBand{prediction, std::move(ladder)};
    });
    require(std::ranges::is_sorted(profile.bands, {}, &ErrorBand::prediction));
    return profile;
}

void loadTwoClassParts(ArchiveReader& blocks, const Json& json, ValidationSummary& summary) {
    int rowsLeft = summary.rows;
    for (const auto& [from, to, rows, positives, negatives] : loadRecords<5>(blocks, json.at("bands"))) {
        require(isProbability(from) && isProbability(to) && rows >= 0 && rows <= rowsLeft && isWeight(positives) &&
                isWeight(negatives));
        summary.bands.push_back({from, to, static_cast<int>(rows), positives, negatives});
        rowsLeft -= static_cast<int>(rows);
    }
    for (const auto& [predicted, observed, rows] : loadRecords<3>(blocks, json.at("calibration"))) {
        require(isWeight(predicted) && isWeight(observed) && rows >= 0 && rows <= summary.rows);
        summary.calibration.push_back({predicted, observed, static_cast<int>(rows)});
    }
    json.at("best_thresholds").get_to(summary.bestThresholds);
    require(std::ranges::all_of(summary.bestThresholds, isProbability));
}

} // namespace

Json messageJson(const Message& message) {
    if (message.isCount()) {
        return std::stoll(message.pattern());
    }
    Json arguments = Json::array();
    for (const Message& argument : message.arguments()) {
        arguments.push_back(messageJson(argument));
    }
    return message.isVerbatim() ? Json(message.pattern())
                                : Json{{"pattern", message.pattern()}, {"arguments", arguments}};
}

Message readMessage(const Json& json) {
    return readNestedMessage(json, 0);
}

Json orNull(std::optional<double> number) {
    return number ? Json(*number) : Json();
}

std::optional<double> numberOrNull(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(json.get<double>());
}

Json scoreJson(const Score& score) {
    return {
        {"metric", metricKeys[score.metric]}, {"value", orNull(score.value)}, {"why", messageJson(score.whyUndefined)}};
}

Score readScore(const Json& json) {
    return {named(metricKeys, json.at("metric")), numberOrNull(json.at("value")), readMessage(json.at("why"))};
}

Json store(ArchiveWriter& blocks, const ValidationSummary& summary) {
    const auto bandFields = [](const ProbabilityBand& band) {
        return std::array{band.from, band.to, 1.0 * band.rows, band.positives, band.negatives};
    };
    const auto binFields = [](const CalibrationBin& bin) {
        return std::array{bin.predicted, bin.observed, 1.0 * bin.rows};
    };
    const LossComparison& losses = summary.overConstant;
    return {{"rows", summary.rows},
            {"weighted", summary.weighted},
            {"scores", listOf(summary.scores, scoreJson)},
            {"losses", blocks.store(std::vector{losses.model, losses.rival, losses.standardError})},
            {"confusion", storeMatrix(blocks, summary.confusion)},
            {"intervals", storeLadder(blocks, summary.intervals)},
            {"error_profile", storeErrorProfile(blocks, summary.errorProfile)},
            {"bands", storeRecords(blocks, summary.bands, bandFields)},
            {"calibration", storeRecords(blocks, summary.calibration, binFields)},
            {"best_thresholds", summary.bestThresholds}};
}

ValidationSummary loadValidationSummary(ArchiveReader& blocks, const Json& json, int classes) {
    ValidationSummary summary;
    summary.rows = wholeNumber(json.at("rows"));
    summary.weighted = json.at("weighted");
    summary.scores = readList(json.at("scores"), readScore);
    const std::vector<double> losses = blocks.load<double>(json.at("losses"));
    require(losses.size() == 3);
    summary.overConstant = {summary.rows, losses[0], losses[1], losses[2]};
    summary.intervals = loadLadder(blocks, json.at("intervals"));
    require(classes == 0 || summary.intervals.empty());
    if (json.contains("error_profile")) {
        summary.errorProfile = loadErrorProfile(blocks, json.at("error_profile"));
    }
    if (classes == 2) {
        loadTwoClassParts(blocks, json, summary);
    }
    summary.confusion = loadMatrix<Eigen::MatrixXd>(blocks, json.at("confusion"));
    const int side = summary.bands.empty() ? classes : 0;
    require(summary.confusion.rows() == side && summary.confusion.cols() == side &&
            std::ranges::all_of(std::span(summary.confusion.data(), summary.confusion.size()), isWeight));
    return summary;
}

Json store(ArchiveWriter& blocks, const RowSketch& sketch) {
    return {{"rows", sketch.rows}, {"counters", blocks.store(sketch.counters)}};
}

RowSketch loadRowSketch(ArchiveReader& blocks, const Json& json) {
    RowSketch sketch{.rows = wholeNumber(json.at("rows"))};
    sketch.counters = blocks.load<int>(json.at("counters"));
    require(!sketch.counters.empty());
    return sketch;
}

Json store(ArchiveWriter& blocks, const TrainedRows& filter) {
    return {{"fields", blocks.store(filter.fields)},
            {"reads_target", filter.readsTarget},
            {"shared_marks", filter.sharedMarks},
            {"bits", blocks.store(filter.words)}};
}

TrainedRows loadTrainedRows(ArchiveReader& blocks, const Json& json) {
    TrainedRows filter;
    filter.fields = blocks.load<int>(json.at("fields"));
    filter.readsTarget = json.at("reads_target");
    filter.sharedMarks = json.value("shared_marks", 0.0);
    filter.words = blocks.load<int>(json.at("bits"));
    return filter;
}

Json store(ArchiveWriter& blocks, const Inputs& inputs) {
    std::vector<float> values;
    for (int row = 0; row < inputs.rows(); ++row) {
        for (const Cell& cell : inputs.row(row)) {
            values.insert(values.end(), {cell.position, cell.value});
        }
    }
    return blocks.store(values);
}

Inputs loadInputs(ArchiveReader& blocks, const Json& json, const InputSchema& schema) {
    const std::vector<float> values = blocks.load<float>(json);
    const std::size_t rowSize = 2 * schema.fields.size();
    require(!values.empty() && rowSize > 0 && values.size() % rowSize == 0);
    Inputs inputs(static_cast<int>(values.size() / rowSize), static_cast<int>(schema.fields.size()));
    const float* value = values.data();
    for (int row = 0; row < inputs.rows(); ++row) {
        for (int field = 0; field < inputs.fields(); ++field) {
            const Cell cell = inputs.row(row)[field] = {value[0], value[1]};
            require(isPossibleCell(cell, schema.fields[field]));
            value += 2;
        }
    }
    return inputs;
}

} // namespace tabscope::io
