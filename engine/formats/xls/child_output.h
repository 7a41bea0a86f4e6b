#pragma once

#include "engine/core/function_ref.h"

#include <sys/types.h>

#include <cstdio>
#include <span>

namespace tabscope {

/// Runs a function in a child process, and reads what it writes. If the function crashes, its output just ends.
class ChildOutput {
public:
    explicit ChildOutput(FunctionRef<void(std::FILE* output)> work);
    ChildOutput(const ChildOutput&) = delete;
    ChildOutput& operator=(const ChildOutput&) = delete;
    /// Ends the child if it is still running.
    ~ChildOutput();

    /// Whether there was enough output to fill `room`.
    bool read(std::span<char> room) { return std::fread(room.data(), 1, room.size(), output_) == room.size(); }

private:
    pid_t child_ = -1;
    std::FILE* output_ = nullptr;
};

} // namespace tabscope
