#pragma once

#include "engine/core/check.h"

#include <vector>

namespace tabscope {

/// The checks of one table, sorted by whether the user has undone them.
struct Corrections {
    Undone undoneKeys;
    std::vector<Check> made;
    std::vector<Check> undone;

    /// Records the check, and returns whether its correction is to be made.
    bool accept(Check check) {
        const bool isUndone = !check.undoKey.empty() && undoneKeys.contains(check.undoKey);
        (isUndone ? undone : made).push_back(std::move(check));
        return !isUndone;
    }
};

} // namespace tabscope
