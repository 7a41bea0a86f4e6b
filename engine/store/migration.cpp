#include "engine/store/migration.h"

#include "engine/features/number_fitting.h"
#include "engine/features/rare_levels.h"
#include "engine/learners/synthetic_rows.h"
#include "engine/store/stored_parts.h"
#include "engine/store/stored_summaries.h"

#include <algorithm>
#include <cmath>

namespace tabscope::io {
namespace {

/// A version 1 archive on its way to version 2. The old blocks stay where they are, and new ones follow them.
struct OldArchive {
    Json& header;
    ArchiveWriter blocks;

    /// Valid until the next block is stored.
    ArchiveReader reader() const { return {blocks.bytes(), formatVersion}; }
};

void dropRareLevels(Json& column, int rows, ArchiveWriter& blocks) {
    const auto rare = column.at("rare_levels").get<std::vector<std::string>>();
    // The levels were not counted, so this is the most that the rare ones can have covered.
    const double share = std::min(1.0, fewestRowsSharing * static_cast<double>(rare.size()) / std::max(rows, 1));
    column["rare"] =
        rareLevelsJson(summariseRareLevels(column.at("levels").get<std::vector<std::string>>(), rare, share));
    column["level_rows"] = blocks.store(std::vector<int>());
}

/// The knots are training values, and stay so that the model predicts as before. The quantiles need not be others.
void keepOnlyKnots(Json& column, OldArchive& archive) {
    ArchiveReader blocks = archive.reader();
    const std::vector<double> points = blocks.load<double>(column.at("points"));
    std::vector<double> quantiles = blocks.load<double>(column.at("quantiles"));
    require(!points.empty() && !quantiles.empty() && std::ranges::is_sorted(points));
    for (double& quantile : quantiles) {
        quantile = *std::lower_bound(points.begin(), points.end() - 1, quantile);
    }
    column["quantiles"] = archive.blocks.store(quantiles);
    column["decimals"] = decimalsOf(points);
    column["exact"] = true;
    column["percent_share"] = 0;
    const auto midnights = std::ranges::count_if(quantiles, [](double time) { return std::fmod(time, 86'400) == 0; });
    column["midnight_share"] = static_cast<double>(midnights) / static_cast<double>(quantiles.size());
}

void migrateInputs(OldArchive& archive, int trainingRows) {
    Json& columns = archive.header.at("inputs").at("columns");
    require(columns.is_array());
    for (Json& column : columns) {
        column["step"] = Json(column.at("type"));
        column["rows"] = trainingRows;
        column["gaps"] = nullptr;
        if (column.at("type") == "category") {
            dropRareLevels(column, trainingRows, archive.blocks);
        } else {
            keepOnlyKnots(column, archive);
        }
    }
}

void summariseOutOfFoldRows(OldArchive& model) {
    ArchiveReader blocks = model.reader();
    const ScoredRows rows =
        loadScoredRows(blocks, model.header.at("out_of_fold"), readTarget(model.header.at("target")));
    const double threshold = model.header.at("threshold");
    require(threshold >= 0 && threshold <= 1);
    ValidationSummary summary = summariseValidation(rows, threshold);
    summary.errorProfile = {}; // Its intervals stay as they were: one width for all rows.
    model.header["validation"] = store(model.blocks, summary);
}

void replaceTrainingRows(OldArchive& model) {
    ArchiveReader blocks = model.reader();
    const InputSchema schema = loadPreprocessor(blocks, model.header.at("inputs")).schema();
    const Inputs rows = loadInputs(blocks, model.header.at("background"), schema);
    model.header["background"] = store(model.blocks, synthesiseRows(rows, schema, Random(0)));
    model.header["data"]["sketch"] = store(model.blocks, RowSketch::of(rows));
}

/// The values that make a model behave as it did before these keys existed.
void addNewerKeys(Json& header) {
    header.at("baselines").at("linear").emplace("unscaled", false);
    header["usual_threshold"] = Json(header.at("threshold").get<double>());
    Json& target = header.at("target");
    target["format"] = toJson(ValueFormat());
    target["never_negative"] = false;
}

void migrateModel(OldArchive& model) {
    addNewerKeys(model.header);
    migrateInputs(model, wholeNumber(model.header.at("data").at("training_rows")));
    summariseOutOfFoldRows(model);
    replaceTrainingRows(model);
}

void migrateVersion1(Content content, OldArchive& archive) {
    if (content == Content::Model) {
        migrateModel(archive);
    } else if (content == Content::Encoder) {
        migrateInputs(archive, wholeNumber(archive.header.at("rows")));
    }
}

} // namespace

void readCurrent(std::string_view bytes, Content content, const std::string& source,
                 FunctionRef<void(const Json&, ArchiveReader&)> read) {
    readArchive(bytes, content, source, [&](Json& header, ArchiveReader& blocks) {
        if (blocks.version() == formatVersion) {
            read(header, blocks);
            return;
        }
        OldArchive archive{header, ArchiveWriter(blocks.bytes())};
        migrateVersion1(content, archive);
        ArchiveReader migrated = archive.reader();
        read(header, migrated);
    });
}

} // namespace tabscope::io
