#pragma once

#include "engine/learners/pretrained_encoder.h"
#include "engine/workflows/evaluate/evaluate.h"
#include "engine/workflows/train/checkpoint.h"
#include "engine/workflows/train/held_out.h"
#include "engine/workflows/train/train_settings.h"

#include <functional>
#include <memory>
#include <optional>

namespace tabscope {

struct PreparedTable;

struct TrainRequest {
    Table table;
    TrainSettings settings;
    /// If set, the model is tested on this, and no row of `table` is held back.
    std::optional<Table> testTable;
    /// If set, the members start from it, and the inputs are its columns.
    std::shared_ptr<const PretrainedEncoder> pretrained;
    /// Set if preparation steps made `table`. The result then numbers its rows as their source does.
    std::shared_ptr<const PreparedTable> prepared;
};

/// The task, options and duration that a request would have, for a form to show.
struct TrainPreview {
    Task task = Task::Classification;
    TableShape shape;
    /// Complete options: one set, or several that validation chooses among.
    std::vector<Options> candidates;
    double seconds = 0; ///< A rough time; early stopping shortens it.
};

/// Reads little besides the target, so a form may call it on every change. Throws what `train` would throw about
/// the target and the options.
TrainPreview previewTraining(const TrainRequest& request);

/// What is known once the data is prepared, before the first step.
struct TrainStart {
    TargetCoding target; ///< Its objective's `unit` brings a regression curve's metric into the target's units.
    int trainingRows = 0;
    int testRows = 0;
    std::vector<BaselineMark> baselineMarks;
    std::vector<Message> warnings; ///< Such as the rows and columns that were left out.
    std::vector<Check> checks;     ///< What would have misled, and what was done about it.
};

/// Called on the thread that trains. Any may be empty.
struct TrainObserver {
    std::function<void(const TrainStart&)> onStart;
    TrainingObserver onProgress;
    /// For a problem that comes up after the start and does not end the run. The result lists it too.
    std::function<void(const Message&)> onWarning;
};

struct TrainResult {
    TrainedModel model;
    Split split;       ///< Rows of the table. Those without a target are in neither part.
    Scores validation; ///< Of the out-of-fold predictions.
    /// On `split.test` or on the test table or, in cross-validation, on the training rows as predicted by the members
    /// that held them out. Otherwise empty.
    std::optional<Evaluation> test;
    std::vector<Message> warnings;         ///< As in TrainStart.
    double seconds = 0;                    ///< Spent on training the members.
    bool stopped = false;                  ///< Whether `RunContext::stop` cut it short.
    std::vector<Check> checks;             ///< As in TrainStart.
    std::vector<TrainResult> otherTargets; ///< In the order of `model.otherTargets()`.
    HeldOut heldOut;                       ///< For `findAlternatives`. Empty unless the model is the network.
};

/// Splits the rows, fits the preprocessing and the baselines, trains the members and scores the test rows.
TrainResult train(const TrainRequest& request, RunContext& context, const TrainObserver& observer = {},
                  const Checkpoints& checkpoints = {});

/// The same run at another threshold, with the scores that depend on it computed again.
TrainResult withThreshold(TrainResult result, double threshold);
/// The same, at the threshold that `TrainedModel::withStakes` chooses.
TrainResult withStakes(TrainResult result, const Stakes& stakes);

} // namespace tabscope
