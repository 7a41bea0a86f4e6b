#include "ui/document/document.h"

#include "engine/table/fingerprint.h"
#include "engine/workflows/evaluate/test_file.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/review.h"
#include "engine/workflows/tune/tune.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"

#include <algorithm>
#include <utility>

namespace tabscope::ui {

namespace {

struct Opened {
    OpenTable table;
    std::string suggestedTarget;
    std::optional<OpenTable> testFile; ///< Set if it had to be read again.
};

std::string firstTarget(const Table& table, const std::string& wanted) {
    const std::optional<int> column = table.find(wanted) ? table.find(wanted) : suggestTarget(table);
    return column ? table.column(*column).name() : "";
}

PreparationSteps stepsOf(const OpenTable& table) {
    return table.prepared ? table.prepared->steps : PreparationSteps();
}

/// The steps carry over to the same file read another way, and to another file in which they give the same target.
OpenTable withStepsIfTheyFit(OpenTable table, const TrainSettings& present, bool isSameSource, RunContext& context) {
    if (present.steps.empty()) {
        return table;
    }
    OpenTable prepared = table.withSteps(present.steps, context);
    return isSameSource || prepared.table().find(present.target) ? prepared : table;
}

/// Drops the choices that name a column which the table lacks.
void keepKnownColumns(TrainSettings& settings, const Table& table) {
    std::erase_if(settings.roles, [&](const auto& role) { return !table.find(role.first); });
    std::erase_if(settings.monotone, [&](const auto& column) { return !table.find(column.first); });
    std::erase_if(settings.alsoTargets, [&](const std::string& name) { return !table.find(name); });
    if (!table.find(settings.target)) {
        settings.target.clear();
        settings.task.reset();
        settings.positive.clear();
        settings.loss.reset();
        settings.monotone.clear();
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

OpenTable OpenTable::withSteps(const PreparationSteps& steps, RunContext& context) const {
    OpenTable changed = *this;
    changed.prepared = prepareTable(loaded.table, steps, context, OnFailure::Skip);
    changed.suggestedRoles = suggestRoles(changed.table());
    return changed;
}

Document::Document(QObject* parent)
    : QObject(parent),
      reading_(new JobRunner(this)),
      preparing_(new JobRunner(this)),
      reviewing_(new JobRunner(this)),
      tuning_(std::make_shared<Tuning>()) {
    connect(this, &Document::settingsChanged, this, &Document::startReview);
    connect(reviewing_, &JobRunner::failed, this, [this](const QString& message) { setReview(nullptr, message); });
}

void Document::open(const TableSource& source, const ReadSettings& settings, const std::string& target) {
    requestedSource_ = source;
    preparing_->cancel();
    // The test file must be read like the table, and must change in the same step, so that no run gets a mixed pair.
    std::optional<TableSource> testSource;
    if (draft_.testFile && draft_.testFile->origin.settings != testFileSettings(settings)) {
        testSource = draft_.testFile->origin.source;
    }
    reading_->start(
        [source, settings, target, testSource, present = draft_.settings,
         isSameSource = source.isSameAs(this->source())](Job& job) {
            Opened opened{withStepsIfTheyFit(OpenTable::read(source, settings, job), present, isSameSource, job)};
            const Table& table = opened.table.table();
            opened.suggestedTarget = firstTarget(table, target);
            if (testSource && table.find(present.target)) {
                opened.testFile = OpenTable::read(*testSource, testFileSettings(settings), job);
            }
            return opened;
        },
        [this](Opened opened) {
            if (opened.testFile && draft_.testFile &&
                draft_.testFile->origin.source.path == opened.testFile->origin.source.path) {
                draft_.testFile = std::move(opened.testFile);
            }
            adopt(std::move(opened.table), opened.suggestedTarget);
        });
}

void Document::pointAt(OpenTable table, const TrainSettings& settings) {
    reading_->cancel();
    requestedSource_ = table.origin.source;
    draft_.settings = settings;
    draft_.testFile.reset();
    adopt(std::move(table), settings.target);
}

std::vector<ColumnRole> Document::roles() const {
    std::vector<ColumnRole> roles = columnRoles(table(), draft_.settings, draft_.table.suggestedRoles);
    // Only the review knows which columns a check has left out.
    for (std::size_t column = 0; review_ && column < roles.size(); ++column) {
        const ColumnRole& reviewed = review_->roles[column];
        if (roles[column].role == Role::Input && !reviewed.undoKey.empty() &&
            !settings().undone.contains(reviewed.undoKey)) {
            roles[column] = reviewed;
        }
    }
    return roles;
}

TrainSettings Document::withRoleOf(TrainSettings settings, int column, Role role, const ColumnRole& present) const {
    settings = withRole(std::move(settings), table().column(column).name(), role, draft_.table.suggestedRoles[column]);
    if (role == Role::Input && !present.undoKey.empty()) {
        settings.undone.insert(present.undoKey);
    }
    return settings;
}

void Document::setRole(int column, Role role) {
    setSettings(withRoleOf(settings(), column, role, roles()[column]));
}

void Document::setRoles(const std::vector<int>& columns, Role role) {
    const std::vector<ColumnRole> present = roles();
    TrainSettings changed = settings();
    for (const int column : columns) {
        if (columns.size() == 1 || present[column].role != Role::Target) {
            changed = withRoleOf(std::move(changed), column, role, present[column]);
        }
    }
    setSettings(changed);
}

void Document::setSteps(const PreparationSteps& steps) {
    StepHistory history{stepHistory_.earlier};
    history.earlier.push_back(settings().steps);
    applySteps(steps, std::move(history));
}

void Document::undoSteps() {
    if (StepHistory history = stepHistory_; !history.earlier.empty()) {
        history.later.push_back(settings().steps);
        history.earlier.pop_back();
        applySteps(stepHistory_.earlier.back(), std::move(history));
    }
}

void Document::redoSteps() {
    if (StepHistory history = stepHistory_; !history.later.empty()) {
        history.earlier.push_back(settings().steps);
        history.later.pop_back();
        applySteps(stepHistory_.later.back(), std::move(history));
    }
}

void Document::applySteps(const PreparationSteps& steps, StepHistory history) {
    preparing_->start(
        [table = draft_.table, steps](Job& job) {
            Opened opened{table.withSteps(steps, job)};
            opened.suggestedTarget = firstTarget(opened.table.table(), {});
            return opened;
        },
        [this, history = std::move(history)](Opened opened) {
            stepHistory_ = history;
            adopt(std::move(opened.table), opened.suggestedTarget);
        });
}

void Document::setSettings(const TrainSettings& settings) {
    TrainSettings changed = settings;
    changed.steps = draft_.settings.steps;
    if (changed != draft_.settings) {
        if (changed.target != draft_.settings.target) {
            review_ = nullptr;
        }
        draft_.settings = std::move(changed);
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
    PlannedRun plan{.recipe = {.table = draft_.table.origin, .settings = settings},
                    .table = draft_.table.loaded.table,
                    .prepared = prepared()};
    plan.recipe.settings.steps = draft_.settings.steps;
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

void Document::setScoredFile(std::optional<ScoredFile> file) {
    draft_.scoredFile = std::move(file);
    emit scoredFileChanged();
}

void Document::setTuning(Tuning tuning) {
    tuning_ = std::make_shared<const Tuning>(std::move(tuning));
    emit tuningChanged();
}

void Document::reset(Draft draft, std::vector<Run> runs, Tuning tuning) {
    emit workEnding();
    reading_->cancel();
    preparing_->cancel();
    stepHistory_ = {};
    review_ = nullptr;
    obstacle_.clear();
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
    const bool isSameSource = next.isSameAs(source());
    if (hasTable() && !isSameSource && !table.table().find(settings().target)) {
        const TrainSettings fresh{.target = suggestedTarget, .model = settings().model, .preset = settings().preset};
        reset({std::move(table), fresh}, {}, {});
        return;
    }
    if (!isSameSource || table.table().names() != this->table().names()) {
        review_ = nullptr;
    }
    preparing_->cancel();
    draft_.settings.steps = stepsOf(table);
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

void Document::startReview() {
    obstacle_.clear();
    if (!target()) {
        reviewing_->cancel();
        setReview(nullptr, {});
        return;
    }
    reviewing_->start([request = plan(settings()).request()](
                          Job& job) { return std::make_shared<const TableReview>(reviewTable(request, job)); },
                      [this](std::shared_ptr<const TableReview> review) { setReview(std::move(review), {}); });
}

void Document::setReview(std::shared_ptr<const TableReview> review, const QString& obstacle) {
    review_ = std::move(review);
    obstacle_ = obstacle;
    emit reviewChanged();
}

bool Document::attachTable(Run& run) const {
    const Provenance& provenance = run.model.parts().provenance;
    if (run.table.columnCount() > 0 || !hasTable() || provenance.fingerprint != draft_.table.origin.fingerprint) {
        return false;
    }
    run.table = loaded().table;
    if (run.split.training.empty()) {
        run.split.test = provenance.testRows;
        std::ranges::set_difference(allRows(run.table.rows()), run.split.test, std::back_inserter(run.split.training));
    }
    return true;
}

void Document::append(Run run) {
    attachTable(run);
    currentRun_ = run.id = ++lastRunId_;
    runs_.push_back(std::make_shared<const Run>(std::move(run)));
}

} // namespace tabscope::ui
