#include "engine/table/values/text.h"

#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <array>
#include <numeric>
#include <vector>

namespace tabscope {
namespace {

constexpr auto wideSpaces =
    std::to_array<std::string_view>({"\u00A0", "\u3000", "\u202F", "\u2009", "\u2007", "\u200B", "\uFEFF"});
constexpr auto wideDashes = std::to_array<std::string_view>({"\u2212", "\u2010", "\u2011", "\u2012", "\u2013"});

bool isBlank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

std::size_t prefixAmong(std::string_view text, std::span<const std::string_view> prefixes) {
    const auto found = std::ranges::find_if(prefixes, [&](auto prefix) { return text.starts_with(prefix); });
    return found == prefixes.end() ? 0 : found->size();
}

std::size_t leadingSpace(std::string_view text) {
    return isAscii(text.front()) ? static_cast<std::size_t>(isBlank(text.front())) : prefixAmong(text, wideSpaces);
}

std::size_t trailingSpace(std::string_view text) {
    if (isAscii(text.back())) {
        return isBlank(text.back()) ? 1 : 0;
    }
    const auto found = std::ranges::find_if(wideSpaces, [&](auto space) { return text.ends_with(space); });
    return found == wideSpaces.end() ? 0 : found->size();
}

/// The ASCII twin of a leading character from U+FF01 to U+FF5E, or 0.
char fullWidthTwin(std::string_view text) {
    if (text.size() < 3 || text[0] != '\xEF' || (text[1] != '\xBC' && text[1] != '\xBD')) {
        return 0;
    }
    const int twin = (text[1] == '\xBD' ? 0x60 : 0x20) + (text[2] & 0x3F);
    return twin > ' ' && twin <= '~' ? static_cast<char>(twin) : '\0';
}

std::string foldUnicode(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser = icu::Normalizer2::getNFKCCasefoldInstance(status);
    if (U_FAILURE(status)) {
        return std::string(text);
    }
    std::string result;
    return normaliser->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(result);
}

int editDistance(std::string_view from, std::string_view to) {
    std::vector<int> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        int diagonal = costs[0]++;
        for (std::size_t at = 1; at < costs.size(); ++at) {
            const int replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = costs[at];
            costs[at] = std::min({replaced, costs[at] + 1, costs[at - 1] + 1});
        }
    }
    return costs.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    for (std::size_t space = 0; !text.empty() && (space = leadingSpace(text)) > 0;) {
        text.remove_prefix(space);
    }
    for (std::size_t space = 0; !text.empty() && (space = trailingSpace(text)) > 0;) {
        text.remove_suffix(space);
    }
    return text;
}

std::string_view stripAny(std::string_view& text, std::span<const std::string_view> words, bool front) {
    for (const std::string_view word : words) {
        // Comparing one byte first rejects nearly every word without a call.
        if (!text.empty() && (front ? text.front() == word.front() && text.starts_with(word)
                                    : text.back() == word.back() && text.ends_with(word))) {
            text = trimmed(text.substr(front ? word.size() : 0, text.size() - word.size()));
            return word;
        }
    }
    return {};
}

std::string narrowed(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        char next = text.front();
        std::size_t length = 1;
        if (!isAscii(next)) {
            if (const char twin = fullWidthTwin(text)) {
                next = twin;
                length = 3;
            } else if (const std::size_t space = prefixAmong(text, wideSpaces)) {
                next = ' ';
                length = space;
            } else if (const std::size_t dash = prefixAmong(text, wideDashes)) {
                next = '-';
                length = dash;
            }
        }
        result += next;
        text.remove_prefix(length);
    }
    return result;
}

std::string folded(std::string_view text) {
    text = trimmed(text);
    std::string result = std::ranges::all_of(text, isAscii) ? std::string(text) : foldUnicode(text);
    for (char& c : result) {
        if (isBlank(c)) {
            c = ' ';
        } else if (isLetter(c)) {
            c |= 0x20;
        }
    }
    const auto repeats = std::ranges::unique(result, [](char left, char right) { return left == ' ' && right == ' '; });
    result.erase(repeats.begin(), repeats.end());
    return result;
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
        --length;
    }
    std::string result(text.substr(0, length));
    std::ranges::replace_if(result, isBlank, ' ');
    return length < text.size() ? result + "…" : result;
}

std::string nearestName(std::string_view wanted, std::span<const std::string> names) {
    constexpr std::size_t compared = 100;
    const std::string key = folded(wanted).substr(0, compared);
    std::string nearest;
    double least = 0.67;
    for (const std::string& name : names) {
        const std::string other = folded(name).substr(0, compared);
        const auto longer = static_cast<double>(std::max({key.size(), other.size(), std::size_t{1}}));
        const bool nested = std::min(key.size(), other.size()) >= 3 &&
                            (key.find(other) != std::string::npos || other.find(key) != std::string::npos);
        const double distance = editDistance(key, other) / longer * (nested ? 0.5 : 1);
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

} // namespace tabscope
