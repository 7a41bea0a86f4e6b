#pragma once

#include <thread>

namespace tabscope {
class RunContext;
}

namespace tabscope::cli {

/// While it lives, Ctrl-C, SIGTERM and SIGHUP cancel a job. After that they end the process as usual.
class Interrupts {
public:
    explicit Interrupts(RunContext& context);

    /// From now on the first interrupt only stops the job, which keeps its best result; the second cancels it.
    static void stopFirst();
    /// From now on SIGTERM always cancels. A run in a project can then be resumed, which a stopped run cannot.
    static void cancelOnTermination();

private:
    std::jthread watcher_;
};

} // namespace tabscope::cli
