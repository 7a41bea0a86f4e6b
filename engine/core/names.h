#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

/// The words for an enumeration's values in flags and files, in the order of its declaration.
template <class Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> words;

    std::string operator[](Enum value) const { return std::string(words.at(static_cast<std::size_t>(value))); }
    std::vector<std::string> list() const { return {words.begin(), words.end()}; }

    std::optional<Enum> find(std::string_view word) const {
        for (std::size_t index = 0; index < Count; ++index) {
            if (words[index] == word) {
                return static_cast<Enum>(index);
            }
        }
        return std::nullopt;
    }
};

} // namespace tabscope
