#pragma once

#include "engine/core/message.h"
#include "engine/table/values/value_format.h"

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

namespace tabscope {

// The steps that prepare a table, as plain values. Each has one spelling, its `key` and `text`, which is both its flag
// on the command line and its form in projects and models. `parse` throws a UsageError.

/// Keeps the training rows for which a condition holds.
struct FilterStep {
    std::string formula;

    static FilterStep parse(std::string_view text);
    static std::string_view key() { return "where"; }
    std::string text() const { return formula; }
    Message description() const;
    std::vector<std::string> reads() const;
    static std::vector<std::string> makes() { return {}; }
    bool operator==(const FilterStep&) const = default;
};

struct DeriveStep {
    std::string name;
    std::string formula;

    static DeriveStep parse(std::string_view text);
    static std::string_view key() { return "derive"; }
    std::string text() const;
    Message description() const;
    std::vector<std::string> reads() const;
    std::vector<std::string> makes() const { return {name}; }
    bool operator==(const DeriveStep&) const = default;
};

/// Changes some values of one column, in place.
struct RecodeStep {
    enum class Kind {
        Merge,  ///< The values become the label `into`. With one value, this renames it.
        Order,  ///< The values become 1, 2, 3 and so on, and any other a gap.
        Missing ///< The values become gaps.
    };

    Kind kind = Kind::Merge;
    std::string column;
    std::vector<std::string> values;
    std::string into;

    static RecodeStep parse(Kind kind, std::string_view text);
    std::string_view key() const;
    std::string text() const;
    Message description() const;
    std::vector<std::string> reads() const { return {column}; }
    std::vector<std::string> makes() const { return {column}; }
    bool operator==(const RecodeStep&) const = default;
};

/// A file that a step reads. Projects and models refer to it, and never hold its rows.
struct SecondTable {
    std::filesystem::path path;
    std::string sheet; ///< If empty, it is detected.

    std::string name() const { return path.filename().string(); }
    bool operator==(const SecondTable&) const = default;
};

/// Adds the rows of a file with the same columns. It comes before all other steps, wherever it is listed.
struct AppendStep {
    SecondTable table;

    static AppendStep parse(std::string_view text);
    static std::string_view key() { return "append"; }
    std::string text() const;
    Message description() const;
    static std::vector<std::string> reads() { return {}; }
    static std::vector<std::string> makes() { return {}; }
    bool operator==(const AppendStep&) const = default;
};

/// Adds columns from the rows of a second table that have a row's key. It never adds or drops a row.
struct JoinStep {
    enum class Kind { Lookup, Summary };
    enum class Take { Value, Count, Sum, Mean, Latest };

    struct Output {
        Take take = Take::Value; ///< Value in a lookup, and never in a summary.
        std::string column;      ///< Of the second table; empty for Count.

        bool operator==(const Output&) const = default;
    };

    Kind kind = Kind::Lookup;
    SecondTable table;
    std::string ownKey, theirKey;
    /// With both, only their rows from before a row's own date count. Theirs alone says which row is the latest.
    std::string ownDate, theirDate;
    bool isUndated = false; ///< Otherwise `completed` looks for the dates.
    std::string prefix;     ///< Of the new columns' names.
    std::vector<Output> outputs;

    static JoinStep parse(Kind kind, std::string_view text);
    std::string_view key() const { return kind == Kind::Lookup ? "lookup" : "summarise"; }
    std::string text() const;
    Message description() const;
    std::vector<std::string> reads() const;
    std::vector<std::string> makes() const;
    bool operator==(const JoinStep&) const = default;
};

using PreparationStep = std::variant<FilterStep, DeriveStep, RecodeStep, AppendStep, JoinStep>;
using PreparationSteps = std::vector<PreparationStep>;

/// Throws a UsageError, also for a key that no step has.
PreparationStep parseStep(std::string_view key, std::string_view text);
std::string keyOfStep(const PreparationStep& step);
std::string textOfStep(const PreparationStep& step);
Message describeStep(const PreparationStep& step);
/// The columns of the main table that it needs.
std::vector<std::string> columnsRead(const PreparationStep& step);
/// The columns that it adds or changes.
std::vector<std::string> columnsMade(const PreparationStep& step);

/// Null if the step reads no file.
SecondTable* secondTableOf(PreparationStep& step);
/// `file`, unless that is gone and `folder` has one of its name.
std::filesystem::path findMovedTable(const std::filesystem::path& file, const std::filesystem::path& folder);

/// A step as a model repeats it: with the way in which training read the step's columns.
struct SavedStep {
    struct Reading {
        std::string column;
        ColumnType type = ColumnType::Number;
        ValueFormat format;
        std::vector<std::string> labels; ///< From `labelsWithAliases`.
    };

    PreparationStep step;
    std::vector<Reading> readings; ///< For each of `columnsRead`.
};

using SavedSteps = std::vector<SavedStep>;

/// Those of `steps` on which any of `columns` depends.
SavedSteps stepsBehind(const SavedSteps& steps, const std::vector<std::string>& columns);

} // namespace tabscope
