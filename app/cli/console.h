#pragma once

#include "engine/core/check.h"
#include "engine/core/run_context.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope::cli {

// Results go to standard output, and all else to standard error. Each of these first clears the progress bar.

/// Prints a result and a line end. Throws an Error if it cannot be written.
void print(std::string_view text);
/// Prints rows in aligned columns: the first to the left, and the others to the right.
void printTable(const std::vector<std::vector<std::string>>& rows);
/// A remark that --quiet suppresses.
void note(const Message& message);
void warn(const Message& warning);
void warn(std::span<const Message> warnings);
void warn(std::span<const Check> checks);
/// A check on one line, with the flag that undoes it. JSON output lists this among its `warnings`.
std::string checkText(const Check& check);
void printError(std::string_view text);

/// Draws a bar, if standard error is a terminal.
void showProgress(const Progress& progress);
/// Text to show after the bar, until the stage changes.
void setProgressDetail(std::string detail);
void clearProgress();
void setQuiet(bool quiet);

/// Escapes control characters, so that a table's contents cannot send commands to the terminal.
std::string printable(std::string_view text);

/// Prints a sentence on the standard output.
inline void say(const Message& message) {
    print(message.text());
}

} // namespace tabscope::cli
