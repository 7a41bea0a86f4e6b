#include "app/cli/interrupts.h"

#include "app/cli/console.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>

namespace tabscope::cli {
namespace {

std::atomic<int> pendingSignal = 0;
std::atomic<bool> mayStop = false;
std::atomic<bool> terminationCancels = false;

void handleWith(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
    // Under nohup, a closed terminal must go on being ignored.
    if (std::signal(SIGHUP, handler) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
}

bool keepsBestSoFar(int signal) {
    return mayStop && (signal == SIGINT || (signal == SIGTERM && !terminationCancels));
}

// A signal handler may not lock a mutex, so it only sets a flag, which this thread passes on.
void watch(const std::stop_token& finished, RunContext& context) {
    constexpr std::chrono::milliseconds period(50);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    while (!wake.wait_for(lock, finished, period, [&] { return finished.stop_requested(); })) {
        const int signal = pendingSignal.exchange(0);
        if (signal == 0) {
            continue;
        }
        if (!keepsBestSoFar(signal) || context.stopRequested()) {
            context.cancel();
            break;
        }
        context.stop();
        note(Message::tr("Stopping, and keeping the best result so far. Press Ctrl-C again to discard it."));
    }
    handleWith(SIG_DFL);
}

} // namespace

Interrupts::Interrupts(RunContext& context) : watcher_(watch, std::ref(context)) {
    handleWith([](int signal) { pendingSignal = signal; });
#ifdef SIGXFSZ
    // A limit on file sizes then gives an error, as a full disk does, and leaves no half-written file.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void Interrupts::stopFirst() {
    mayStop = true;
}

void Interrupts::cancelOnTermination() {
    terminationCancels = true;
}

} // namespace tabscope::cli
