#pragma once

#include "engine/features/preprocessor.h"
#include "engine/learners/learner.h"
#include "engine/learners/mixture.h"
#include "engine/learners/row_sketch.h"
#include "engine/learners/trained_rows.h"
#include "engine/models/model.h"
#include "engine/models/predictor.h"
#include "engine/models/registry.h"
#include "engine/objectives/target_coding.h"
#include "engine/preparation/steps.h"
#include "engine/scoring/ranking/stakes.h"
#include "engine/scoring/thresholds.h"
#include "engine/scoring/validation_summary.h"
#include "engine/scoring/verdict.h"
#include "engine/table/splits.h"
#include "engine/training/member.h"

#include <cstdint>
#include <memory>
#include <span>

namespace tabscope {

/// The rows behind a model.
struct Provenance {
    std::string fingerprint; ///< Of the table.
    SplitSettings split;
    std::string weightColumn;
    bool balanceClasses = false;
    bool pretrained = false;
    int trainingRows = 0; ///< With the validation rows.
    Rows testRows;
    RowSketch sketch;        ///< Of the training rows, to notice a table that holds many of them.
    TrainedRows trainedRows; ///< To tell which of a table's rows are surely new.
};

struct Baseline {
    BaselineMark mark;
    std::shared_ptr<const FittedLearner> fitted;
    std::shared_ptr<const Objective> objective;       ///< The target's, but calibrated to this baseline.
    std::optional<RuleThresholds> thresholds;         ///< For two classes. Without them, it uses the model's threshold.
    std::optional<ValidationSummary> crossValidation; ///< Of all the training rows, if the run was cross-validated.
};

class TrainedModel;

/// Everything that training leaves, as plain data.
struct ModelParts {
    std::string kind; ///< The key of its ModelKind.
    std::string preset;
    Options changes; ///< The user's changes to the preset. Each member has its complete options.
    std::uint64_t seed = 0;
    Provenance provenance;
    SavedSteps preparation; ///< Make the columns that a file lacks. `matchToModel` applies them.
    Preprocessor preprocessor;
    TargetCoding target;
    /// A whole model for each further target. Each reads some or all of this model's input columns, and no others.
    std::vector<TrainedModel> otherTargets;
    std::vector<Member> members;     ///< Without their validation rows and outputs: see `validation`.
    std::vector<Baseline> baselines; ///< In the order of `baselineLearners`.
    /// Synthetic rows that are distributed like the training rows, for explanations. See `synthesiseRows`.
    Inputs background;
    /// Of all the training rows, as predicted by the members that held them out.
    ValidationSummary validation;
    double usualThreshold = 0.5; ///< The one that training chose.
    /// What predicts in place of the network: one baseline, or the parts of a blend. Empty if the network does.
    std::vector<Ingredient> ingredients;
    std::vector<Verdict> comparisons; ///< With each baseline, on validation rows.

    std::vector<BaselineMark> baselineMarks() const;
};

/// An ensemble with all that it needs to score a table. It is immutable, so threads may share it; copies are cheap.
class TrainedModel {
public:
    /// Builds the members. Throws an Error if the parts do not fit together.
    explicit TrainedModel(ModelParts parts, double threshold = 0.5);

    const ModelParts& parts() const;
    /// That of the run's network. Label the model by `key` and `name`, since another may predict in its place.
    const ModelKind& kind() const;
    bool isNetwork() const { return parts().ingredients.empty(); }
    std::string key() const;
    Message name() const { return nameOf(key(), target().task()); }
    /// Says what predicts in place of the network; empty if nothing does.
    Message describeOrigin() const;
    bool isCrossValidated() const { return parts().provenance.split.crossValidated; }
    const Preprocessor& preprocessor() const { return parts().preprocessor; }
    const TargetCoding& target() const { return parts().target; }
    const Inputs& background() const { return parts().background; }
    const ValidationSummary& validation() const { return parts().validation; }

    std::span<const TrainedModel> otherTargets() const;
    /// Throws an Error if they read a column that this model does not.
    [[nodiscard]] TrainedModel withOtherTargets(std::vector<TrainedModel> others) const;
    /// The model of one of the targets, by itself. Throws a UsageError if there is no such target.
    [[nodiscard]] TrainedModel forTarget(std::string_view name) const;

    /// How many predictors are averaged: the network's members, or else one.
    int memberCount() const;
    const Predictor& predictor(int member) const;
    /// The shape of one of `parts().members`.
    const Model& model(int member) const;
    /// Summed over all that predicts: see `Model::operationsPerRow`.
    double operationsPerRow() const;

    /// The mean of the members' predictions.
    Predictions predict(const Inputs& inputs, RowSpan rows) const;
    Predictions predict(const Inputs& inputs) const { return predict(inputs, allRows(inputs.rows())); }
    /// The same, from what each member's Predictor gave.
    Predictions combine(std::span<const Matrix> memberOutputs) const;
    /// Throws an Error if the model was saved without this baseline.
    Predictions predictBaseline(const Learner& baseline, const Inputs& inputs, RowSpan rows) const;

    /// With two classes, the probability from which the positive one is predicted.
    double threshold() const { return threshold_; }
    /// A baseline's threshold by the rule that gave the model's.
    double thresholdOf(const Learner& baseline) const;
    [[nodiscard]] TrainedModel withThreshold(double threshold) const;
    /// The costs and the capacity that the user has given. They stay if the threshold is then moved by hand.
    const Stakes& stakes() const { return stakes_; }
    /// Also chooses the threshold for them on the validation rows. Empty stakes bring back the usual threshold.
    [[nodiscard]] TrainedModel withStakes(const Stakes& stakes) const;

private:
    struct Shared;

    std::shared_ptr<const Shared> shared_;
    double threshold_;
    Stakes stakes_;
};

} // namespace tabscope
