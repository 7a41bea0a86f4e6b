#pragma once

#include "engine/core/run_context.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <thread>
#include <type_traits>
#include <vector>

class QTimer;

namespace tabscope::ui {

/// What background work is handed: the engine's RunContext, and a way to show how it is getting on.
class Job : public RunContext {
public:
    Job();

    /// Has `show` called on the window's thread, unless a newer snapshot replaces it first.
    void post(std::function<void()> show);

private:
    friend class JobRunner;

    struct Mail {
        std::optional<Progress> progress;
        std::function<void()> snapshot;
        std::function<void()> delivery;
        std::exception_ptr failure;
        bool ended = false;
    };

    void run(const std::function<std::function<void()>(Job&)>& work);
    Mail takeMail();

    std::mutex mailLock_;
    Mail mail_;
    std::thread thread_;
};

/// Runs one job at a time in the background. Starting another cancels the first, and nothing more is heard of it.
/// Callbacks and signals come on the runner's own thread, and never after its destruction.
class JobRunner : public QObject {
    Q_OBJECT
public:
    explicit JobRunner(QObject* parent = nullptr);
    /// Cancels the work and waits for it.
    ~JobRunner() override;

    /// Calls `work(Job&)` on a new thread, then `done` with its result. `work` must own all that it reads.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](Job& job) mutable -> std::function<void()> {
            if constexpr (std::is_void_v<std::invoke_result_t<Work&, Job&>>) {
                work(job);
                return done;
            } else {
                auto result = std::make_shared<std::invoke_result_t<Work&, Job&>>(work(job));
                return [done, result]() mutable { done(std::move(*result)); };
            }
        });
    }

    bool isBusy() const { return current_ != nullptr; }
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    /// Asks training to end with its best weights; the result still arrives.
    void stop();
    /// Returns at once, while the work winds down unseen.
    void cancel();

signals:
    /// Comes before `done` or `failed`, so those may start the next job.
    void busyChanged(bool busy);
    /// About ten times a second.
    void progressed(const QString& stage, double fraction);
    void failed(const QString& message);

private:
    void launch(std::function<std::function<void()>(Job&)> work);
    void retireCurrent();
    void drain();
    void finish(const Job::Mail& mail);

    std::unique_ptr<Job> current_;
    std::vector<std::unique_ptr<Job>> retired_; ///< Cancelled, but still running.
    QTimer* timer_;
    bool paused_ = false;
};

} // namespace tabscope::ui
