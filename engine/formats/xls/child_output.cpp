#include "engine/formats/xls/child_output.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <new>

namespace tabscope {
namespace {

/// A crash must leave no trace: no message, no core dump, and none of the parent's handlers.
[[noreturn]] void runAsChild(FunctionRef<void(std::FILE*)> work, int descriptor) noexcept {
    constexpr rlimit noCore{0, 0};
    constexpr rlimit mostSeconds{20, 20};
    setrlimit(RLIMIT_CORE, &noCore);
    setrlimit(RLIMIT_CPU, &mostSeconds);
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGPIPE}) {
        std::signal(signal, SIG_DFL);
    }
    close(STDERR_FILENO);
    if (std::FILE* output = fdopen(descriptor, "wb")) {
        work(output);
        std::fclose(output);
    }
    _exit(0);
}

} // namespace

ChildOutput::ChildOutput(FunctionRef<void(std::FILE*)> work) {
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) {
        output_ = fdopen(ends[0], "rb");
    }
    child_ = output_ != nullptr ? fork() : -1;
    if (child_ == 0) {
        close(ends[0]);
        runAsChild(work, ends[1]);
    }
    close(ends[1]);
    if (child_ < 0) {
        output_ != nullptr ? std::fclose(output_) : close(ends[0]);
        throw std::bad_alloc();
    }
}

ChildOutput::~ChildOutput() {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
    std::fclose(output_);
}

} // namespace tabscope
