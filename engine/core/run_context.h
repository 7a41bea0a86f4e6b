#pragma once

#include "engine/core/message.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>

namespace tabscope {

/// Thrown out of a job that was cancelled.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

struct Progress {
    Message stage;
    double fraction = 0; ///< Of this stage, from 0 to 1.
};

/// The link between a blocking job and whoever started it: progress goes out; pause, stop and cancel come in.
class RunContext {
public:
    RunContext() = default;
    /// `onProgress` is called on the job's threads, one call at a time.
    explicit RunContext(std::function<void(const Progress&)> onProgress) : onProgress_(std::move(onProgress)) {}

    // For the owner, from any thread.
    void pause();
    void resume();
    /// Asks training to end now and keep its best weights. Other work goes on.
    void stop();
    /// Lets the next training run to its end, after one was stopped.
    void clearStop() { stopped_ = false; }
    void cancel();

    // For the job.
    void report(const Message& stage, double fraction);
    /// Waits while paused, and throws Cancelled after `cancel`. Call it between parallel loops, not inside them.
    void checkpoint();
    /// Never waits, so workers may call it.
    void throwIfCancelled() const;
    bool stopRequested() const { return stopped_; }

private:
    void change(std::atomic<bool>& flag, bool value);

    std::function<void(const Progress&)> onProgress_;
    std::mutex reporting_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<bool> paused_ = false;
    std::atomic<bool> stopped_ = false;
    std::atomic<bool> cancelled_ = false;
};

} // namespace tabscope
