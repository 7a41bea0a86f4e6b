#include "engine/table/name_words.h"

#include "engine/table/values/text.h"

namespace tabscope {

std::vector<std::string> wordsOfName(std::string_view name) {
    const auto inWord = [](char c) { return isLetter(c) || isDigit(c) || !isAscii(c); };
    std::vector<std::string> words;
    char last = ' ';
    for (const char c : name) {
        if (inWord(c)) {
            const bool startsCamelHump = c >= 'A' && c <= 'Z' && last >= 'a' && last <= 'z';
            if (!inWord(last) || startsCamelHump) {
                words.emplace_back();
            }
            words.back() += c;
        }
        last = c;
    }
    std::ranges::transform(words, words.begin(), folded);
    return words;
}

bool nameHasWord(std::string_view name, std::span<const std::string_view> words) {
    return std::ranges::any_of(wordsOfName(name), [&](const std::string& word) { return isAmong(word, words); });
}

} // namespace tabscope
