#pragma once

#include "engine/table/table.h"

#include <span>

namespace tabscope {

/// The words, in lower case, that `yesOrNo` takes for this answer.
std::span<const std::string_view> wordsFor(bool answer);
/// True for "yes", "Y", "true", "1", "ja", "はい" and the like, false for their opposites, and empty for other labels.
std::optional<bool> yesOrNo(std::string_view label);

/// The one of two yes-or-no `classes` that says the same as `label`, as "no" does for "FALSE".
std::optional<int> findSameAnswer(std::string_view label, std::span<const std::string> classes);

/// Of two labels, which (0 or 1) is the "yes": "yes" beside "no", "1" beside "-1", or "spam" beside "not spam".
std::optional<int> whichIsYes(std::string_view first, std::string_view second);

/// A level of a category column that is another level, misspelt or in other words.
struct Misspelling {
    int level = 0;
    int meant = 0;
};

/// Rare levels that are one slip of the keyboard from a frequent one, and "Y" or "true" beside "yes".
std::vector<Misspelling> findMisspellings(const Column& labels);

} // namespace tabscope
