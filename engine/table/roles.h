#pragma once

#include "engine/table/table.h"

namespace tabscope {

enum class Role { Input, Target, Ignored };

struct ColumnRole {
    Role role = Role::Input;
    Message reason;      ///< Why the column was set aside, as a sentence that does not name it.
    std::string undoKey; ///< If a Check set it aside, that Check's key.

    bool operator==(const ColumnRole&) const = default;
};

/// For each column Input, or Ignored with the reason: it is empty, constant, an index, an identifier, or one that
/// `predict` added to the table.
std::vector<ColumnRole> suggestRoles(const Table& table);
/// The same for one column, as far as it can be told without the others.
ColumnRole suggestRole(const Column& column);

/// The column most likely to be the target, if any could be.
std::optional<int> suggestTarget(const Table& table);

} // namespace tabscope
