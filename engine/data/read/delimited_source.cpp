#include "engine/data/read/delimited_source.h"

#include "engine/data/limits.h"
#include "engine/data/read/syntax_detection.h"
#include "engine/data/read/text_source.h"
#include "engine/data/values/text.h"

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

class DelimitedSource : public RecordSource {
public:
    DelimitedSource(const std::string& name, std::unique_ptr<ByteSource> bytes, ReadSettings settings)
        : text_(std::move(bytes), settings.encoding), wholeLines_(settings.skipLines.value_or(0)) {
        refill();
        refuseUnlessDelimited(name, buffer_);
        if (const std::string_view first = rest().substr(0, firstLine(rest()).first); isSeparatorLine(first)) {
            settings.delimiter = settings.delimiter.value_or(first[first.find('=') + 1]);
            wholeLines_ = std::max(wholeLines_, 1);
        }
        std::size_t start = 0;
        for (int line = 0; line < wholeLines_ && start < buffer_.size(); ++line) {
            while (more_ && buffer_.size() < start + blockBytes) {
                refill();
            }
            start += firstLine(rest().substr(start)).second;
        }
        syntax_ = detectSyntax(rest().substr(start), !more_, settings);
        splitter_ = RecordSplitter(syntax_);
    }

    bool next(Record& record) override {
        for (;; refill()) {
            if (rest().empty() && !more_) {
                return false;
            }
            const RecordSplitter::Result result = split(record.fields);
            if (result.outcome == RecordSplitter::Outcome::Record) {
                record.line = line_;
                record.lastLine = line_ + result.innerLines;
                line_ = record.lastLine + 1;
                position_ += result.length;
                return true;
            }
            const bool tooLong = rest().size() > limits::rowBytes;
            if (result.outcome == RecordSplitter::Outcome::OpenQuote && (!more_ || tooLong)) {
                throw Error(Message::tr("The quote that opens on line %1 is never closed. Close or remove it, or read "
                                        "the file without a quote character.")
                                .with(line_ + result.innerLines));
            }
            if (tooLong) {
                throw Error(
                    Message::tr("Line %1 is longer than the limit of %2 MB.").with(line_, limits::rowBytes >> 20U));
            }
        }
    }

    double progress() const override { return text_.progress(); }

    void describe(Dialect& dialect) const override {
        dialect.encoding = text_.encoding();
        dialect.delimiter = syntax_.delimiter;
        dialect.quote = syntax_.quote;
    }

    std::vector<Message> warnings() const override { return text_.warnings(); }

private:
    std::string_view rest() const { return std::string_view(buffer_).substr(position_); }

    RecordSplitter::Result split(std::vector<std::string_view>& fields) {
        if (line_ > wholeLines_) {
            return splitter_.split(rest(), !more_, fields);
        }
        const auto [length, withEnd] = firstLine(rest());
        fields = {rest().substr(0, length)};
        return {RecordSplitter::Outcome::Record, withEnd};
    }

    /// Reads at least as much as is left over, so that a long record is not split again and again.
    void refill() {
        buffer_.erase(0, std::exchange(position_, 0));
        more_ = text_.append(buffer_, std::max(blockBytes, buffer_.size()));
    }

    TextSource text_;
    int wholeLines_; ///< Lines at the top that are not split, so that their quotes do not matter.
    std::string buffer_;
    std::size_t position_ = 0;
    bool more_ = true;
    std::int64_t line_ = 1;
    Syntax syntax_;
    RecordSplitter splitter_{syntax_};
};

} // namespace

std::unique_ptr<RecordSource> openDelimited(const std::string& name, std::unique_ptr<ByteSource> bytes,
                                            const ReadSettings& settings) {
    return std::make_unique<DelimitedSource>(name, std::move(bytes), settings);
}

bool isSeparatorLine(std::string_view line) {
    if (line.size() > 2 && line.front() == '"' && line.back() == '"') {
        line = line.substr(1, line.size() - 2);
    }
    return line.size() >= 5 && folded(line.substr(0, 4)) == "sep=" && isAscii(line[4]) &&
           line.find_first_not_of(line[4], 4) == std::string_view::npos;
}

} // namespace tabscope
