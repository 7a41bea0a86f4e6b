#include "engine/project/repeat.h"

#include "engine/table/fingerprint.h"
#include "engine/workflows/train/alternatives.h"
#include "engine/workflows/train/column_roles.h"

#include <algorithm>

namespace tabscope {
namespace {

void requireRepeatedColumn(const Table& table, const std::string& name, const TableSource& source) {
    if (!name.empty() && !table.find(name)) {
        throw Error(Message::tr("“%1” has no column “%2”, which the run used, so the run cannot be repeated on it. Add "
                                "or rename the column, or open the file and train a new run.")
                        .with(source.name(), name));
    }
}

/// Returns the columns that would have become inputs, though the model never read them.
std::vector<std::string> keepInputs(const TrainedModel& model, const Table& table, TrainSettings& settings) {
    std::erase_if(settings.roles, [&](const auto& role) { return !table.find(role.first); });
    const std::vector<std::string> inputs = model.preprocessor().names();
    const std::vector<ColumnRole> roles = columnRoles(table, settings, suggestRoles(table));
    std::vector<std::string> leftOut;
    for (int column = 0; column < table.columnCount(); ++column) {
        const std::string& name = table.column(column).name();
        const bool wasInput = std::ranges::count(inputs, name) > 0;
        if (wasInput && roles[column].role == Role::Ignored) {
            settings.roles[name] = Role::Input;
        } else if (!wasInput && roles[column].role == Role::Input) {
            settings.roles[name] = Role::Ignored;
            leftOut.push_back(name);
        }
    }
    return leftOut;
}

std::optional<double> thresholdSetByUser(const TrainedModel& model) {
    const bool isByRule = model.threshold() == model.withStakes(model.stakes()).threshold();
    return model.target().objective->hasThreshold() && !isByRule ? std::optional(model.threshold()) : std::nullopt;
}

Table tableIfUnchanged(const TableOrigin& origin, RunContext& context) {
    try {
        const ReopenedTable reopened = reopenTable(origin, context);
        return reopened.state == ReopenedTable::State::Unchanged ? reopened.loaded.table : Table();
    } catch (const Error&) {
        return {}; // The model's own summary of its rows stands in for a table that can no longer be read.
    }
}

} // namespace

Repeat planRepeat(const Recipe& earlier, const TrainedModel& model, const TableSource& newer, RunContext& context) {
    if (earlier.settings.target.empty()) {
        throw UsageError(Message::tr("This run was opened from a model file, so it is not known how to train it again. "
                                     "Open the table and train a new run."));
    }
    const LoadedTable loaded = readTable(newer, earlier.table.settings, context);
    Repeat repeat{earlier, loaded, thresholdSetByUser(model), model.isNetwork() ? "" : model.key(), loaded.notices()};
    repeat.recipe.table = {newer, earlier.table.settings, fingerprint(loaded.table)};

    TrainSettings& settings = repeat.recipe.settings;
    repeat.prepared = prepareTable(loaded.table, settings.steps, context);
    if (repeat.prepared) {
        std::ranges::copy(repeat.prepared->warnings(), std::back_inserter(repeat.notes));
    }
    const Table columns = repeat.request().table;
    std::vector<std::string> needed = model.preprocessor().names();
    needed.insert(needed.begin(), {settings.target, settings.weightColumn, settings.split.column});
    for (const std::string& name : needed) {
        requireRepeatedColumn(columns, name, newer);
    }
    for (const std::string& name : keepInputs(model, columns, settings)) {
        repeat.notes.push_back(
            Message::tr("The column “%1” is left out, because the earlier run did not use it.").with(name));
    }
    if (suggestTask(columns.column(settings.target)) != model.target().task()) {
        settings.task = model.target().task();
    }
    settings.positive = model.target().objective->hasThreshold() ? model.target().classes.back() : "";
    settings.stakes = model.stakes();
    if (earlier.testTable) {
        repeat.recipe.testTable.reset();
        settings.split.testShare = settings.split.testShare > 0 ? settings.split.testShare : std::nullopt;
        repeat.notes.push_back(
            Message::tr("The earlier run was tested on “%1”. The new run holds back rows of the newer "
                        "file instead.")
                .with(earlier.testTable->source.name()));
    }
    return repeat;
}

TrainResult finishRepeat(const Repeat& repeat, TrainResult result, RunContext& context) {
    if (!repeat.exported.empty()) {
        const Alternatives alternatives = findAlternatives(result);
        if (const Alternative* same = alternatives.find(repeat.exported)) {
            result = withAlternative(result, alternatives, *same, repeat.request(), context);
        } else {
            result.warnings.push_back(
                Message::tr("The earlier run used another model in place of its network, but that choice is not "
                            "offered this time. The new run keeps its network."));
        }
    }
    return repeat.threshold ? withThreshold(std::move(result), *repeat.threshold) : result;
}

const SavedRun& runToRepeat(const ProjectContents& contents, const std::string& name) {
    const SavedRun* latest = nullptr;
    std::string names;
    for (const SavedRun& run : contents.runs) {
        if (run.result) {
            names.append(names.empty() ? "“" : ", “").append(run.name).append("”");
            latest = (name.empty() ? !run.recipe.settings.target.empty() : run.name == name) ? &run : latest;
        }
    }
    if (latest != nullptr) {
        return *latest;
    }
    if (name.empty() || names.empty()) {
        throw Error(Message::tr("The project has no finished run to repeat. Train one first."));
    }
    throw UsageError(Message::tr("The project has no finished run “%1”. Its runs are: %2.").with(name, names));
}

Contender contenderOf(const std::string& name, const TrainResult& result, const Recipe& recipe, const Table& table) {
    Contender contender{name, result.model, table};
    if (result.test && !recipe.testTable) {
        contender.heldOut = result.test->scored;
    }
    return contender;
}

Contender contenderOf(const SavedRun& run, RunContext& context) {
    return contenderOf(run.name, run.result.value(), run.recipe, tableIfUnchanged(run.recipe.table, context));
}

std::string nameOfRepeat(const std::string& name, const Recipe& earlier, const Repeat& repeat,
                         std::span<const std::string> taken) {
    const std::string stem = name.substr(0, name.rfind(" (" + earlier.table.source.name()));
    const std::string start = stem + " (" + repeat.recipe.table.source.name();
    std::string unused = start + ")";
    for (int number = 2; std::ranges::count(taken, unused) > 0; ++number) {
        unused = start + ", " + std::to_string(number) + ")";
    }
    return unused;
}

} // namespace tabscope
