#pragma once

#include "engine/formats/read_table.h"
#include "engine/workflows/train/train.h"

#include <QObject>

#include <deque>

namespace tabscope {
struct PretrainRequest;
struct Repeat;
} // namespace tabscope

namespace tabscope::ui {

class Document;
class Job;
class JobRunner;
class ProjectStore;
struct PlannedRun;
struct Run;

enum class Activity { Training, Pretraining, Tuning };

/// The state of the running task, for display.
struct LiveTraining {
    QString name;
    Activity activity = Activity::Training;
    int savedId = 0;
    bool isResumed = false; ///< Such a run stays in the project if it fails, as the failure may pass.
    std::optional<TrainStart> start;
    TrainingSnapshot snapshot;
    double budget = 0; ///< A tuning search's time limit, in seconds.
};

enum class PretrainingRows { All, WithoutTarget };

/// Runs training, pretraining and tuning tasks one after another, and gives their results to the document.
/// A task uses the settings that the document had when it was queued.
class TrainingQueue : public QObject {
    Q_OBJECT
public:
    TrainingQueue(Document& document, ProjectStore& store);

    void train(const TrainSettings& settings);
    /// Trains with each of the settings in turn, and leaves the run that is best on its validation rows selected.
    void trainAndSelectBest(const std::vector<TrainSettings>& rivals);
    /// Makes `newer` the document's table, and trains on it as `earlier` was trained.
    void repeat(const std::shared_ptr<const Run>& earlier, const TableSource& newer);
    /// Resumes a run that the project holds, from its last checkpoint.
    void resume(const PlannedRun& plan);
    /// Adds a run that needs no training, and numbers it after its model's name.
    void addFinished(Run run, const QString& modelName);
    void pretrain(PretrainingRows rows);
    void pretrainOn(const TableSource& otherFile);
    /// Continues the document's tuning search for this many seconds.
    void tune(double seconds);

    /// The running task's job, which reports progress and failure, and can be paused or stopped.
    JobRunner& job() const { return *job_; }
    bool isBusy() const;
    bool isBusyWith(Activity activity) const { return isBusy() && live_.activity == activity; }
    const LiveTraining& live() const { return live_; }
    int waiting() const { return static_cast<int>(waiting_.size()); }
    /// Discards the running task and the waiting ones.
    void cancel();
    /// Ends them too, but leaves their runs in the project, to be resumed.
    void suspend();

signals:
    void placed();
    /// A task was queued, began or ended.
    void changed();
    void liveChanged();
    void pretrained();
    /// A repeat has finished. `notes` say what could not be repeated as it was.
    void repeated(int earlierRun, int newRun, const QString& notes);

private:
    struct Order {
        LiveTraining live;
        std::function<void()> launch;
    };

    void place(Order order);
    void placeNewRun(const TrainSettings& settings, const std::function<void()>& added);
    /// `added` is called once the run is the document's current one. It finishes as `repeat` says, unless that is null.
    void placeRun(const PlannedRun& plan, bool isResumed, const std::function<void()>& added = {},
                  const std::shared_ptr<const Repeat>& repeat = nullptr);
    void placeRepeat(const Run& earlier, const std::shared_ptr<const Repeat>& repeat);
    void selectBest(const std::vector<int>& runIds);
    void placePretraining(std::function<PretrainRequest(Job&)> request, const std::optional<TrainSettings>& split);
    void startNext();
    TrainObserver observer(Job& job);
    QString freeName(const QString& modelName) const;

    Document& document_;
    ProjectStore& store_;
    JobRunner* job_;
    std::deque<Order> waiting_;
    LiveTraining live_;
};

} // namespace tabscope::ui
