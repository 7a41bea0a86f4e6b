#pragma once

#include "engine/core/function_ref.h"

#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

enum class TermKind { Word, Pair, Characters };
inline constexpr int termKinds = 3;

/// The words of a text, in lower case and without punctuation. ICU finds them, also in scripts that have no spaces.
class Words {
public:
    /// The rest of a longer text is not read.
    static constexpr std::size_t mostBytes = 5000;

    explicit Words(std::string_view text);

    int size() const { return static_cast<int>(spans_.size()); }
    std::string_view operator[](int word) const { return between(word, word); }

    /// Visits each word, each pair of neighbours, and each run of four letters or two ideographs, with repeats.
    void forEachTerm(FunctionRef<void(TermKind, std::string_view)> visit) const;
    /// A text with all the words but this one.
    std::string without(std::string_view word) const;

private:
    struct Span {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    std::string_view between(int firstWord, int lastWord) const;

    std::string joined_; ///< With one space at each end, and wherever something lay between two words.
    std::vector<Span> spans_;
};

} // namespace tabscope
