#pragma once

#include "engine/core/message.h"

#include <set>
#include <string>

namespace tabscope {

/// Something in a table that would have misled, and what was done about it.
struct Check {
    Message seen;
    Message done; ///< Empty where the table is ambiguous, so that only the user can decide.
    /// Names the correction for `--undo` and the window's Undo button, such as "copies" or "leak:refund".
    /// Empty if there is nothing to undo.
    std::string undoKey;

    /// What was seen, then what was done.
    Message sentences() const { return done.empty() ? seen : Message::tr("%1 %2").with(seen, done); }

    bool operator==(const Check&) const = default;
};

/// The keys of the corrections that the user has turned off.
using Undone = std::set<std::string, std::less<>>;

} // namespace tabscope
