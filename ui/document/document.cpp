#include "ui/document/document.h"

#include "ui/document/job_runner.h"
#include "ui/document/run.h"

#include <algorithm>

namespace tabscope {

namespace {

/// Drops the choices that name a column which the table lacks.
void keepKnownColumns(TrainSettings& settings, const Table& table) {
    std::erase_if(settings.roles, [&](const auto& role) { return !table.find(role.first); });
    if (!table.find(settings.target)) {
        settings.target.clear();
        settings.task.reset();
    }
    if (!table.find(settings.weightColumn)) {
        settings.weightColumn.clear();
    }
    if (!table.find(settings.split.column)) {
        settings.split = {.testShare = settings.split.testShare};
    }
}

} // namespace

struct Document::Reading {
    TableSource source;
    ReadSettings settings;
    std::string target;
    LoadedTable loaded;
    std::vector<ColumnRole> roles;
};

Document::Document(QObject* parent) : QObject(parent), reading_(new JobRunner(this)) {}

void Document::open(const TableSource& source, const ReadSettings& settings, const std::string& target) {
    requestedSource_ = source;
    reading_->start(
        [source, settings, target](Job& job) {
            Reading reading{source, settings, target, readTable(source, settings, job)};
            const Table& table = reading.loaded.table;
            reading.roles = suggestRoles(table);
            if (!table.find(target)) {
                const auto suggested = suggestTarget(table);
                reading.target = suggested ? table.column(*suggested).name() : "";
            }
            return reading;
        },
        [this](Reading reading) { adopt(std::move(reading)); });
}

void Document::adopt(Reading reading) {
    if (reading.source.path != source_.path || reading.source.bytes != source_.bytes) {
        settings_ = {.model = settings_.model, .preset = settings_.preset};
    }
    source_ = std::move(reading.source);
    readSettings_ = std::move(reading.settings);
    loaded_ = std::move(reading.loaded);
    suggestedRoles_ = std::move(reading.roles);
    keepKnownColumns(settings_, table());
    if (settings_.target.empty()) {
        settings_.target = std::move(reading.target);
    }
    emit tableChanged();
    emit settingsChanged();
}

std::vector<ColumnRole> Document::roles() const {
    std::vector<ColumnRole> roles = suggestedRoles_;
    for (const auto& [name, role] : settings_.roles) {
        if (const auto column = table().find(name); column && roles[*column].role != role) {
            roles[*column] = {role};
        }
    }
    if (const auto column = target()) {
        roles[*column] = {Role::Target};
    }
    return roles;
}

void Document::setRole(int column, Role role) {
    TrainSettings settings = settings_;
    const std::string& name = table().column(column).name();
    if ((role == Role::Target) != (name == settings.target)) {
        settings.target = role == Role::Target ? name : "";
        settings.task.reset();
    }
    if (role == Role::Target || role == suggestedRoles_[column].role) {
        settings.roles.erase(name);
    } else {
        settings.roles[name] = role;
    }
    setSettings(settings);
}

void Document::setSettings(const TrainSettings& settings) {
    if (settings != settings_) {
        settings_ = settings;
        emit settingsChanged();
    }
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
    if (run.id == 0) {
        run.id = lastRunId_ + 1;
    }
    lastRunId_ = std::max(lastRunId_, run.id);
    currentRun_ = run.id;
    runs_.push_back(std::make_shared<const Run>(std::move(run)));
    emit runsChanged();
    emit currentRunChanged();
}

void Document::updateRun(Run run) {
    const int id = run.id;
    if (const auto found = std::ranges::find(runs_, id, &Run::id); found != runs_.end()) {
        *found = std::make_shared<const Run>(std::move(run));
        emit runsChanged();
        if (id == currentRun_) {
            emit currentRunChanged();
        }
    }
}

void Document::removeRun(int id) {
    std::erase_if(runs_, [id](const RunPtr& run) { return run->id == id; });
    emit runsChanged();
    if (id == currentRun_) {
        setCurrentRun(runs_.empty() ? 0 : runs_.back()->id);
    }
}

void Document::clear() {
    reading_->cancel();
    runs_.clear();
    currentRun_ = 0;
    requestedSource_ = {};
    adopt({});
    emit runsChanged();
    emit currentRunChanged();
}

} // namespace tabscope
