#include "engine/formats/text/record_splitter.h"

#include "engine/table/limits.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Well past the limit, so that a table that is merely too wide is refused with its number of columns.
constexpr std::size_t mostFields = std::size_t{4} * limits::columns;

int countLineBreaks(std::string_view text) {
    int breaks = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isBreak = text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n");
        breaks += isBreak ? 1 : 0;
    }
    return breaks;
}

} // namespace

RecordSplitter::RecordSplitter(const Syntax& syntax) : syntax_(syntax) {
    ends_['\n'] = ends_['\r'] = ends_[static_cast<unsigned char>(syntax.delimiter)] = true;
    padding_[' '] = true;
    padding_['\t'] = syntax.delimiter != '\t';
    ends_['\t'] = ends_['\t'] || syntax.delimiter == ' ';
}

const char* RecordSplitter::skipPadding(const char* at) const {
    while (at < end_ && isPadding(*at)) {
        ++at;
    }
    return at;
}

const char* RecordSplitter::fieldEnd(const char* at) const {
    while (at < end_ && !endsField(*at)) {
        ++at;
    }
    return at;
}

std::string_view RecordSplitter::withoutPadding(const char* begin, const char* end) const {
    while (end > begin && isPadding(end[-1])) {
        --end;
    }
    return {begin, end};
}

RecordSplitter::Result RecordSplitter::split(std::string_view text, bool last, std::vector<std::string_view>& fields) {
    fields.clear();
    end_ = text.data() + text.size();
    int innerLines = 0;
    const char* at = text.data();
    for (;; ++at) {
        const char* const start = skipPadding(at);
        if (start < end_ && *start == syntax_.quote && syntax_.quote != '\0') [[unlikely]] {
            at = readQuoted(start, fields.emplace_back());
            if (at == nullptr || (at == end_ && !last)) {
                return {at == nullptr ? Outcome::OpenQuote : Outcome::NeedsMore, 0, innerLines};
            }
            innerLines += countLineBreaks({start, at});
        } else {
            at = fieldEnd(start);
            fields.push_back(withoutPadding(start, at));
        }
        if (at == end_ || *at == '\n' || *at == '\r') {
            break;
        }
        if (fields.size() > mostFields) [[unlikely]] {
            return {Outcome::TooWide};
        }
    }
    if (end_ - at < 2 && !last) { // A carriage return may have its line feed in the next block.
        return {Outcome::NeedsMore};
    }
    if (syntax_.delimiter == ' ' && fields.size() > 1 && isPadding(at[-1])) {
        fields.pop_back();
    }
    return {Outcome::Record, static_cast<std::size_t>(at - text.data()) + firstLine({at, end_}).second, innerLines};
}

const char* RecordSplitter::readQuoted(const char* opening, std::string_view& field) {
    bool escaped = false;
    for (const char* at = opening + 1; at < end_; ++at) {
        const bool hasNext = at + 1 < end_;
        if (syntax_.backslashEscapes && *at == '\\' && hasNext && (at[1] == syntax_.quote || at[1] == '\\')) {
            escaped = true;
            ++at;
        } else if (*at == syntax_.quote) {
            if (hasNext && at[1] == syntax_.quote) {
                escaped = true;
                ++at;
                continue;
            }
            const char* const after = syntax_.delimiter == ' ' ? at + 1 : skipPadding(at + 1);
            if (after < end_ && !endsField(*after)) {
                return readWithStrayQuote(opening, at, field);
            }
            field = escaped ? unescaped({opening + 1, at}) : std::string_view(opening + 1, at);
            return after;
        }
    }
    return nullptr;
}

/// Reads "5" pipe" without its outer quotes, and "Big" Joe as it stands.
const char* RecordSplitter::readWithStrayQuote(const char* opening, const char* stray, std::string_view& field) const {
    // Lines further down, this is the start of another field: the opening quote was never closed.
    if (countLineBreaks({opening, stray}) > 0) {
        return nullptr;
    }
    const char* const end = fieldEnd(stray);
    field = withoutPadding(opening, end);
    if (field.back() == syntax_.quote) {
        field = field.substr(1, field.size() - 2);
    }
    return end;
}

std::string_view RecordSplitter::unescaped(std::string_view text) {
    std::string& plain = unescaped_.emplace_back();
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool escapes = text[at] == syntax_.quote || (syntax_.backslashEscapes && text[at] == '\\');
        if (escapes && at + 1 < text.size() && (text[at + 1] == syntax_.quote || text[at + 1] == text[at])) {
            ++at;
        }
        plain += text[at];
    }
    return plain;
}

std::pair<std::size_t, std::size_t> firstLine(std::string_view text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const auto length = static_cast<std::size_t>(end - text.begin());
    return {length, std::min(text.size(), length + (text.substr(length, 2) == "\r\n" ? 2 : 1))};
}

} // namespace tabscope
