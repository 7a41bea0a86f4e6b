#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

struct Syntax {
    char delimiter = ','; ///< A space stands for any run of spaces and tabs.
    char quote = '"';
    bool backslashEscapes = false; ///< A quote inside quotes is written \" as well as "".
};

/// Splits delimited text into records. Padding is dropped, and a quote that cannot be syntax is kept as text.
class RecordSplitter {
public:
    /// More text may yet close an open quote.
    enum class Outcome { Record, NeedsMore, OpenQuote, TooWide };
    struct Result {
        Outcome outcome = Outcome::Record;
        std::size_t length = 0; ///< With the line's end.
        int innerLines = 0;     ///< Line breaks inside quotes; for OpenQuote, those before that quote.
    };

    explicit RecordSplitter(const Syntax& syntax);

    /// Splits the first record of `text`, which is the rest of the file if `last`.
    /// The fields point into `text` or into the splitter.
    Result split(std::string_view text, bool last, std::vector<std::string_view>& fields);

private:
    bool isPadding(char c) const { return padding_[static_cast<unsigned char>(c)]; }
    bool endsField(char c) const { return ends_[static_cast<unsigned char>(c)]; }
    const char* skipPadding(const char* at) const;
    const char* fieldEnd(const char* at) const;
    std::string_view withoutPadding(const char* begin, const char* end) const;
    /// Reads a field from its opening quote. Returns where it ends, or null if the quote is never closed.
    const char* readQuoted(const char* opening, std::string_view& field);
    const char* readWithStrayQuote(const char* opening, const char* stray, std::string_view& field) const;
    std::string_view unescaped(std::string_view text);

    Syntax syntax_;
    std::array<bool, 256> ends_{};
    std::array<bool, 256> padding_{};
    const char* end_ = nullptr;
    std::deque<std::string> unescaped_;
};

/// The length of the first line of `text`, without and with its end.
std::pair<std::size_t, std::size_t> firstLine(std::string_view text);

} // namespace tabscope
