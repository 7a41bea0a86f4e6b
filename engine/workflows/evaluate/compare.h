#pragma once

#include "engine/learners/trained_model.h"

#include <span>

namespace tabscope {

/// One setting, across runs.
struct SettingRow {
    std::string key; ///< As in `--set`, or the name of its flag.
    Message label;
    std::vector<std::string> values; ///< For each run; empty where its model has no such option.
    bool isOption = false;           ///< Whether it is an option of a model, which other models may lack.

    /// Whether it sets the runs apart. An option does so only among the runs that it applies to.
    bool differs() const;
};

/// The data, the split, the model and every option of some runs, side by side.
std::vector<SettingRow> compareSettings(std::span<const TrainedModel> runs);

/// Whether two runs were scored on the same rows of the same table, so that their scores can be compared.
bool testedAlike(const TrainedModel& first, const TrainedModel& second);

} // namespace tabscope
