#include "engine/features/text/words.h"

#include "engine/core/message.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/utf8.h>

#include <memory>

namespace tabscope {
namespace {

void requireIcu(UErrorCode status) {
    if (U_FAILURE(status) != 0) {
        throw Error(
            Message::tr("The ICU library could not split a text into words (%1). Check that its data is installed.")
                .with(u_errorName(status)));
    }
}

icu::UnicodeString caseFolded(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser = icu::Normalizer2::getNFKCCasefoldInstance(status);
    requireIcu(status);
    return normaliser->normalize(icu::UnicodeString::fromUTF8(text), status);
}

/// Making one is slow, and it cannot be shared between threads.
icu::BreakIterator& wordBreaks() {
    thread_local const std::unique_ptr<icu::BreakIterator> breaks = [] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<icu::BreakIterator> made(
            icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
        requireIcu(status);
        return made;
    }();
    return *breaks;
}

std::size_t bytesOfCharacter(char lead) {
    return 1 + U8_COUNT_TRAIL_BYTES_UNSAFE(lead);
}

} // namespace

Words::Words(std::string_view text) : joined_(" ") {
    const icu::UnicodeString folded = caseFolded(text.substr(0, mostBytes));
    icu::BreakIterator& breaks = wordBreaks();
    breaks.setText(folded);
    for (int first = 0, end = breaks.next(); end != icu::BreakIterator::DONE; first = end, end = breaks.next()) {
        if (breaks.getRuleStatus() >= UBRK_WORD_NONE_LIMIT) {
            const std::size_t start = joined_.size();
            folded.tempSubStringBetween(first, end).toUTF8String(joined_);
            spans_.push_back({start, joined_.size()});
        } else if (joined_.back() != ' ') {
            joined_ += ' ';
        }
    }
    if (joined_.back() != ' ') {
        joined_ += ' ';
    }
}

std::string_view Words::between(int firstWord, int lastWord) const {
    return std::string_view(joined_).substr(spans_[firstWord].first, spans_[lastWord].end - spans_[firstWord].first);
}

void Words::forEachTerm(FunctionRef<void(TermKind, std::string_view)> visit) const {
    for (int word = 0; word < size(); ++word) {
        visit(TermKind::Word, between(word, word));
        if (word > 0) {
            visit(TermKind::Pair, between(word - 1, word));
        }
    }
    // Ideographs and syllables take three bytes or more, and say about as much as two letters.
    constexpr int runLetters = 4;
    for (std::size_t first = 0; first < joined_.size(); first += bytesOfCharacter(joined_[first])) {
        std::size_t end = first;
        int letters = 0;
        while (letters < runLetters && end < joined_.size()) {
            const std::size_t bytes = bytesOfCharacter(joined_[end]);
            letters += bytes >= 3 ? 2 : 1;
            end += bytes;
        }
        if (letters >= runLetters) {
            visit(TermKind::Characters, std::string_view(joined_).substr(first, end - first));
        }
    }
}

std::string Words::without(std::string_view word) const {
    std::string rest = joined_;
    for (int index = 0; index < size(); ++index) {
        if ((*this)[index] == word) {
            rest.replace(spans_[index].first, word.size(), word.size(), ' ');
        }
    }
    return rest;
}

} // namespace tabscope
