#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/core/message.h"
#include "engine/models/predictor.h"
#include "engine/objectives/targets.h"
#include "engine/objectives/task.h"
#include "engine/table/splits.h"
#include "engine/training/validation.h"

namespace tabscope {

class Preprocessor;
class RunContext;

/// The training rows of a run, and the folds on which every learner validates.
struct FoldData {
    const Preprocessor& preprocessor;
    const Inputs& inputs;
    const Targets& targets;
    std::span<const Fold> folds;
};

/// What a Learner has fitted.
class FittedLearner : public Predictor {
public:
    /// Returns the JSON object that `Learner::load` reads.
    virtual io::Json save(io::ArchiveWriter& blocks) const = 0;
    /// A prediction takes about as long as that of a network with this `Model::operationsPerRow`.
    virtual double operationsPerRow() const { return 0; }
};

/// A model that fits in one call, with no curves or checkpoints. Each runs as a baseline beside the chosen network.
class Learner {
public:
    struct Fit {
        std::shared_ptr<const FittedLearner> fitted; ///< Null if `RunContext::stop` cut the fitting short.
        Validation validation;                       ///< On the folds.
        /// For each fold, the outputs for its validation rows from a fit on its training rows.
        std::vector<Matrix> heldOut;
    };

    virtual ~Learner() = default;

    /// Its name in JSON output and in saved files.
    virtual std::string key() const = 0;
    virtual Message name(Task task) const = 0;
    /// For a label with little room.
    virtual Message shortName(Task task) const { return name(task); }
    /// As in "The model beats …".
    virtual Message nameInSentence(Task task) const = 0;
    /// A simple baseline fits in a moment, before the network starts. Any other is fitted beside the network.
    virtual bool isSimple() const { return true; }
    /// Whether it reads the inputs, so that it could serve as the model.
    virtual bool readsInputs() const { return true; }

    virtual Fit fit(const FoldData& data, Random random, RunContext& context) const = 0;
    /// Throws an Error if what is stored does not suit the inputs and outputs.
    virtual std::shared_ptr<const FittedLearner> load(io::ArchiveReader& blocks, const io::Json& json,
                                                      const Preprocessor& preprocessor, int outputs) const = 0;
};

const Learner& constantLearner();
const Learner& linearLearner();
const Learner& treeLearner();

/// All baselines, from the simplest up.
std::span<const Learner* const> baselineLearners();
/// Null if no baseline has this key.
const Learner* findLearner(std::string_view key);

/// A baseline's level on the training curves, in the units of CurvePoint.
struct BaselineMark {
    const Learner* baseline = nullptr;
    float validationLoss = 0;
    float validationMetric = 0;

    bool operator==(const BaselineMark&) const = default;
};

} // namespace tabscope
