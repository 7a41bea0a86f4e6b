#include "engine/workflows/prepare/replay.h"

#include "engine/learners/trained_model.h"
#include "engine/preparation/respelled_labels.h"
#include "engine/table/values/text.h"
#include "engine/workflows/prepare/prepare.h"

#include <algorithm>
#include <ranges>

namespace tabscope {
namespace {

bool hasName(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

/// With training's labels, type and rules, and with its decimal mark and date order unless the cells prove their own.
Column readAsInTraining(const Column& given, const SavedStep::Reading& reading) {
    const Column cells = withLabelsRestored(given, reading.labels);
    const bool isNumeric = reading.type == ColumnType::Number || reading.type == ColumnType::Date;
    if (!isNumeric) {
        return (cells.isNumeric() ? cells.as(ColumnType::Text) : cells).renamed(reading.column);
    }
    if (cells.type() == reading.type && cells.format() == reading.format) {
        return cells.renamed(reading.column);
    }
    ColumnSettings settings = cells.settings();
    settings.type = reading.type;
    settings.likelyFormat = reading.format.orElse(settings.likelyFormat);
    settings.rules = reading.format.rules;
    return {reading.column, cells.cells(), settings};
}

} // namespace

Replay::Replay(const SavedSteps& steps, Goal goal, std::vector<std::string> fileNames, ColumnMapping mapping)
    : goal_(std::move(goal)),
      names_(std::move(fileNames)),
      fileColumns_(static_cast<int>(names_.size())),
      mapping_(std::move(mapping)) {
    const SavedSteps forInputs = stepsBehind(steps, goal_.inputs);
    SavedSteps skipped;
    for (const SavedStep& saved : steps) {
        if (!plan(saved, std::ranges::find(forInputs, saved.step, &SavedStep::step) != forInputs.end())) {
            skipped.push_back(saved);
        }
    }
    findLackingColumns(skipped);
    std::erase_if(mapping_, [&](const auto& pair) {
        return sources_.contains(pair.first) && !hasName(goal_.inputs, pair.first) &&
               !hasName(goal_.targets, pair.first);
    });
}

Replay::Replay(const TrainedModel& model, std::vector<std::string> fileNames, ColumnMapping mapping)
    : Replay(model.parts().preparation, {model.preprocessor().names(), {model.target().name}}, std::move(fileNames),
             std::move(mapping)) {}

std::optional<int> Replay::placeOf(const std::string& name) {
    if (const auto known = places_.find(name); known != places_.end()) {
        return known->second;
    }
    const std::span<const std::string> own = std::span(names_).first(fileColumns_);
    const auto mapped = mapping_.find(name);
    const std::string inFile = mapped != mapping_.end() ? mapped->second : matchName(own, name);
    const auto found = std::ranges::find(own, inFile);
    if (found == own.end() && mapped != mapping_.end()) {
        throw Error(Message::tr("The column “%1” cannot be used as “%2”: the file does not have it, or it is already "
                                "matched to another column.")
                        .with(inFile, name));
    }
    if (found == own.end()) {
        return std::nullopt;
    }
    return sources_[name] = places_[name] = static_cast<int>(found - own.begin());
}

bool Replay::plan(const SavedStep& saved, bool makesInput) {
    Planned planned{saved.readings};
    for (const SavedStep::Reading& reading : saved.readings) {
        planned.readPlaces.push_back(placeOf(reading.column).value_or(-1));
    }
    if (std::ranges::count(planned.readPlaces, -1) > 0) {
        return false;
    }
    try {
        RunContext silent;
        planned.maker =
            makerOf(saved.step, [&](const SecondTable& table) { return readSecondTable(table, silent).table; });
    } catch (const Error&) { // The file of outcomes need not be at hand to predict them.
        if (makesInput) {
            throw;
        }
        return false;
    }
    for (const std::string& name : columnsMade(saved.step)) {
        if (!places_.contains(name)) { // A column of this name in the file gives way: it may be out of date.
            places_[name] = static_cast<int>(std::ranges::find(names_, name) - names_.begin());
        }
        if (places_[name] == std::ssize(names_)) {
            names_.push_back(name);
        }
        planned.madePlaces.push_back(places_[name]);
    }
    plan_.push_back(std::move(planned));
    return true;
}

/// A file that lacks a step's columns may have the step's result instead.
void Replay::findLackingColumns(const SavedSteps& skipped) {
    const auto isAbsent = [&](const std::string& name) {
        return !places_.contains(name) && !mapping_.contains(name) && matchName(names_, name).empty();
    };
    std::set<std::string> needed(goal_.inputs.begin(), goal_.inputs.end());
    for (const SavedStep& saved : std::views::reverse(skipped)) {
        const std::vector<std::string> read = columnsRead(saved.step);
        for (const std::string& made : columnsMade(saved.step)) {
            if (needed.contains(made) && isAbsent(made) && !hasName(read, made)) {
                unmade_.insert(made);
                std::ranges::copy_if(read, std::inserter(needed, needed.end()), isAbsent);
            }
        }
    }
    std::ranges::copy_if(needed, std::inserter(lacking_, lacking_.end()), [&](const std::string& name) {
        return !unmade_.empty() && !unmade_.contains(name) && isAbsent(name);
    });
}

std::vector<ColumnMatch> Replay::lackingColumns(std::span<const std::string> unused) const {
    std::vector<ColumnMatch> columns;
    columns.reserve(lacking_.size());
    for (const std::string& name : lacking_) {
        columns.push_back({.name = name, .nearest = nearestName(name, unused)});
    }
    return columns;
}

bool Replay::reads(int place) const {
    return std::ranges::any_of(sources_, [place](const auto& source) { return source.second == place; });
}

void Replay::requireColumns() const {
    std::vector<std::string> unused(names_.begin(), names_.begin() + fileColumns_);
    std::erase_if(unused, [&](const std::string& name) {
        return places_.contains(name) || hasName(goal_.inputs, name) || hasName(goal_.targets, name);
    });
    TableMatch{.inputs = lackingColumns(unused)}.requireComplete();
}

Table Replay::apply(const Table& rows, Tallies& tallies) const {
    std::vector<Column> columns = rows.columns();
    for (const Planned& planned : plan_) {
        std::vector<Column> read;
        read.reserve(planned.readings.size());
        for (std::size_t index = 0; index < planned.readings.size(); ++index) {
            read.push_back(readAsInTraining(columns[planned.readPlaces[index]], planned.readings[index]));
        }
        const Table given(std::move(read));
        // A formula that names no column still needs the number of rows.
        const std::vector<Column> made = planned.maker(given.columnCount() > 0 ? given : rows, tallies);
        for (std::size_t index = 0; index < made.size(); ++index) {
            const int place = planned.madePlaces[index];
            if (place == std::ssize(columns)) {
                columns.push_back(made[index]);
            } else {
                columns[place] = made[index].renamed(names_[place]);
            }
        }
    }
    return Table(std::move(columns));
}

Table Replay::apply(const Table& rows) const {
    Tallies unheard;
    return apply(rows, unheard);
}

void Replay::retell(TableMatch& match) const {
    const auto isMade = [&](const std::string& name) { return places_.contains(name) && !sources_.contains(name); };
    std::erase_if(match.inputs, [&](const ColumnMatch& input) {
        return unmade_.contains(input.name) || lacking_.contains(input.name);
    });
    for (ColumnMatch& input : match.inputs) {
        input.isMade = isMade(input.name) && input.source == places_.at(input.name);
    }
    if (match.target >= fileColumns_) {
        match.target.reset();
    }
    std::erase_if(match.extra, isMade);
    for (const auto& [name, place] : sources_) {
        if (std::erase(match.extra, names_[place]) > 0) {
            match.inputs.push_back({name, place});
        }
    }
    std::ranges::copy(lackingColumns(match.extra), std::back_inserter(match.inputs));
}

ReplayedTable replayed(const Replay& replay, const Table& table) {
    replay.requireColumns();
    Tallies tallies;
    Table made = replay.apply(table, tallies);
    return {std::move(made), replay.mapping(), tallies.warnings()};
}

ReplayedTable replayed(const TrainedModel& model, const Table& table, const ColumnMapping& mapping) {
    return replayed(Replay(model, table.names(), mapping), table);
}

Table matchToModel(const TrainedModel& model, const Table& table, const ColumnMapping& mapping, TableMatch& match,
                   const Undone& undone) {
    ReplayedTable made = replayed(model, table, mapping);
    Table matched = matchTable(made.table, model.preprocessor(), model.target().name, made.mapping, match, undone);
    match.stepWarnings = std::move(made.warnings);
    return matched;
}

std::optional<Column> targetIn(const TrainedModel& model, const Table& table, const ColumnMapping& mapping) {
    const std::string& name = model.target().name;
    const ReplayedTable made = replayed(model, table, mapping);
    const std::optional<int> place = matchColumns(made.table.names(), model.preprocessor(), name, made.mapping).target;
    return place ? std::optional(made.table.column(*place).renamed(name)) : std::nullopt;
}

} // namespace tabscope
