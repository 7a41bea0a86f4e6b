#pragma once

#include "app/cli/command.h"
#include "engine/core/check.h"
#include "engine/features/matching.h"
#include "engine/formats/read_table.h"
#include "engine/formats/table_writer.h"

namespace tabscope::cli {

/// The TABLE argument, and the flags that override what is detected about it.
struct TableFlags {
    std::string path; ///< As it was typed, so an address may hold a password. Show `name` instead.
    ReadSettings settings;
    Undone undone; ///< The keys of `--undo` that are not about reading.
    std::string table;
    std::string query;

    /// Declare these last: they start a section of the help.
    void addTo(Flags& flags);
    /// The same without the argument, for a command that takes `path` from a flag.
    void addReadingFlags(Flags& flags);
    /// Only `--table` and `--query`, which the two above include.
    void addDatabaseFlags(Flags& flags);
    /// "-" is the standard input.
    TableSource source() const;
    std::string name() const;
    /// Prints the table's warnings.
    LoadedTable read(RunContext& context) const { return read(source(), context); }
    LoadedTable read(const TableSource& opened, RunContext& context) const;
    /// Throws if `--type` names a column that the table lacks.
    void checkTypes(const Table& loaded) const;
};

void addMappingFlag(Flags& flags, ColumnMapping& mapping);
void addWriteFlags(Flags& flags, WriteSettings& settings);

} // namespace tabscope::cli
