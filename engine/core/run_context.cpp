#include "engine/core/run_context.h"

namespace tabscope {

void RunContext::pause() {
    change(paused_, true);
}

void RunContext::resume() {
    change(paused_, false);
}

void RunContext::stop() {
    change(stopped_, true);
}

void RunContext::cancel() {
    change(cancelled_, true);
}

void RunContext::report(const Message& stage, double fraction) {
    if (onProgress_) {
        const std::scoped_lock lock(reporting_);
        onProgress_({stage, fraction});
    }
}

void RunContext::checkpoint() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !paused_ || stopped_ || cancelled_; });
    throwIfCancelled();
}

void RunContext::throwIfCancelled() const {
    if (cancelled_) {
        throw Cancelled();
    }
}

void RunContext::change(std::atomic<bool>& flag, bool value) {
    const std::scoped_lock lock(mutex_);
    flag = value;
    changed_.notify_all();
}

} // namespace tabscope
