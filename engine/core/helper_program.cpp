#include "engine/core/helper_program.h"

#include "engine/core/run_context.h"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>
#include <thread>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tabscope {
namespace {

[[noreturn]] void failToRun(const std::string& program, const Message& cause) {
    throw Error(Message::tr("The program “%1” could not do its work: %2").with(program, cause));
}

Message systemCause(int code) {
    return Message::cause(std::generic_category().message(code));
}

/// A file without a name, which vanishes when it is closed. Unlike a pipe, it never makes either side wait.
class ScratchFile {
public:
    explicit ScratchFile(const std::string& program, std::string_view contents = {}) : file_(std::tmpfile()) {
        const auto writes = [&] {
            return std::fwrite(contents.data(), 1, contents.size(), file_.get()) == contents.size();
        };
        if (!file_ || (!contents.empty() && !writes()) || std::fseek(file_.get(), 0, SEEK_SET) != 0) {
            failToRun(program, systemCause(errno));
        }
    }

    int descriptor() const { return fileno(file_.get()); }

    std::string contents() const {
        std::string bytes;
        std::array<char, 16'384> block{};
        for (ssize_t size = 0; (size = pread(descriptor(), block.data(), block.size(), std::ssize(bytes))) > 0;) {
            bytes.append(block.data(), size);
        }
        return bytes;
    }

private:
    struct Closer {
        void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
    };
    std::unique_ptr<std::FILE, Closer> file_;
};

/// `streams` become its standard input, output and error.
pid_t startProgram(std::string program, const std::array<ScratchFile, 3>& streams) {
    const std::array<char*, 2> words{program.data(), nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < std::ssize(streams); ++stream) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream].descriptor(), stream);
    }
    pid_t child = 0;
    const int failure = posix_spawn(&child, words.front(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        failToRun(program, systemCause(failure));
    }
    return child;
}

bool endsWell(pid_t child, const RunContext& context) {
    constexpr std::chrono::milliseconds interval(20);
    int status = -1;
    while (waitpid(child, &status, WNOHANG) == 0) {
        try {
            context.throwIfCancelled();
        } catch (const Cancelled&) {
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            throw;
        }
        std::this_thread::sleep_for(interval);
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

} // namespace

std::string runFilter(const std::filesystem::path& path, std::string_view input, RunContext& context) {
    const std::string program = path.string();
    const std::array streams{ScratchFile(program, input), ScratchFile(program), ScratchFile(program)};
    if (!endsWell(startProgram(program, streams), context)) {
        context.throwIfCancelled(); // Ctrl-C reaches the program too.
        std::string complaint = streams[STDERR_FILENO].contents();
        complaint.erase(complaint.find_last_not_of('\n') + 1);
        failToRun(program, complaint.empty() ? Message::tr("It ended without saying why.")
                                             : Message::verbatim(complaint.substr(complaint.rfind('\n') + 1)));
    }
    return streams[STDOUT_FILENO].contents();
}

} // namespace tabscope
