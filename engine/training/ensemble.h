#pragma once

#include "engine/core/run_context.h"
#include "engine/models/registry.h"
#include "engine/nn/inputs.h"
#include "engine/objectives/targets.h"
#include "engine/training/member.h"
#include "engine/training/trainer_state.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace tabscope {

struct TrainingSnapshot {
    std::vector<Curve> curves; ///< One for each member that has started, of every candidate so far.
    double fraction = 0;
    double secondsLeft = 0; ///< Early stopping can only shorten it.
};

/// Called on the thread that trains, between rounds: about ten times a second.
using TrainingObserver = std::function<void(const TrainingSnapshot&)>;

/// Encoders of one shape that were trained without labels. Members take them in turn: if all started from the same one,
/// they would make the same mistakes, and their average would gain little.
struct PretrainedWeights {
    Options options;
    std::vector<Weights> weights;
    std::vector<Curve> curves; ///< One for each encoder.
};

/// A state for each member that has started, candidate by candidate.
using EnsembleState = std::vector<TrainerState>;

struct EnsemblePlan {
    const ModelKind& kind;
    std::vector<Options> candidates; ///< From ModelKind::candidates.
    const InputSchema& schema;
    const Inputs& inputs;
    const Targets& targets;
    std::vector<Fold> folds; ///< One for each member.
    std::uint64_t seed = 0;
    /// If set, members start from these encoders, and take the options that fix their shape from them.
    const PretrainedWeights* pretrained = nullptr;
    /// So many of the last candidates start from no encoder, so that validation can show whether it helps.
    int candidatesFromScratch = 0;
    /// If set, training resumes from this checkpoint of the same plan, and gives the same result as without a break.
    const EnsembleState* resumeFrom = nullptr;
    /// If set, it is called with the state between rounds, on the training thread, and decides whether to save it.
    std::function<void(const EnsembleState&)> onCheckpoint;
};

/// Trains a member on each fold. With several candidates it keeps the members of those that validate best together,
/// so a row may have been held out by several members. After `RunContext::stop` it returns the best so far.
/// Throws an Error if the run cannot fit in memory or diverges.
std::vector<Member> trainEnsemble(const EnsemblePlan& plan, RunContext& context, const TrainingObserver& observer = {});

/// Trains an encoder for each member to restore hidden cells. A curve's metric repeats its validation loss.
PretrainedWeights pretrainEncoder(const ModelKind& kind, std::string_view preset, const Options& changes,
                                  const InputSchema& schema, const Inputs& inputs, const Fold& fold, std::uint64_t seed,
                                  RunContext& context, const TrainingObserver& observer = {});

} // namespace tabscope
