#include "engine/core/atomic_file.h"
#include "engine/formats/writers.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <cmath>
#include <utility>

namespace tabscope {
namespace {

/// Whether a spreadsheet would run the text. It never runs a number such as -5 or +1.2E+01, nor a lone sign.
bool isFormula(std::string_view text) {
    if (text.empty() || isDigit(text.front()) || isLetter(text.front())) {
        return false;
    }
    if (text.front() == '\t' || text.front() == '\r') {
        return true;
    }
    const std::string start = narrowed(trimmed(text).substr(0, 3));
    if (start.starts_with('=') || start.starts_with('@')) {
        return true;
    }
    ScannedNumber number;
    const bool hasSign = start.starts_with('-') || start.starts_with('+');
    return hasSign && text.size() > 1 && !scanNumber(text, number);
}

class CsvWriter : public TableWriter {
public:
    CsvWriter(const std::filesystem::path& path, const WriteSettings& settings) : file_(path), settings_(settings) {
        // Without the mark, Excel reads a file in the system's own code page. Programs on a pipe do not want it.
        if (!isStandardOutput(path)) {
            buffer_ = "\uFEFF";
        }
    }

    void text(std::string_view text) override {
        startCell();
        // Any usual delimiter is quoted: a spreadsheet that splits on another must not find a formula after it.
        const auto isSpecial = [&](char c) {
            return c == settings_.delimiter || c == '"' || c == ',' || c == ';' || c == '\t' || c == '\n' || c == '\r';
        };
        const bool quoted = std::ranges::any_of(text, isSpecial) || text.starts_with(' ') || text.ends_with(' ');
        buffer_ += quoted ? "\"" : "";
        if (!settings_.raw && isFormula(text)) {
            buffer_ += '\'';
        }
        if (!quoted) {
            buffer_ += text;
            return;
        }
        for (const char c : text) {
            buffer_.append(c == '"' ? 2 : 1, c);
        }
        buffer_ += '"';
    }

    void number(double number) override { digits(std::isnan(number) ? "" : formatNumber(number)); }
    void number(float number) override { digits(std::isnan(number) ? "" : formatNumber(number)); }

    void endRow() override {
        constexpr std::size_t flushedBytes = std::size_t{1} << 18U;
        buffer_ += '\n';
        rowStarted_ = false;
        if (buffer_.size() >= flushedBytes) {
            file_.write(buffer_);
            buffer_.clear();
        }
    }

    void commit() override {
        file_.write(buffer_);
        file_.commit();
    }

private:
    void startCell() {
        if (std::exchange(rowStarted_, true)) {
            buffer_ += settings_.delimiter;
        }
    }

    void digits(std::string text) {
        startCell();
        if (settings_.delimiter == ';') {
            std::ranges::replace(text, '.', ',');
        }
        buffer_ += text;
    }

    AtomicFile file_;
    WriteSettings settings_;
    std::string buffer_;
    bool rowStarted_ = false;
};

} // namespace

std::unique_ptr<TableWriter> openCsvWriter(const std::filesystem::path& path, const WriteSettings& settings) {
    return std::make_unique<CsvWriter>(path, settings);
}

} // namespace tabscope
