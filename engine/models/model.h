#pragma once

#include "engine/core/random.h"
#include "engine/nn/inputs.h"
#include "engine/nn/weights.h"
#include "engine/objectives/targets.h"

#include <memory>
#include <span>

namespace tabscope {

class Predictor;
struct ReadingPlan;

struct Batch {
    const Inputs& inputs;
    const Targets& targets;
    RowSpan rows;
    Random random;          ///< For dropout and noise: a function of the seed, the member and the step.
    float progress = 0;     ///< How much of the run is done, from 0 to 1, for whatever anneals.
    float dropoutShare = 1; ///< How much of the model's dropout rate applies.

    Batch part(int first, int count) const {
        return {inputs, targets, rows.subspan(first, count), random, progress, dropoutShare};
    }
};

/// Means over a batch. Training minimises their sum.
struct Loss {
    float task = 0;
    float penalty = 0;

    Loss& operator+=(Loss other) {
        task += other.task;
        penalty += other.penalty;
        return *this;
    }
};

/// The activations of one training step. They are allocated once, so a step allocates nothing.
class Workspace {
public:
    virtual ~Workspace() = default;

    /// Runs a batch forward and backward. Overwrites `gradient`, and updates the running statistics in `weights`.
    virtual Loss gradient(const Batch& batch, Weights& weights, std::span<float> gradient) = 0;
    /// Sets the statistics in `weights` to those that its parameters give on these rows, which must be in random
    /// order. They may be many batches.
    virtual void measureStatistics(const Batch& /*sample*/, Weights& /*weights*/) {}
};

/// An architecture at one shape. It holds no weights and is immutable. What it hands out must not outlive it.
class Model {
public:
    virtual ~Model() = default;

    virtual const TensorLayout& layout() const = 0;
    /// `sample` is a random draw of training rows, for a start that depends on the data.
    virtual Weights initialWeights(const Batch& sample) const = 0;
    /// For batches of up to `batchRows` rows.
    virtual std::unique_ptr<Workspace> workspace(int batchRows) const = 0;
    /// Keeps its own copy of what it needs from `weights`.
    virtual std::unique_ptr<Predictor> predictor(const Weights& weights) const = 0;

    /// How many steps a ReadingPlan for this model may have. 0 for a model that may read any cell.
    virtual int planDepth() const { return 0; }
    /// Makes `weights` read only what `plan` says.
    virtual void follow(const ReadingPlan& /*plan*/, Weights& /*weights*/) const {}

    // For estimates of memory and time.
    virtual double workspaceBytes(int batchRows) const = 0;
    /// Floating-point operations that training spends on one row.
    virtual double operationsPerRow() const = 0;
    /// The keys of the options that weigh most on memory, as a list for a message.
    virtual std::string sizeOptions() const = 0;
};

} // namespace tabscope
