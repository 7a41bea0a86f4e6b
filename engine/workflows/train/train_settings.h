#pragma once

#include "engine/core/check.h"
#include "engine/core/options.h"
#include "engine/models/registry.h"
#include "engine/nn/direction.h"
#include "engine/objectives/regression_loss.h"
#include "engine/objectives/task.h"
#include "engine/preparation/steps.h"
#include "engine/scoring/ranking/stakes.h"
#include "engine/table/roles.h"
#include "engine/table/splits.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace tabscope {

/// Undone, it lets a target that was never negative be predicted below 0.
inline constexpr const char* zeroFloorKey = "zero-floor";

/// Every choice behind a run. With the same table, the same settings give the same model.
struct TrainSettings {
    std::string target;
    std::optional<Task> task; ///< If empty, `suggestTask` decides.
    /// Input or Ignored, by column name. The other columns get the role that `suggestRole` gives them.
    std::map<std::string, Role, std::less<>> roles;
    SplitSettings split;
    std::string weightColumn;    ///< Holds each row's weight in the loss and the scores. It is not an input.
    bool balanceClasses = false; ///< Gives each class the same total weight in the loss.
    std::string model = "tabnet";
    std::string preset = defaultPreset;
    Options changes; ///< The user's changes to the preset's options.
    std::uint64_t seed = 0;
    /// Of two classes, the one to detect. If empty, it is the "yes" of a yes/no pair, or else the rarer one.
    std::string positive;
    /// For each target that is a quantity. If empty, `chooseLoss` decides.
    std::optional<RegressionLoss> loss;
    MonotoneColumns monotone; ///< For `target` alone, as `positive` is.
    /// Further columns to predict. They are never inputs.
    std::vector<std::string> alsoTargets;
    /// How the table was prepared. Training does not apply them: see `withPrepared`.
    PreparationSteps steps;
    Undone undone; ///< The corrections that are turned off.
    Stakes stakes; ///< If not empty, they choose the threshold.

    bool operator==(const TrainSettings&) const = default;
};

/// Whether a column was read as labels only because remarks such as "on request" stand among its numbers.
bool isQuantityWithRemarks(const Column& target);

/// Classification for labels, and for numbers that take two values, or a few whole ones, or are named as codes.
/// Otherwise regression.
Task suggestTask(const Column& target);

/// The same settings for another model, without the options and the preset that it does not have.
TrainSettings withModel(TrainSettings settings, const std::string& model);

} // namespace tabscope
