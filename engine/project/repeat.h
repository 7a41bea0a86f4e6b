#pragma once

#include "engine/project/project.h"
#include "engine/workflows/monitor/contender.h"
#include "engine/workflows/prepare/prepared_run.h"

namespace tabscope {

/// An earlier run's recipe, pointed at a newer table.
struct Repeat {
    Recipe recipe;
    LoadedTable loaded;
    /// The earlier model's threshold, if the user had set it. Otherwise the new run chooses its own by the same rule.
    std::optional<double> threshold;
    std::string exported;       ///< The key of the model that had taken the network's place, if one had.
    std::vector<Message> notes; ///< What could not be repeated as it was.

    SharedPreparedTable prepared; ///< What the recipe's steps made of the table; null if it has none.

    /// The table by whose rows the new run is numbered.
    const Table& table() const { return prepared ? prepared->source : loaded.table; }
    TrainRequest request() const {
        return withPrepared({loaded.table, recipe.settings, std::nullopt, recipe.pretrained}, prepared);
    }
};

/// Reads `newer` as the earlier table was read. The recipe keeps the model's inputs, task, positive class and costs,
/// whatever the newer table would suggest. Throws an Error if that table lacks the target or an input.
Repeat planRepeat(const Recipe& earlier, const TrainedModel& model, const TableSource& newer, RunContext& context);

/// What the user did after training the earlier run: exporting a baseline or a blend, and setting the threshold.
/// If no blend beats its parts this time, the network stays, with a warning.
TrainResult finishRepeat(const Repeat& repeat, TrainResult result, RunContext& context);

/// The latest finished run that has this name, or with no name the latest that can be repeated. Throws if there is
/// none.
const SavedRun& runToRepeat(const ProjectContents& contents, const std::string& name);

/// `table` is the one that the run was trained on. It has no columns if that is not at hand.
Contender contenderOf(const std::string& name, const TrainResult& result, const Recipe& recipe, const Table& table);
/// A finished run, with the table that it was trained on if that is still as it was.
Contender contenderOf(const SavedRun& run, RunContext& context);

/// Such as "TabNet 1 (may.csv)". It replaces the file in the name of a run that was itself a repeat, and it is none of
/// the `taken` names.
std::string nameOfRepeat(const std::string& name, const Recipe& earlier, const Repeat& repeat,
                         std::span<const std::string> taken);

} // namespace tabscope
