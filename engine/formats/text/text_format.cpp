#include "engine/formats/text/text_format.h"

#include "engine/core/parallel.h"
#include "engine/formats/records/row_reader.h"
#include "engine/formats/signatures.h"
#include "engine/formats/text/gzip_bytes.h"
#include "engine/formats/text/syntax_detection.h"
#include "engine/formats/text/text_source.h"
#include "engine/table/limits.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <future>
#include <utility>

namespace tabscope {
namespace {

constexpr std::size_t blockBytes = std::size_t{1} << 18U;

void refuseUnlessDelimited(const std::string& name, std::string_view start) {
    start = start.substr(0, 8192);
    const auto isControl = [](char c) {
        return c >= 0 && c < ' ' && std::string_view("\t\n\r\x1F\x01").find(c) == std::string_view::npos;
    };
    const std::string_view text = trimmed(start);
    if (const auto controls = std::ranges::count_if(text, isControl);
        controls >= 2 && controls * 50 > std::ssize(text)) {
        throw Error(Message::tr("“%1” is not a table: it is neither text nor an xlsx workbook.").with(name));
    }
    std::string opening = folded(text.substr(0, 40));
    std::erase(opening, ' ');
    for (const std::string_view markup : {"{\"", "[{", "[[", "<?xml", "<!doctype", "<html", "<table"}) {
        if (opening.starts_with(markup)) {
            throw Error(
                Message::tr("“%1” is JSON, XML or a web page, not delimited text. Save it as CSV or xlsx.").with(name));
        }
    }
}

/// The records of one stretch of text, and how far the reading had come by then.
struct RecordBlock {
    std::string text;
    std::optional<RecordSplitter> splitter; ///< Owns the fields that had escapes.
    std::vector<Record> records;            ///< Those past `count` only keep their memory.
    std::size_t count = 0;
    bool last = false;
    double progress = 0;
    std::string encoding;
    std::vector<Message> warnings;
};

class BlockReader {
public:
    BlockReader(const std::string& name, std::unique_ptr<ByteSource> bytes, ReadSettings settings)
        : text_(std::move(bytes), settings.encoding), wholeLines_(settings.skipLines.value_or(0)) {
        extend(unsplit_);
        refuseUnlessDelimited(name, unsplit_);
        if (const std::string first = unsplit_.substr(0, firstLine(unsplit_).first); isSeparatorLine(first)) {
            settings.delimiter = settings.delimiter.value_or(first[first.find('=') + 1]);
            wholeLines_ = std::max(wholeLines_, 1);
        }
        std::size_t start = 0;
        for (int line = 0; line < wholeLines_ && start < unsplit_.size(); ++line) {
            while (more_ && unsplit_.size() < start + blockBytes) {
                extend(unsplit_);
            }
            start += firstLine(std::string_view(unsplit_).substr(start)).second;
        }
        syntax_ = detectSyntax(std::string_view(unsplit_).substr(start), !more_, settings);
    }

    const Syntax& syntax() const { return syntax_; }

    /// Overwrites `block` with at least one record, unless it is the last.
    void fill(RecordBlock& block) {
        block.text = unsplit_;
        block.count = 0;
        std::string_view rest;
        do {
            extend(block.text);
            rest = splitAll(block);
        } while (block.count == 0 && more_);
        unsplit_ = rest;
        block.last = !more_ && rest.empty();
        block.progress = text_.progress();
        block.encoding = text_.encoding();
        block.warnings = text_.warnings();
    }

private:
    /// Reads at least as much as there is, so that a long record is not split again and again.
    void extend(std::string& text) { more_ = more_ && text_.append(text, std::max(blockBytes, text.size())); }

    /// Returns the text after the last whole record.
    std::string_view splitAll(RecordBlock& block) {
        RecordSplitter& splitter = block.splitter.emplace(syntax_);
        std::string_view rest = block.text;
        const bool mayHoldGuards = rest.find('\'') != std::string_view::npos;
        while (!rest.empty()) {
            Record& record =
                block.count < block.records.size() ? block.records[block.count] : block.records.emplace_back();
            const RecordSplitter::Result result =
                line_ > wholeLines_ ? splitter.split(rest, !more_, record.fields) : keepWhole(rest, record.fields);
            if (result.outcome != RecordSplitter::Outcome::Record) {
                if (block.count == 0) {
                    refuseIfEndless(result, rest.size());
                }
                break;
            }
            if (mayHoldGuards) {
                std::ranges::transform(record.fields, record.fields.begin(), withoutFormulaGuard);
            }
            record.startsQuoted = rest.front() == syntax_.quote;
            record.line = line_;
            record.lastLine = line_ + result.innerLines;
            line_ = record.lastLine + 1;
            rest.remove_prefix(result.length);
            ++block.count;
        }
        return rest;
    }

