#include "ui/document/training_queue.h"

#include "engine/project/repeat.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/pretrain.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/project_store.h"
#include "ui/document/run.h"

namespace tabscope::ui {

namespace {

std::vector<Column> inputsOf(const Document& document) {
    std::vector<Column> inputs;
    for (const int index : inputColumns(document.roles())) {
        inputs.push_back(document.table().column(index));
    }
    return inputs;
}

} // namespace

TrainingQueue::TrainingQueue(Document& document, ProjectStore& store)
    : QObject(&document), document_(document), store_(store), job_(new JobRunner(this)) {
    connect(job_, &JobRunner::failed, this, [this] {
        if (!live_.isResumed) {
            store_.removeFailedPlan(live_.savedId);
        }
        QMetaObject::invokeMethod(this, &TrainingQueue::startNext, Qt::QueuedConnection);
    });
    connect(job_, &JobRunner::progressed, this, [this](const QString& /*stage*/, double fraction) {
        if (live_.activity == Activity::Tuning) {
            live_.snapshot = {.fraction = fraction, .secondsLeft = (1 - fraction) * live_.budget};
            emit liveChanged();
        }
    });
    connect(&document_, &Document::workEnding, this, &TrainingQueue::suspend);
}

void TrainingQueue::train(const TrainSettings& settings) {
    placeNewRun(settings, {});
}

void TrainingQueue::trainAndSelectBest(const std::vector<TrainSettings>& rivals) {
    const auto finished = std::make_shared<std::vector<int>>();
    for (const TrainSettings& settings : rivals) {
        placeNewRun(settings, [this, finished] {
            finished->push_back(document_.currentRun()->id);
            selectBest(*finished);
        });
    }
}

void TrainingQueue::selectBest(const std::vector<int>& runIds) {
    std::vector<int> kept;
    std::vector<TrainedModel> models;
    for (const int id : runIds) {
        if (const RunPtr run = document_.findRun(id)) {
            kept.push_back(id);
            models.push_back(run->model);
        }
    }
    document_.setCurrentRun(kept[bestOnValidation(models)]);
}

void TrainingQueue::repeat(const RunPtr& earlier, const TableSource& newer) {
    using Planned = std::pair<std::shared_ptr<const Repeat>, OpenTable>;
    const auto read = [earlier, newer](Job& job) {
        const auto repeat = std::make_shared<const Repeat>(planRepeat(earlier->recipe, earlier->model, newer, job));
        return Planned(repeat,
                       {repeat->recipe.table, repeat->loaded, suggestRoles(repeat->request().table), repeat->prepared});
    };
    const auto takeUp = [this, earlier](Planned planned) {
        document_.pointAt(std::move(planned.second), planned.first->recipe.settings);
        placeRepeat(*earlier, planned.first);
    };
    place(
        {{.name = tr("Reading %1").arg(toQString(newer.name()))}, [this, read, takeUp] { job_->start(read, takeUp); }});
}

void TrainingQueue::placeRepeat(const Run& earlier, const std::shared_ptr<const Repeat>& repeat) {
    std::vector<std::string> taken;
    for (const RunPtr& run : document_.runs()) {
        taken.push_back(run->name.toStdString());
    }
    PlannedRun plan{toQString(nameOfRepeat(earlier.name.toStdString(), earlier.recipe, *repeat, taken)), repeat->recipe,
                    repeat->loaded.table};
    plan.prepared = repeat->prepared;
    QStringList notes;
    for (const Message& note : repeat->notes) {
        notes << translated(note);
    }
    store_.addPlan(plan);
    const auto announce = [this, id = earlier.id, notes] {
        emit repeated(id, document_.currentRun()->id, notes.join(' '));
    };
    placeRun(plan, false, announce, repeat);
}

void TrainingQueue::placeNewRun(const TrainSettings& settings, const std::function<void()>& added) {
    PlannedRun plan = document_.plan(settings);
    plan.name = freeName(toQString(modelKind(settings.model).name));
    store_.addPlan(plan);
    placeRun(plan, false, added);
}

void TrainingQueue::resume(const PlannedRun& plan) {
    placeRun(plan, true);
}

void TrainingQueue::addFinished(Run run, const QString& modelName) {
    run.name = freeName(modelName);
    store_.addModel(std::move(run));
}

void TrainingQueue::placeRun(const PlannedRun& plan, bool isResumed, const std::function<void()>& added,
                             const std::shared_ptr<const Repeat>& repeat) {
    const auto work = [this, plan, repeat, project = plan.savedId != 0 ? store_.project() : nullptr](Job& job) {
        TrainResult result = project ? project->train(plan.savedId, plan.request(), job, observer(job))
                                     : tabscope::train(plan.request(), job, observer(job));
        return plan.with(repeat ? finishRepeat(*repeat, std::move(result), job) : std::move(result));
    };
    const auto keep = [this, added, repeat](Run run) {
        if (repeat) {
            store_.saveResult(run);
        }
        document_.addRun(std::move(run));
        if (added) {
            added();
        }
        startNext();
    };
    place({{plan.name, Activity::Training, plan.savedId, isResumed}, [this, work, keep] { job_->start(work, keep); }});
}

void TrainingQueue::pretrain(PretrainingRows rows) {
    PretrainRequest request{document_.table(), document_.settings(), rows == PretrainingRows::WithoutTarget};
    if (document_.testFile()) {
        request.settings.split.testShare = 0;
    }
    placePretraining([request](Job&) { return request; }, document_.settings());
}

void TrainingQueue::pretrainOn(const TableSource& otherFile) {
    // The other file supplies the columns that are inputs here, and none of its rows is a test row.
    const auto request = [otherFile, inputs = inputsOf(document_), given = document_.settings()](Job& job) {
        const Table other = readTable(otherFile, {}, job).table;
        TrainSettings settings{
            .model = given.model, .preset = given.preset, .changes = given.changes, .seed = given.seed};
        std::vector<Column> columns;
        for (const Column& input : inputs) {
            columns.push_back(other.column(input.name()).as(input.type()));
            settings.roles[input.name()] = Role::Input;
        }
        return PretrainRequest{Table(std::move(columns)), settings};
    };
    placePretraining(request, std::nullopt);
}

void TrainingQueue::tune(double seconds) {
    const auto launch = [this, seconds, request = document_.plan(document_.settings()).request()] {
        job_->start(
            [this, seconds, request, earlier = document_.tuning()](Job& job) {
                return tabscope::tune(request, seconds, earlier, job, [this, &job](const Tuning& tuning) {
                    job.post([this, tuning] { document_.setTuning(tuning); });
                });
            },
            [this](Tuning tuning) {
                document_.setTuning(std::move(tuning));
                startNext();
            });
    };
    place({{.name = tr("Searching for better options"), .activity = Activity::Tuning, .budget = seconds}, launch});
}

bool TrainingQueue::isBusy() const {
    return job_->isBusy();
}

void TrainingQueue::cancel() {
    std::vector<int> savedIds{isBusy() ? live_.savedId : 0};
    for (const Order& order : waiting_) {
        savedIds.push_back(order.live.savedId);
    }
    suspend();
    for (const int savedId : savedIds) {
        store_.removePlan(savedId);
    }
}

void TrainingQueue::suspend() {
    waiting_.clear();
    job_->cancel();
    emit changed();
}

void TrainingQueue::place(Order order) {
    waiting_.push_back(std::move(order));
    emit placed();
    startNext();
}

void TrainingQueue::placePretraining(std::function<PretrainRequest(Job&)> request,
                                     const std::optional<TrainSettings>& split) {
    const auto work = [this, request = std::move(request)](Job& job) {
        return tabscope::pretrain(request(job), job, observer(job).onProgress);
    };
    const auto keep = [this, split](PretrainedEncoder encoder) {
        document_.setStartingEncoder({std::make_shared<PretrainedEncoder>(std::move(encoder)), {}, split});
        emit pretrained();
        startNext();
    };
    place({{tr("Pretraining"), Activity::Pretraining}, [this, work, keep] { job_->start(work, keep); }});
}

void TrainingQueue::startNext() {
    if (!isBusy() && !waiting_.empty()) {
        const Order order = std::move(waiting_.front());
        waiting_.pop_front();
        live_ = order.live;
        order.launch();
    }
    emit changed();
}

TrainObserver TrainingQueue::observer(Job& job) {
    // Only the newest snapshot is shown, so each carries all that is known.
    const auto known = std::make_shared<std::optional<TrainStart>>();
    const auto post = [this, &job, known](const TrainingSnapshot& snapshot) {
        job.post([this, start = *known, snapshot] {
            live_.start = start;
            live_.snapshot = snapshot;
            emit liveChanged();
        });
    };
    return {.onStart =
                [known, post](const TrainStart& start) {
                    *known = start;
                    post({});
                },
            .onProgress = post,
            .onWarning =
                [known](const Message& warning) {
                    if (*known) {
                        (*known)->warnings.push_back(warning);
                    }
                }};
}

QString TrainingQueue::freeName(const QString& modelName) const {
    QStringList taken;
    for (const RunPtr& run : document_.runs()) {
        taken << run->name;
    }
    for (const Order& order : waiting_) {
        taken << order.live.name;
    }
    if (isBusy()) {
        taken << live_.name;
    }
    for (int number = 1;; ++number) {
        if (QString name = tr("%1 %2").arg(modelName).arg(number); !taken.contains(name)) {
            return name;
        }
    }
}

} // namespace tabscope::ui
