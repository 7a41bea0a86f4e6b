#pragma once

#include "engine/preparation/steps.h"
#include "engine/table/table.h"

#include <mutex>
#include <unordered_map>

namespace tabscope {

/// Numbers the distinct keys of a column. A key is found as it is typed, or else as a label is: "ab1" finds "AB1", and
/// 7.0 finds 7, unless that leaves a doubt. Leading zeros count, and a gap is no key.
class KeyIndex {
public:
    static constexpr int gap = -1;
    static constexpr int unknown = -2;

    explicit KeyIndex(Column keys);

    int keyCount() const { return static_cast<int>(exact_.size()); }
    /// For each row of the indexed column, its key's number or `gap`.
    const std::vector<int>& keyOfRow() const { return keyOfRow_; }
    /// For each row of `cells`, its key's number, `gap` or `unknown`.
    std::vector<int> find(const Column& cells) const;

private:
    int findSimilar(std::string_view text) const;

    Column keys_; ///< Owns the text that `exact_` points into.
    std::unordered_map<std::string_view, int> exact_;
    std::vector<int> keyOfRow_;
    // Built at the first miss, which tidy tables never have.
    mutable std::once_flag similarIsBuilt_;
    mutable std::unordered_map<std::string, int> similar_;
};

bool hasRepeatedKeys(const Column& keys);

/// A column of the step's second table. Throws an Error that names the file.
const Column& theirColumn(const JoinStep& join, const Table& theirs, const std::string& name);

} // namespace tabscope
