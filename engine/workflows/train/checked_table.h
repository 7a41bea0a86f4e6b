#pragma once

#include "engine/workflows/evaluate/corrections.h"
#include "engine/workflows/train/review.h"

namespace tabscope {

/// A request's table after the checks that guard the scores, with its columns' roles and its rows' split.
struct CheckedTable {
    Table table; ///< With the target from `cleanTarget`.
    std::vector<ColumnRole> roles;
    SplitSettings split; ///< As it was made.
    /// Copies of a row are one group here, so its kind may be Group where that of `split` is not.
    SplitKeys keys;
    Split rows;                ///< Those with a target.
    double recurringShare = 0; ///< Of new rows, if copies were kept together and new rows will be like these.
    Corrections corrections;
    std::optional<EntityQuestion> question;
    std::vector<Message> warnings;
    bool canCrossValidate = false; ///< Whether it is, or would be if no test share were given.
};

/// The split does not depend on the model or the task, so two models, or pretraining and training, hold back the same
/// rows. Without a target, which only pretraining allows, there is no split. Throws an Error if no column is an input.
CheckedTable checkForTraining(const TrainRequest& request, RunContext& context);

} // namespace tabscope
