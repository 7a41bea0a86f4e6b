#pragma once

#include "engine/core/rows.h"
#include "engine/table/table.h"

#include <span>

namespace tabscope {

enum class Role { Input, Target, Ignored };

struct ColumnRole {
    Role role = Role::Input;
    Message reason;      ///< Why the column was set aside, as a sentence that does not name it.
    std::string undoKey; ///< If a Check set it aside, that Check's key.

    bool operator==(const ColumnRole&) const = default;
};

/// For each column Input, or Ignored with the reason: it is empty, constant, an index, an identifier or free text.
std::vector<ColumnRole> suggestRoles(const Table& table);
ColumnRole suggestRole(const Column& column);

/// The column most likely to be the target, if any could be.
std::optional<int> suggestTarget(const Table& table);

struct Leak {
    int column = 0;
    Message warning; ///< Names the column and the target.
};

/// Those of `inputs` that give the target away by themselves, judged on `rows`. Quick on a table of any size.
std::vector<Leak> findLeaks(const Table& table, int target, std::span<const int> inputs, RowSpan rows);

} // namespace tabscope
