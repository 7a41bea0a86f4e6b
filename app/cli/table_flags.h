#pragma once

#include "app/cli/command.h"
#include "engine/core/check.h"
#include "engine/features/matching.h"
#include "engine/formats/read_table.h"
#include "engine/formats/table_writer.h"

namespace tabscope::cli {

/// The TABLE argument, and the flags that override what is detected about it.
struct TableFlags {
    std::string path;
    ReadSettings settings;
    Undone undone; ///< The keys of `--undo` that are not about reading.

    /// Declare these last: they start a section of the help.
    void addTo(Flags& flags);
    /// The same without the argument, for a command that takes `path` from a flag.
    void addReadingFlags(Flags& flags);
    /// "-" is the standard input.
    TableSource source() const;
    /// Prints the table's warnings.
    LoadedTable read(RunContext& context) const;
    /// Throws if `--type` names a column that the table lacks.
    void checkTypes(const Table& table) const;
};

void addMappingFlag(Flags& flags, ColumnMapping& mapping);
void addWriteFlags(Flags& flags, WriteSettings& settings);

} // namespace tabscope::cli