    static RecordSplitter::Result keepWhole(std::string_view text, std::vector<std::string_view>& fields) {
        const auto [length, withEnd] = firstLine(text);
        fields = {text.substr(0, length)};
        return {RecordSplitter::Outcome::Record, withEnd};
    }

    void refuseIfEndless(const RecordSplitter::Result& result, std::size_t length) const {
        const bool tooLong = length > limits::rowBytes;
        if (result.outcome == RecordSplitter::Outcome::OpenQuote && (!more_ || tooLong)) {
            throw Error(Message::tr("The quote that opens on line %1 is never closed. Close or remove it, or read "
                                    "the file without a quote character.")
                            .with(line_ + result.innerLines));
        }
        if (result.outcome == RecordSplitter::Outcome::TooWide) {
            throw Error(Message::tr("Line %1 has more than the limit of %2 columns.").with(line_, limits::columns));
        }
        if (tooLong) {
            throw Error(Message::tr("Line %1 is longer than the limit of %2 MB.").with(line_, limits::rowBytes >> 20U));
        }
    }

    TextSource text_;
    int wholeLines_; ///< Lines at the top that are not split, so that their quotes do not matter.
    std::string unsplit_;
    bool more_ = true;
    std::int64_t line_ = 1;
    Syntax syntax_;
};

/// Hands out one block's records while another thread reads and splits the next.
class DelimitedSource : public RecordSource {
public:
    DelimitedSource(std::string format, BlockReader reader) : format_(std::move(format)), reader_(std::move(reader)) {
        reader_.fill(*current_);
        readAhead();
    }

    bool next(Record& record) override {
        while (taken_ == current_->count) {
            if (current_->last) {
                return false;
            }
            filling_.get();
            std::swap(current_, ahead_);
            taken_ = 0;
            readAhead();
        }
        std::swap(record, current_->records[taken_++]);
        return true;
    }

    double progress() const override { return current_->progress; }

    ReadReport report() const override {
        return {.dialect = {.format = format_,
                            .encoding = current_->encoding,
                            .delimiter = reader_.syntax().delimiter,
                            .quote = reader_.syntax().quote},
                .warnings = current_->warnings};
    }

private:
    void readAhead() {
        if (!current_->last) {
            // With both policies, the work is deferred if there is no memory for a thread.
            const std::launch either = std::launch::async | std::launch::deferred;
            filling_ =
                std::async(threadCount() > 1 ? either : std::launch::deferred, [this] { reader_.fill(*ahead_); });
        }
    }

    std::string format_;
    BlockReader reader_;
    std::unique_ptr<RecordBlock> current_ = std::make_unique<RecordBlock>();
    std::unique_ptr<RecordBlock> ahead_ = std::make_unique<RecordBlock>();
    std::size_t taken_ = 0;
    std::future<void> filling_; ///< Last, so that it is waited for before the rest is destroyed.
};

std::unique_ptr<BatchReader> openDelimited(std::string format, const std::string& name,
                                           std::unique_ptr<ByteSource> bytes, const ReadSettings& settings) {
    auto records = std::make_unique<DelimitedSource>(std::move(format), BlockReader(name, std::move(bytes), settings));
    return std::make_unique<RowReader>(name, std::move(records), settings);
}

} // namespace

TableFormat textFormat() {
    return {.accepts = [](const TableSource& source) { return !hasBinarySignature(source); },
            .open = [](const TableSource& source, const ReadSettings& settings,
                       RunContext&) { return openDelimited("text", source.name(), openBytes(source), settings); }};
}

TableFormat gzipFormat() {
    return {.accepts = [](const TableSource& source) { return startsWith(source, "\x1F\x8B"); },
            .open = [](const TableSource& source, const ReadSettings& settings,
                       RunContext&) { return openDelimited("gzip", source.name(), openGzip(source), settings); }};
}

} // namespace tabscope
