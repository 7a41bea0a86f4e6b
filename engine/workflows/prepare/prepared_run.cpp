#include "engine/workflows/prepare/prepared_run.h"

#include "engine/learners/model_steps.h"
#include "engine/preparation/step_words.h"
#include "engine/table/fingerprint.h"

#include <algorithm>
#include <map>
#include <set>

namespace tabscope {
namespace {

/// The columns besides the inputs that scoring a later table reads, if it has them.
std::vector<std::string> columnsForScores(const TrainSettings& settings) {
    return {settings.target, settings.weightColumn, settings.split.column};
}

SavedSteps stepsOfModel(const TrainRequest& request, std::vector<std::string> inputs) {
    std::ranges::copy(columnsForScores(request.settings), std::back_inserter(inputs));
    return stepsBehind(request.prepared->saved, inputs);
}

std::string nameOfReplacedTable(const std::set<std::string>& names, const std::filesystem::path& file) {
    if (names.empty()) {
        throw UsageError(
            Message::tr("The model reads no second table, so it has no use for “%1”.").with(file.filename().string()));
    }
    if (names.size() > 1 && !names.contains(file.filename().string())) {
        throw UsageError(
            Message::tr("The model reads several second tables: %1. Give “%2” the name of the one that it replaces.")
                .with(someWords(std::vector(names.begin(), names.end())), file.filename().string()));
    }
    return names.size() == 1 ? *names.begin() : file.filename().string();
}

} // namespace

TrainRequest withPrepared(TrainRequest request, const SharedPreparedTable& prepared) {
    if (prepared) {
        request.table = prepared->table;
        request.settings.steps = prepared->steps;
        request.prepared = prepared;
    }
    return request;
}

const Table& sourceTableOf(const TrainRequest& request) {
    return request.prepared ? request.prepared->source : request.table;
}

ReplayedTable preparedTestTable(const TrainRequest& request, std::vector<std::string> inputs) {
    const Table& table = request.testTable.value();
    if (!request.prepared) {
        return {table};
    }
    const SavedSteps steps = stepsOfModel(request, inputs);
    return replayed(Replay(steps, {std::move(inputs), {request.settings.target}}, table.names(), {}), table);
}

TrainResult inTermsOfSource(TrainResult result, const TrainRequest& request) {
    if (!request.prepared) {
        return result;
    }
    const auto renumber = [&](Rows& rows) {
        std::ranges::transform(rows, rows.begin(), [&](int row) { return request.prepared->sourceRows[row]; });
    };
    ModelParts parts = result.model.parts();
    parts.preparation = stepsOfModel(request, parts.preprocessor.names());
    parts.provenance.fingerprint = fingerprint(request.prepared->source);
    renumber(parts.provenance.testRows);
    result.model = withParts(result.model, std::move(parts));
    renumber(result.split.training);
    renumber(result.split.test);
    renumber(result.heldOut.scored.rows);
    if (result.test && !request.testTable) {
        renumber(result.test->scored.rows);
    }
    return result;
}

TrainedModel withSecondTables(const TrainedModel& model, std::span<const std::filesystem::path> files) {
    std::set<std::string> names;
    for (const std::filesystem::path& saved : secondTablesOf(model)) {
        names.insert(saved.filename().string());
    }
    std::map<std::string, std::filesystem::path> replacements;
    for (const std::filesystem::path& file : files) {
        replacements[nameOfReplacedTable(names, file)] = file;
    }
    return withMovedTables(model, [&](const std::filesystem::path& saved) {
        const auto replacement = replacements.find(saved.filename().string());
        return replacement != replacements.end() ? replacement->second : saved;
    });
}

} // namespace tabscope
