#pragma once

#include "engine/table/cells.h"

#include <optional>
#include <utility>

namespace tabscope {

/// The distinct cells of a column. The views point into the column's Cells.
struct Spellings {
    struct Entry {
        std::string_view text;
        int rows = 0;
        int firstRow = 0;
    };
    std::vector<Entry> entries;
    PackedNumbers ofRow;
};

/// Empty if there are more than `limits::levels`.
std::optional<Spellings> countSpellings(const Cells& cells);

/// Spellings gathered into levels, without those that mean "missing".
struct Levels {
    struct Level {
        std::string_view name;
        int rows = 0;
    };
    std::vector<Level> levels;
    std::vector<int> ofSpelling; ///< -1 for a gap.
    PackedNumbers spellingOfRow;
    int gaps = 0;
    /// One spelling that was merged with another, and that other; empty if none was.
    std::pair<std::string_view, std::string_view> merged;

    int ofRow(int row) const { return ofSpelling[spellingOfRow[row]]; }
};

/// `numeric` says that the cells are numbers or dates, among which every spelling of "missing" is a gap.
Levels gatherLevels(Spellings spellings, bool merge, bool numeric);

} // namespace tabscope
