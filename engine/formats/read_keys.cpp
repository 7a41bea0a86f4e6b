#include "engine/formats/read_keys.h"

#include "engine/table/values/text.h"

#include <array>

namespace tabscope {
namespace {

constexpr auto characterKeys = std::to_array<std::pair<char, std::string_view>>(
    {{',', "comma"}, {';', "semicolon"}, {'\t', "tab"}, {'\t', "\\t"}, {' ', "space"}, {'|', "pipe"}, {'\0', "none"}});

} // namespace

std::string characterKey(char character) {
    const auto found = std::ranges::find(characterKeys, character, [](const auto& pair) { return pair.first; });
    return found == characterKeys.end() ? std::string(1, character) : std::string(found->second);
}

char characterNamed(std::string_view key) {
    const auto found = std::ranges::find(characterKeys, key, [](const auto& pair) { return pair.second; });
    if (found != characterKeys.end()) {
        return found->first;
    }
    if (key.size() != 1 || !isAscii(key[0]) || key[0] == '\n' || key[0] == '\r') {
        throw UsageError(
            Message::tr("“%1” is not one ASCII character, nor comma, semicolon, tab, space, pipe or none.").with(key));
    }
    return key[0];
}

} // namespace tabscope
