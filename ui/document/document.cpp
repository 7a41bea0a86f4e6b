#include "ui/document/document.h"

#include "engine/table/fingerprint.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/tune/tune.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"

#include <algorithm>
#include <utility>

namespace tabscope::ui {

namespace {

/// Drops the choices that name a column which the table lacks.
void keepKnownColumns(TrainSettings& settings, const Table& table) {
    std::erase_if(settings.roles, [&](const auto& role) { return !table.find(role.first); });
    if (!table.find(settings.target)) {
        settings.target.clear();
        settings.task.reset();
        settings.positive.clear();
    }
    if (!table.find(settings.weightColumn)) {
        settings.weightColumn.clear();
    }
    if (!table.find(settings.split.column)) {
        settings.split = {.testShare = settings.split.testShare};
    }
}

} // namespace

OpenTable OpenTable::read(const TableSource& source, const ReadSettings& settings, RunContext& context) {
    OpenTable open{{source, settings}, readTable(source, settings, context)};
    open.origin.fingerprint = fingerprint(open.loaded.table);
    open.suggestedRoles = suggestRoles(open.loaded.table);
    return open;
}

Document::Document(QObject* parent)
    : QObject(parent), reading_(new JobRunner(this)), tuning_(std::make_shared<Tuning>()) {}

void Document::open(const TableSource& source, const ReadSettings& settings, const std::string& target) {
    requestedSource_ = source;
    reading_->start(
        [source, settings, target](Job& job) {
            OpenTable open = OpenTable::read(source, settings, job);
            const Table& table = open.loaded.table;
            const auto column = table.find(target) ? table.find(target) : suggestTarget(table);
            return std::pair(open, column ? table.column(*column).name() : "");
        },
        [this](std::pair<OpenTable, std::string> read) { adopt(std::move(read.first), read.second); });
}

std::vector<ColumnRole> Document::roles() const {
    return columnRoles(table(), draft_.settings, draft_.table.suggestedRoles);
}

void Document::setRole(int column, Role role) {
    setSettings(withRole(draft_.settings, table().column(column).name(), role, draft_.table.suggestedRoles[column]));
}

void Document::setSettings(const TrainSettings& settings) {
    if (settings != draft_.settings) {
        draft_.settings = settings;
        emit settingsChanged();
    }
}

void Document::setTestFile(std::optional<OpenTable> file) {
    draft_.testFile = std::move(file);
    emit settingsChanged();
}

void Document::setStartingEncoder(StartingEncoder start) {
    draft_.start = std::move(start);
    emit settingsChanged();
}

PlannedRun Document::plan(const TrainSettings& settings) const {
    PlannedRun plan{.recipe = {.table = draft_.table.origin, .settings = settings}, .table = table()};
    if (draft_.testFile) {
        plan.recipe.testTable = draft_.testFile->origin;
        plan.testTable = draft_.testFile->loaded.table;
    }
    if (draft_.start.encoder && draft_.start.encoder->kind == settings.model) {
        plan.recipe.pretrained = draft_.start.encoder;
        plan.recipe.pretrainedPath = draft_.start.path;
    }
    return plan;
}

RunPtr Document::findRun(int id) const {
    const auto found = std::ranges::find(runs_, id, &Run::id);
    return found == runs_.end() ? nullptr : *found;
}

void Document::setCurrentRun(int id) {
    if (id != currentRun_) {
        currentRun_ = id;
        emit currentRunChanged();
    }
}

void Document::addRun(Run run) {
    append(std::move(run));
    emit runsChanged();
    emit currentRunChanged();
}

void Document::updateRun(Run run) {
    const int id = run.id;
    if (const auto found = std::ranges::find(runs_, id, &Run::id); found != runs_.end()) {
        const RunPtr before = std::exchange(*found, std::make_shared<const Run>(std::move(run)));
        emit runUpdated(*before, **found);
        emit runsChanged();
        if (id == currentRun_) {
            emit currentRunChanged();
        }
    }
}

void Document::removeRun(int id) {
    const RunPtr run = findRun(id);
    if (!run) {
        return;
    }
    std::erase(runs_, run);
    emit runRemoved(*run);
    emit runsChanged();
    if (id == currentRun_) {
        setCurrentRun(runs_.empty() ? 0 : runs_.back()->id);
    }
}

void Document::setTuning(Tuning tuning) {
    tuning_ = std::make_shared<const Tuning>(std::move(tuning));
    emit tuningChanged();
}

void Document::reset(Draft draft, std::vector<Run> runs, Tuning tuning) {
    emit workEnding();
    reading_->cancel();
    draft_ = std::move(draft);
    requestedSource_ = source();
    if (hasTable()) {
        keepKnownColumns(draft_.settings, table());
    }
    runs_.clear();
    currentRun_ = 0;
    for (Run& run : runs) {
        append(std::move(run));
    }
    setTuning(std::move(tuning));
    emit runsChanged();
    emit currentRunChanged();
    emit tableChanged();
    emit settingsChanged();
}

void Document::adopt(OpenTable table, const std::string& suggestedTarget) {
    const TableSource& next = table.origin.source;
    const bool isSameSource = next.path == source().path && next.bytes == source().bytes;
    if (hasTable() && !isSameSource && !table.loaded.table.find(settings().target)) {
        const TrainSettings fresh{.target = suggestedTarget, .model = settings().model, .preset = settings().preset};
        reset({std::move(table), fresh}, {}, {});
        return;
    }
    draft_.table = std::move(table);
    keepKnownColumns(draft_.settings, this->table());
    if (draft_.settings.target.empty()) {
        draft_.settings.target = suggestedTarget;
    }
    emit tableChanged();
    emit settingsChanged();
    for (const RunPtr& stored : std::vector(runs_)) {
        if (Run run = *stored; attachTable(run)) {
            updateRun(std::move(run));
        }
    }
}

bool Document::attachTable(Run& run) const {
    const Provenance& provenance = run.model.parts().provenance;
    if (run.table.columnCount() > 0 || !hasTable() || provenance.fingerprint != draft_.table.origin.fingerprint) {
        return false;
    }
    run.table = table();
    if (run.split.training.empty()) {
        run.split.test = provenance.testRows;
        std::ranges::set_difference(allRows(table().rows()), run.split.test, std::back_inserter(run.split.training));
    }
    return true;
}

void Document::append(Run run) {
    attachTable(run);
    currentRun_ = run.id = ++lastRunId_;
    runs_.push_back(std::make_shared<const Run>(std::move(run)));
}

} // namespace tabscope::ui
