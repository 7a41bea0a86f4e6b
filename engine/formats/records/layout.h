#pragma once

#include "engine/formats/records/record.h"

namespace tabscope {

/// Where the table lies among a file's records.
struct Layout {
    std::size_t start = 0; ///< The header's record, or without one the first row's.
    bool header = true;
    int headerRecords = 0;          ///< 2 if a line of years completes the names above it.
    bool unitsRow = false;          ///< The record below the header holds units.
    int firstField = 0;             ///< Fields before it are an empty margin.
    int fields = 0;                 ///< How many a regular row has, with the margins.
    int usualFields = 0;            ///< How many most lines have, which is more if they end in a delimiter.
    bool lastMayBeEmpty = false;    ///< Whether the last column of delimited text has empty cells.
    std::vector<std::string> names; ///< Distinct, and never empty.
    std::vector<bool> holdsValues;  ///< For each column, whether it is mostly numbers or dates.
    std::vector<Message> warnings;
    std::vector<Check> checks;
};

/// Judges from a file's first records, of which some must be filled. A sheet's records end at their last cell.
Layout detectLayout(std::span<const KeptRecord> records, bool sheet, const ReadSettings& settings);

/// Whether a record starts with a comment sign and cannot be a row of `fields` fields.
bool isComment(const Record& record, int fields);

} // namespace tabscope
