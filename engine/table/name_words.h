#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

/// The words of a column's name, in lower case: "PassengerId" and "passenger_id" both give "passenger" and "id".
std::vector<std::string> wordsOfName(std::string_view name);

/// Whether any word of the name is one of `words`, which are in lower case.
bool nameHasWord(std::string_view name, std::span<const std::string_view> words);

} // namespace tabscope
