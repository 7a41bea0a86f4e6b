#pragma once

#include "engine/core/function_ref.h"

namespace tabscope {

/// Calls `work(0)` … `work(count - 1)` on the worker threads and waits for them. It may be nested, and it passes
/// an exception on. For results that do not depend on the thread count, cut work into a fixed number of pieces.
void parallelFor(int count, FunctionRef<void(int)> work);

/// Limits the threads of the whole process; 0 means one for each core, memory allowing.
/// Call it while no work is running.
void setThreadCount(int threads);
int threadCount();

} // namespace tabscope
