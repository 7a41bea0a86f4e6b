#include "app/cli/console.h"

#include "app/flags/shell_word.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <utility>

#include <sys/ioctl.h>
#include <unistd.h>

namespace tabscope::cli {
namespace {

using Clock = std::chrono::steady_clock;

struct Terminal {
    std::mutex mutex;
    bool quiet = false;
    bool barShown = false;
    Clock::time_point drawn = Clock::now();
    Message stage;
    std::string detail;
};

Terminal terminal;

bool put(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

void eraseBar() {
    if (std::exchange(terminal.barShown, false)) {
        put(stderr, "\r\033[K");
    }
}

bool putLine(std::FILE* stream, const std::string& line) {
    const std::scoped_lock lock(terminal.mutex);
    eraseBar();
    return put(stream, line + '\n');
}

/// 0 if standard error is no terminal.
std::size_t terminalWidth() {
    constexpr std::size_t usualWidth = 80;
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0) {
        return 0;
    }
    return size.ws_col > 0 ? size.ws_col : usualWidth;
}

/// Characters of three or more bytes from U+3000 on are taken to be East Asian, and so two cells wide.
std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    for (const unsigned char byte : text) {
        width += byte >= 0xE3 ? 2 : (byte & 0xC0U) == 0x80 ? 0 : 1;
    }
    return width;
}

} // namespace

void print(std::string_view text) {
    if (!putLine(stdout, std::string(text))) {
        throw Error(Message::tr("The results cannot be written to standard output."));
    }
}

void printTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], displayWidth(printable(row[column])));
        }
    }
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = printable(row[column]);
            const std::string padding(widths[column] - displayWidth(cell), ' ');
            column == 0 ? line.append(cell).append(padding) : line.append("  ").append(padding).append(cell);
        }
        print(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void note(const Message& message) {
    if (!terminal.quiet) {
        putLine(stderr, printable(message.text()));
    }
}

void warn(const Message& warning) {
    putLine(stderr, "warning: " + printable(warning.text()));
}

void warn(std::span<const Message> warnings) {
    for (const Message& warning : warnings) {
        warn(warning);
    }
}

void warn(std::span<const Check> checks) {
    for (const Check& check : checks) {
        warn(Message::verbatim(checkText(check)));
    }
}

std::string checkText(const Check& check) {
    if (check.undoKey.empty()) {
        return check.sentences().text();
    }
    if (constexpr std::string_view repeats = "repeats:"; check.undoKey.starts_with(repeats)) {
        return Message::tr("%1 (For new values: --split-by-group %2. For these: --undo %3)")
            .with(check.sentences(), shellWord(check.undoKey.substr(repeats.size())), shellWord(check.undoKey))
            .text();
    }
    const Message line = check.done.empty() ? Message::tr("%1 (To dismiss this: --undo %2)")
                                            : Message::tr("%1 (To undo this: --undo %2)");
    return line.with(check.sentences(), shellWord(check.undoKey)).text();
}

void printError(std::string_view text) {
    putLine(stderr, "error: " + printable(text));
}

void showProgress(const Progress& progress) {
    constexpr std::chrono::milliseconds period(100);
    constexpr int barCells = 20;
    const std::scoped_lock lock(terminal.mutex);
    if (std::exchange(terminal.stage, progress.stage) != progress.stage) {
        terminal.detail.clear();
    }
    if (terminal.quiet || Clock::now() - terminal.drawn < period) {
        return;
    }
    terminal.drawn = Clock::now();
    const std::size_t width = terminalWidth();
    if (width == 0) {
        return;
    }
    const double fraction = progress.fraction > 0 ? std::min(progress.fraction, 1.0) : 0;
    const int filled = static_cast<int>(fraction * barCells);
    std::string line = '[' + std::string(filled, '#') + std::string(barCells - filled, '.') + "] " +
                       std::to_string(static_cast<int>(fraction * 100)) + "% " + printable(progress.stage.text()) +
                       "  " + terminal.detail;
    // A line that wrapped could not be erased.
    while (displayWidth(line) >= width) {
        line.pop_back();
    }
    put(stderr, '\r' + line + "\033[K");
    terminal.barShown = true;
}

void setProgressDetail(std::string detail) {
    const std::scoped_lock lock(terminal.mutex);
    terminal.detail = std::move(detail);
}

void clearProgress() {
    const std::scoped_lock lock(terminal.mutex);
    eraseBar();
}

void setQuiet(bool quiet) {
    terminal.quiet = quiet;
}

std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string shown;
    for (const unsigned char byte : text) {
        if (byte < 0x20 || byte == 0x7F) {
            shown += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        } else {
            shown += static_cast<char>(byte);
        }
    }
    return shown;
}

} // namespace tabscope::cli
