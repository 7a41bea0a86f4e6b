#pragma once

#include "engine/core/options.h"
#include "engine/data/inputs.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tabscope {

class Model;

enum class Preset { Fast, Balanced, Best, Paper };

/// All that a preset may know about a table.
struct TableShape {
    int rows = 0; ///< Training and validation rows together.
    int columns = 0;
    int classes = 0;       ///< 0 for regression.
    bool hasTarget = true; ///< False in pretraining.

    bool isRegression() const { return hasTarget && classes == 0; }
};

/// A kind of model, as the registry lists it.
struct ModelKind {
    std::string key;  ///< As in `--model`.
    std::string name; ///< As in the paper.
    Message summary;
    /// The model's own options, then those that all models share.
    std::vector<OptionSpec> options;
    /// A preset's changes to the options' fallbacks: one set, or several for validation to choose among.
    std::vector<Options> (*presets)(Preset preset, const TableShape& shape) = nullptr;
    /// Throws a UsageError if the options do not fit together.
    std::unique_ptr<Model> (*build)(const Options& options, const InputSchema& schema, int outputs) = nullptr;
    /// The same encoder under a self-supervised loss: it needs no targets, and its predictor gives each row's loss.
    /// Null for a model that cannot be pretrained.
    std::unique_ptr<Model> (*buildPretrainer)(const Options& options, const InputSchema& schema) = nullptr;
    /// The options that a pretrained encoder fixes for whatever is fine-tuned from it.
    std::vector<std::string> encoderOptions;

    /// Complete, checked options for each candidate of a preset, with the user's `changes` laid over them.
    /// All candidates agree on `members`, `validation_share` and `scaling`.
    std::vector<Options> candidates(Preset preset, const TableShape& shape, const Options& changes) const;
};

std::span<const ModelKind> modelKinds();
/// Throws a UsageError if there is no such model.
const ModelKind& modelKind(std::string_view key);

} // namespace tabscope
