#pragma once

#include "engine/core/function_ref.h"
#include "engine/models/predictor.h"
#include "engine/nn/inputs.h"
#include "engine/objectives/objective.h"
#include "engine/objectives/predictions.h"

#include <functional>
#include <span>
#include <vector>

namespace tabscope {

class Message;
class RunContext;

/// What explanations need of a model. Tests make one from functions whose answers are known.
struct Subject {
    InputSchema schema;
    std::shared_ptr<const Objective> objective;
    std::vector<const Predictor*> members;
    /// Turns the members' outputs into probabilities, or into the target's own units.
    std::function<Predictions(std::span<const Matrix>)> combine;
    Inputs background;           ///< Rows like the training rows. They supply the values of hidden cells.
    double operationsPerRow = 0; ///< Of training all members; it sets the size of samples.
    bool hasTrees = false;
    /// If set, `predict` applies it first, to update the fields that depend on two columns after one was altered.
    std::function<Inputs(const Inputs&, RowSpan)> reconcile;

    int columns() const { return schema.columns; }
    int memberCount() const { return static_cast<int>(members.size()); }
    /// Whether the model has masks of its own. Column effects stand in for those of a model that has none.
    bool hasAttention() const { return members.front()->attentionSteps() > 0; }
    /// Null unless the masks are guaranteed to show every cell that matters. All members share the plan.
    const ReadingPlan* readingPlan() const { return members.front()->readingPlan(); }
    Predictions predict(const Inputs& inputs, RowSpan rows) const;
    Predictions predict(const Inputs& inputs) const { return predict(inputs, allRows(inputs.rows())); }
    /// How many rows can be predicted in about `seconds` on a laptop. It is counted in operations, not by the clock.
    double affordableRows(double seconds) const;
};

/// Even steps through this order give a number's quantiles, and a category's levels by their frequency.
Rows sortedByColumn(const Inputs& inputs, const ColumnFields& column);

/// Collects altered copies of rows, so that a model gets them in one large request.
class RowVariants {
public:
    explicit RowVariants(int fields) : fields_(fields) {}

    int size() const { return static_cast<int>(cells_.size() / fields_); }
    /// Appends a copy of `row` to be altered. The span lasts until the next call.
    std::span<Cell> add(std::span<const Cell> row);
    Inputs inputs() const;

private:
    int fields_;
    std::vector<Cell> cells_;
};

/// At most `limit` of the rows, in their order: all of them, or a random sample that is the same every time.
Rows sampleRows(RowSpan rows, double limit);

/// Where each of `rows` is among `risingRows`, which must hold them all.
Rows placesIn(RowSpan risingRows, RowSpan rows);

/// Calls `work(first, count)` on the workers for pieces of `pieceSize` items, with progress and cancellation.
void forEachPiece(int items, int pieceSize, RunContext& context, const Message& stage,
                  FunctionRef<void(int first, int count)> work);

/// How many items make a piece, if each costs this many predictions: enough to keep a model's kernels busy.
int itemsPerPiece(const Subject& subject, double predictionsPerItem);

} // namespace tabscope
