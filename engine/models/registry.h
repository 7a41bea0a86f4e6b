#pragma once

#include "engine/core/options.h"
#include "engine/nn/inputs.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tabscope {

class Model;

/// All that a preset may know about a table.
struct TableShape {
    int rows = 0; ///< Training and validation rows together.
    int columns = 0;
    int classes = 0;           ///< 0 for regression.
    bool hasTarget = true;     ///< False in pretraining.
    bool hasRareClass = false; ///< One of two classes has so few rows that validation needs them all.

    bool isRegression() const { return hasTarget && classes == 0; }
};

/// A named choice of options. Its values depend on a table's size and types, never on which table it is.
struct Preset {
    std::string key; ///< As in `--preset`.
    Message name;
    Message help;
    /// Its changes to the options' fallbacks: one set, or several for validation to choose among.
    std::function<std::vector<Options>(const TableShape& shape)> changes;

    bool canBeTuned = true;       ///< False if it chooses among options by itself.
    bool fineTunesGently = true;  ///< Whether it lowers the learning rates to spare a pretrained encoder.
    double pretrainingLength = 1; ///< As a multiple of its epochs.
};

inline constexpr const char* defaultPreset = "balanced";

/// A kind of model, as the registry lists it.
struct ModelKind {
    std::string key;  ///< As in `--model`.
    std::string name; ///< As in the paper.
    Message summary;
    /// The model's own options, then those that all models share.
    std::vector<OptionSpec> options;
    std::vector<Preset> presets;
    /// Throws a UsageError if the options do not fit together.
    std::unique_ptr<Model> (*build)(const Options& options, const InputSchema& schema, int outputs) = nullptr;
    /// The same encoder under a self-supervised loss: it needs no targets, and its predictor gives each row's loss.
    /// Null for a model that cannot be pretrained.
    std::unique_ptr<Model> (*buildPretrainer)(const Options& options, const InputSchema& schema) = nullptr;
    /// The options that a pretrained encoder fixes for whatever is fine-tuned from it.
    std::vector<std::string> encoderOptions;
    /// For options that give a model with a ReadingPlan: those of the scouts from which the plan is made. A scout has
    /// the model's weights, but no plan, and learns to predict from any subset of the columns.
    Options (*scoutOptions)(const Options& options) = nullptr;
    /// Whether what `build` returns obeys `InputSchema::monotone`, whatever its weights.
    bool canBeMonotone = false;

    /// Null if this model has no such preset.
    const Preset* findPreset(std::string_view presetKey) const;
    /// Throws a UsageError that lists the presets, if this model has no such preset.
    const Preset& preset(std::string_view presetKey) const;

    /// Complete, checked options for each candidate of a preset, with the user's `changes` laid over them.
    /// All candidates agree on `members`, `validation_share` and `scaling`.
    std::vector<Options> candidates(std::string_view presetKey, const TableShape& shape, const Options& changes) const;
};

std::span<const ModelKind> modelKinds();
/// Throws a UsageError if there is no such model.
const ModelKind& modelKind(std::string_view key);

/// The keys of all models' presets, each once.
std::vector<std::string> presetKeys();

} // namespace tabscope
