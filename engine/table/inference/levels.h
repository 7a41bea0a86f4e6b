#pragma once

#include "engine/table/cells.h"

#include <optional>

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

/// Empty if there are more than `most`.
std::optional<Spellings> countSpellings(const Cells& cells, int most);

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
    Spellings::Entry merged; ///< The first spelling that was merged with another; empty if none was.
    std::string_view mergedWith;

    int ofRow(int row) const { return ofSpelling[spellingOfRow[row]]; }
};

/// Which spellings are one level: only equal ones, also "Yes" and "yes", or also 1 and 1.0.
enum class Merging { None, Case, CaseAndDigits };

/// `numeric` says that the cells are numbers or dates, among which every spelling of "missing" is a gap.
Levels gatherLevels(Spellings spellings, Merging merging, bool numeric);

} // namespace tabscope
