#include "engine/core/parallel.h"

#include "engine/core/platform.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <vector>

namespace tabscope {
namespace {

std::atomic<int> threadLimit = 0;

/// One for each core, or fewer under a cap on address space: each further thread reserves a stack and a heap.
int threadsThatFit() {
    constexpr double bytesPerThread = 256e6;
    const double cores = tbb::info::default_concurrency();
    const double room = availableAddressSpace().value_or(cores * bytesPerThread);
    return static_cast<int>(std::clamp(1 + room / bytesPerThread, 1.0, cores));
}

#ifdef __SANITIZE_THREAD__
// The packaged oneTBB is not instrumented, so the thread sanitizer would report its hand-overs as races.
void spread(int count, FunctionRef<void(int)> work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int piece = next++; piece < count; piece = next++) {
            work(piece);
        }
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < std::min(count, threadCount()); ++thread) {
        helpers.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (auto& helper : helpers) {
        helper.get();
    }
}
#else
void spread(int count, FunctionRef<void(int)> work) {
    // Each loop has its own context. Otherwise an exception in an outer loop would silently cut this one short.
    tbb::task_group_context own(tbb::task_group_context::isolated);
    // Isolated, so that a thread that waits here does not take up a long piece of an outer loop.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(0, count, work, tbb::simple_partitioner(), own); });
}
#endif

} // namespace

void parallelFor(int count, FunctionRef<void(int)> work) {
    if (count > 1 && threadCount() > 1) {
        spread(count, work);
        return;
    }
    for (int piece = 0; piece < count; ++piece) {
        work(piece);
    }
}

void setThreadCount(int threads) {
    static std::optional<tbb::global_control> control;
    threadLimit = threads;
    control.reset();
    control.emplace(tbb::global_control::max_allowed_parallelism, threadCount());
}

int threadCount() {
    static const int usual = threadsThatFit();
    const int limit = threadLimit;
    return limit > 0 ? limit : usual;
}

} // namespace tabscope
