#include "engine/preparation/step_words.h"

#include "engine/preparation/formula/tokens.h"
#include "engine/table/values/text.h"

#include <algorithm>

namespace tabscope {

std::string StepWords::word(std::string_view signs) {
    skipSpaces();
    if (rest().starts_with('"')) {
        return enclosedBy('"');
    }
    const std::string_view found = rest().substr(0, rest().find_first_of(signs));
    at_ += found.size();
    require(!trimmed(found).empty());
    return std::string(trimmed(found));
}

std::string StepWords::column(std::string_view signs) {
    skipSpaces();
    return rest().starts_with('[') ? enclosedBy(']') : word(signs);
}

std::vector<std::string> StepWords::list() {
    std::vector<std::string> words{word(",")};
    while (take(',')) {
        words.push_back(word(","));
    }
    require(rest().empty());
    return words;
}

bool StepWords::take(char sign) {
    skipSpaces();
    const bool found = rest().starts_with(sign);
    at_ += found ? 1 : 0;
    return found;
}

void StepWords::require(bool fits) const {
    if (!fits) {
        throw UsageError(Message::tr("--%1 takes %2, not “%3”.").with(key_, form_, excerpt(text_)));
    }
}

void StepWords::skipSpaces() {
    at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
}

std::string StepWords::enclosedBy(char closing) {
    std::string found;
    require(readEnclosed(text_, at_, closing, found) && !found.empty());
    return found;
}

std::string stepWord(std::string_view word) {
    const bool isPlain = word.find_first_of(":=,\"[") == std::string_view::npos && trimmed(word) == word;
    return isPlain ? std::string(word) : labelInFormula(word);
}

std::string stepWords(std::span<const std::string> words) {
    std::string text;
    for (const std::string& word : words) {
        text.append(text.empty() ? "" : ",").append(stepWord(word));
    }
    return text;
}

std::string someWords(std::span<const std::string> words) {
    constexpr std::size_t mostNamed = 6;
    std::string text;
    for (const std::string& word : words.first(std::min(words.size(), mostNamed))) {
        text.append(text.empty() ? "“" : ", “").append(excerpt(word)).append("”");
    }
    return words.size() > mostNamed ? text + ", …" : text;
}

} // namespace tabscope
