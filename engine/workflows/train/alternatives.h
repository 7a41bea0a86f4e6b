#pragma once

#include "engine/workflows/train/train.h"

namespace tabscope {

/// A model that could be exported in place of a run's network: a baseline, or a blend.
struct Alternative {
    std::string key;
    Message name;
    Message description; ///< The name, and for a blend its shares.
    std::vector<Ingredient> ingredients;
    ScoredRows scored; ///< Its predictions of the held-out rows.
    double error = 0;  ///< On those, by the metric that models are compared by.
    double gain = 0;   ///< The share of the network's error that it removes; negative if it adds error.
};

struct Alternatives {
    HeldOut heldOut; ///< The rows on which they were compared. No test row is among them.
    double networkError = 0;
    /// Each baseline that reads the inputs, then a blend, unless one model alone is best.
    std::vector<Alternative> list;

    /// Null if there is none with this key.
    const Alternative* find(std::string_view key) const;
    /// The one to offer, or null. It must remove 1% of the network's error, and a blend 1% of a better baseline's.
    const Alternative* recommended() const;
    /// Says how much better the recommended one is, or that there is none.
    Message summary() const;
    /// For a list: its description, and how its error compares with the network's.
    static Message label(const Alternative& alternative);
};

/// False for a run that did not keep its held-out rows, such as a model from a file, and for a run with monotone
/// columns, which no baseline obeys.
bool canHaveAlternatives(const TrainResult& run);

/// A blend may include the networks of `otherRuns` that had the same rows, inputs and loss. The list is empty unless
/// `canHaveAlternatives`.
Alternatives findAlternatives(const TrainResult& run, std::span<const TrainResult* const> otherRuns = {});

/// The same run with `chosen` as its model, at that model's own threshold. `request` has the run's tables.
TrainResult withAlternative(const TrainResult& run, const Alternatives& alternatives, const Alternative& chosen,
                            const TrainRequest& request, RunContext& context);

} // namespace tabscope
