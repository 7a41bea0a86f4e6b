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
    : QObject(parent),
      reading_(new JobRunner(this)),
      reviewing_(new JobRunner(this)),
      tuning_(std::make_shared<Tuning>()) {
    connect(this, &Document::settingsChanged, this, &Document::startReview);
    connect(reviewing_, &JobRunner::failed, this, [this](const QString& message) { setReview(nullptr, message); });
}

void Document::open(const TableSource& source, const ReadSettings& settings, const std::string& target) {
    requestedSource_ = source;
    // The test file must be read like the table, and must change in the same step, so that no run gets a mixed pair.
    std::optional<TableSource> testSource;
    if (draft_.testFile && draft_.testFile->origin.settings != testFileSettings(settings)) {
        testSource = draft_.testFile->origin.source;
    }
    reading_->start(
        [source, settings, target, testSource, presentTarget = draft_.settings.target](Job& job) {
            Opened opened{OpenTable::read(source, settings, job)};
            const Table& table = opened.table.loaded.table;
            const auto column = table.find(target) ? table.find(target) : suggestTarget(table);
            opened.suggestedTarget = column ? table.column(*column).name() : "";
            if (testSource && table.find(presentTarget)) {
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

void Document::setRole(int column, Role role) {
    TrainSettings changed =
        withRole(draft_.settings, table().column(column).name(), role, draft_.table.suggestedRoles[column]);
    if (const std::string undoKey = roles()[column].undoKey; role == Role::Input && !undoKey.empty()) {
        changed.undone.insert(undoKey);
    }
    setSettings(changed);
}

void Document::setSettings(const TrainSettings& settings) {
    if (settings != draft_.settings) {
        if (settings.target != draft_.settings.target) {
            review_ = nullptr;
        }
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
    if (hasTable() && !isSameSource && !table.loaded.table.find(settings().target)) {
        const TrainSettings fresh{.target = suggestedTarget, .model = settings().model, .preset = settings().preset};
        reset({std::move(table), fresh}, {}, {});
        return;
    }
    if (!isSameSource || table.loaded.table.names() != this->table().names()) {
        review_ = nullptr;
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
