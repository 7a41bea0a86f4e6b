#pragma once

#include "engine/features/matching.h"
#include "engine/preparation/makers.h"

#include <map>
#include <set>

namespace tabscope {

class TrainedModel;

/// Makes a model's columns from a file's own, by the steps that were saved with the model. It never adds, drops or
/// moves a row. For a table that is in memory as a whole, use `matchToModel`.
class Replay {
public:
    /// The columns that `steps` lead to.
    struct Goal {
        std::vector<std::string> inputs;
        std::vector<std::string> targets; ///< Their steps are left out if the file lacks what they read.
    };

    /// Reads the steps' second tables. `mapping` may name the columns that steps read, and those of the goal.
    Replay(const SavedSteps& steps, Goal goal, std::vector<std::string> fileNames, ColumnMapping mapping);
    Replay(const TrainedModel& model, std::vector<std::string> fileNames, ColumnMapping mapping);

    /// The file's columns in their places, and then the new ones.
    const std::vector<std::string>& names() const { return names_; }
    /// For matching `names` to the model.
    const ColumnMapping& mapping() const { return mapping_; }

    /// Whether a step reads the file's column at this place.
    bool reads(int place) const;
    /// Throws an Error if the file lacks a column from which an input is made.
    void requireColumns() const;
    /// The file, or a batch of it, with the columns of `names`.
    Table apply(const Table& rows, Tallies& tallies) const;
    Table apply(const Table& rows) const;
    /// Turns a match of `names` into one that speaks of the file's own columns, for the user.
    void retell(TableMatch& match) const;

private:
    struct Planned {
        std::vector<SavedStep::Reading> readings;
        std::vector<int> readPlaces;
        std::vector<int> madePlaces;
        ColumnMaker maker;
    };

    std::optional<int> placeOf(const std::string& name);
    bool plan(const SavedStep& saved, bool makesInput);
    void findLackingColumns(const SavedSteps& skipped);
    std::vector<ColumnMatch> lackingColumns(std::span<const std::string> unused) const;

    Goal goal_;
    std::vector<std::string> names_;
    int fileColumns_;
    ColumnMapping mapping_;
    std::vector<Planned> plan_;
    std::map<std::string, int> places_;  ///< Of the columns that steps read or make.
    std::map<std::string, int> sources_; ///< Those of them that are the file's own.
    std::set<std::string> unmade_;       ///< What skipped steps should have added.
    std::set<std::string> lacking_;      ///< The file's columns that those steps need for the inputs.
};

struct ReplayedTable {
    Table table;
    ColumnMapping mapping; ///< For `matchTable`.
    std::vector<Message> warnings;
};

/// A whole table after a Replay. Throws an Error if it lacks a column from which an input is made.
ReplayedTable replayed(const Replay& replay, const Table& table);
ReplayedTable replayed(const TrainedModel& model, const Table& table, const ColumnMapping& mapping = {});

/// From a user's table to what the model's preprocessor takes: `replayed`, and then `matchTable`.
Table matchToModel(const TrainedModel& model, const Table& table, const ColumnMapping& mapping, TableMatch& match,
                   const Undone& undone = {});
/// The table's target under the model's name, made by the model's steps if need be. Empty if the table lacks it.
std::optional<Column> targetIn(const TrainedModel& model, const Table& table, const ColumnMapping& mapping = {});

} // namespace tabscope
