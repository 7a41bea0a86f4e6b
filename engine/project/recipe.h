#pragma once

#include "engine/formats/read_table.h"
#include "engine/workflows/train/train_settings.h"

#include <memory>

namespace tabscope {

struct PretrainedEncoder;

/// Where a table came from, how it was read, and what it held then.
struct TableOrigin {
    TableSource source; ///< With an empty path if it is unknown, as for a model that was opened from a file.
    ReadSettings settings;
    std::string fingerprint; ///< See engine/table/fingerprint.h.
};

/// All that is needed to train a run again.
struct Recipe {
    TableOrigin table;
    std::optional<TableOrigin> testTable;
    TrainSettings settings;
    std::shared_ptr<const PretrainedEncoder> pretrained;
    std::filesystem::path pretrainedPath; ///< Empty if the encoder has no file of its own.
    std::string exported; ///< For a command only: the key of the model that takes the network's place, if one does.
};

/// The table that was last scored, and how it was read and matched to the model. Its predictions are not kept.
struct ScoredFile {
    TableSource source;
    ReadSettings reading;
    std::map<std::string, std::string, std::less<>> mapping; ///< A ColumnMapping.
    Undone undone; ///< The corrections in matching the cells to the model that the user has turned off.
};

struct ReopenedTable {
    enum class State { Unchanged, Changed, Missing };

    State state = State::Missing;
    LoadedTable loaded; ///< Empty if it is missing.
    Message notice;     ///< What happened and what follows from it; empty if it is unchanged.
};

/// Reads a table again, and checks it against its fingerprint. To try a file that the user has pointed to, put its
/// path into the origin. Throws an Error if the file is there but cannot be read.
/// A server's table counts as missing: a project from someone else must not run its query with the user's login.
ReopenedTable reopenTable(const TableOrigin& origin, RunContext& context);

struct ShellCommand {
    std::string line;           ///< For a POSIX shell.
    std::vector<Message> notes; ///< What must be saved to a file before the line can work.
};

/// Writes the command that trains a recipe again. The programs supply it, since only they know the flags.
using RecipeToCommand = ShellCommand (*)(const Recipe& recipe, const Table& table);

} // namespace tabscope
