#pragma once

#include "engine/features/preprocessor.h"
#include "engine/features/respelling.h"

#include <cstdint>
#include <map>

namespace tabscope {

/// The user's own pairs: the model's name for a column, and the file's.
using ColumnMapping = std::map<std::string, std::string, std::less<>>;

struct ColumnMatch {
    std::string name;          ///< The model's.
    std::optional<int> source; ///< Among the file's columns; empty if it is missing.
    std::string nearest;       ///< For a missing column, the most similar of the extra columns, if any is.
    std::int64_t unseenLevels = 0, unreadable = 0, outOfRange = 0, unseenGaps = 0; ///< Counts of cells.
    std::vector<Check> checks; ///< What was respelled, and how the column as a whole differs from training.
    bool isMade = false;       ///< By a preparation step, so that `source` is none of the file's own columns.
    SharedStep respelledBy;    ///< Set if the cells are read in the spelling of the training table.

    /// The column of the file's `table`, under the model's name and in its spelling. It must not be missing.
    Column cellsIn(const Table& table) const;
    void count(std::span<const Oddity> oddities);
};

/// How a file's columns meet a model's.
struct TableMatch {
    std::vector<ColumnMatch> inputs;   ///< In the model's order.
    std::optional<int> target;         ///< Among the file's columns.
    std::vector<std::string> extra;    ///< The file's columns that the model does not use.
    std::vector<Message> stepWarnings; ///< From the preparation steps that made some of the columns.

    bool complete() const;
    /// Names the missing columns and offers the nearest name; empty if the match is complete.
    Message whatIsMissing() const;
    /// Throws that as an Error.
    void requireComplete() const;
    /// A sentence for each count of odd cells. See also `checks`.
    std::vector<Message> warnings() const;
    /// The checks of all columns.
    std::vector<Check> checks() const;
};

/// Pairs by name, in any order. Letter case and spacing may differ where that leaves no doubt. Counts no cells.
TableMatch matchColumns(std::span<const std::string> fileNames, const Preprocessor& model, std::string_view target,
                        const ColumnMapping& mapping = {});

/// The one of `names` that is `wanted`, by the rule of `matchColumns`. Empty if there is none.
std::string matchName(std::span<const std::string> names, const std::string& wanted);

/// Decides for each matched column of a file whether its cells are read in the spelling of the training table.
class SpellingSurvey {
public:
    SpellingSurvey(const Preprocessor& model, const TableMatch& match);

    /// Call it for each batch of the file.
    void add(const Table& table);
    /// Whether every cell so far is spelled as in training.
    bool empty() const;
    /// Records the decisions and their checks.
    void settle(const Undone& undone, TableMatch& match) const;

private:
    struct Entry {
        SharedStep step;
        std::optional<int> source;
        RespellingVote vote;
    };
    std::vector<Entry> columns_;
};

/// The matched columns under the model's names: its inputs in its order, then the target if the file has it.
/// This is what `Preprocessor::transform` takes. Throws if the match is not complete.
Table matchedTable(const Table& table, const TableMatch& match, std::string_view target);

/// Matches, settles the spellings, compares the cells with training into `match`, and returns the matched table.
Table matchTable(const Table& table, const Preprocessor& model, std::string_view target, const ColumnMapping& mapping,
                 TableMatch& match, const Undone& undone = {});

} // namespace tabscope
