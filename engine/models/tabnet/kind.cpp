#include "engine/models/tabnet/kind.h"

#include "engine/models/shared_options.h"
#include "engine/models/tabnet/presets.h"
#include "engine/models/tabnet/pretrainer.h"
#include "engine/models/tabnet/supervised.h"

#include <algorithm>

namespace tabscope::tabnet {
namespace {

/// The fallbacks are the published defaults.
std::vector<OptionSpec> shapeOptions() {
    return {
        {.key = "n_d",
         .label = Message::tr("Decision width"),
         .help = Message::tr(
             "How many values each step contributes to the prediction. More can fit more complex patterns."),
         .type = OptionType::Integer,
         .fallback = 8.0,
         .range = {1, 1024},
         .search = {16, 64}},
        {.key = "n_a",
         .label = Message::tr("Attention width"),
         .help =
             Message::tr("How many values each step passes to the next one, which uses them to choose its columns."),
         .type = OptionType::Integer,
         .fallback = 8.0,
         .range = {1, 1024},
         .search = {8, 32}},
        {.key = "n_steps",
         .label = Message::tr("Decision steps"),
         .help = Message::tr("How many times the model chooses columns and processes them."),
         .type = OptionType::Integer,
         .fallback = 3.0,
         .range = {1, 32},
         .search = {2, 5}},
        {.key = "gamma",
         .label = Message::tr("Column reuse (γ)"),
         .help = Message::tr(
             "At 1, later steps avoid a column that an earlier step attended to. Higher values allow more reuse."),
         .type = OptionType::Real,
         .fallback = 1.3,
         .range = {1, 10},
         .search = {1, 2}},
        {.key = "n_shared",
         .label = Message::tr("Shared layers"),
         .help = Message::tr("Layers whose weights all steps share."),
         .type = OptionType::Integer,
         .fallback = 2.0,
         .range = {0, 16}},
        {.key = "n_independent",
         .label = Message::tr("Own layers"),
         .help = Message::tr("Layers that each step has for itself."),
         .type = OptionType::Integer,
         .fallback = 2.0,
         .range = {0, 16},
         .search = {1, 2}},
        {.key = "mask_type",
         .label = Message::tr("Mask function"),
         .help = Message::tr("Both give exact zeros. sparsemax gives more of them; entmax (1.5) is smoother and "
                             "usually trains better."),
         .type = OptionType::Choice,
         .fallback = "sparsemax",
         .choices = {"entmax", "sparsemax"}},
    };
}

std::vector<OptionSpec> learningOptions() {
    return {
        {.key = "lambda_sparse",
         .label = Message::tr("Sparsity (λ)"),
         .help = Message::tr("The penalty on masks that spread over many columns."),
         .type = OptionType::Real,
         .fallback = 0.001,
         .range = {0, 10},
         .search = {0.0001, 0.02}},
        {.key = "attention_scale",
         .label = Message::tr("Initial attention scale"),
         .help = Message::tr("With a small value, masks start wide and narrow as the model learns."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0.001, 10}},
        {.key = "weight_scale",
         .label = Message::tr("Initial weight scale"),
         .help = Message::tr("Scales the random starting weights. Smaller values help on a table with few rows."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0.001, 10}},
        {.key = "dropout",
         .label = Message::tr("Dropout"),
         .help = Message::tr("The share of each layer's outputs that is dropped in training, against overfitting."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 0.9},
         .search = {0, 0.3}},
        {.key = "adaptive_dropout",
         .label = Message::tr("Adaptive dropout"),
         .help = Message::tr("Whether dropout is lowered once the validation loss is under half that of a constant "
                             "guess. It helps on tables with little noise."),
         .type = OptionType::Switch,
         .fallback = 0.0},
        {.key = "virtual_batch_size",
         .label = Message::tr("Virtual batch size"),
         .help = Message::tr("How many rows are normalised together (ghost batch normalisation)."),
         .type = OptionType::Integer,
         .fallback = 128.0,
         .range = {2, 1048576}},
        {.key = "momentum",
         .label = Message::tr("Norm momentum"),
         .help = Message::tr("How fast batch normalisation updates its running means and variances."),
         .type = OptionType::Real,
         .fallback = 0.02,
         .range = {0.0001, 1}},
        {.key = "input_norm",
         .label = Message::tr("Input norm"),
         .help = Message::tr("Whether the encoded columns are batch-normalised."),
         .type = OptionType::Switch,
         .fallback = 1.0},
        {.key = "hidden_share",
         .label = Message::tr("Hidden share"),
         .help = Message::tr("In pretraining, the share of cells that is hidden and must be restored."),
         .type = OptionType::Real,
         .fallback = 0.5,
         .range = {0.01, 0.99}},
    };
}

std::vector<OptionSpec> readingOptions() {
    return {
        {.key = "read_cost",
         .label = Message::tr("Cost of reading"),
         .help = Message::tr("Above 0, each row is decided from a few columns, and the others cannot affect it. At "
                             "0.2, in a table of 20 columns, a column is read where it lowers the error by 1%. A "
                             "higher cost gives shorter masks and a larger error."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 10}},
        {.key = "column_dropout",
         .label = Message::tr("Column dropout"),
         .help = Message::tr("The share of the cells that is hidden at random in training, against overfitting."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 0.5}},
    };
}

std::vector<OptionSpec> options() {
    std::vector<OptionSpec> all = shapeOptions();
    std::ranges::copy(learningOptions(), std::back_inserter(all));
    std::ranges::copy(readingOptions(), std::back_inserter(all));
    return withSharedOptions(std::move(all));
}

} // namespace

ModelKind kind() {
    return {"tabnet",
            "TabNet",
            Message::tr("Chooses columns for each row, step by step, and shows that choice as masks."),
            options(),
            presets(),
            buildSupervised,
            buildPretrainer,
            {"n_d", "n_a", "n_steps", "gamma", "n_shared", "n_independent", "mask_type", "input_norm", "scaling",
             "knots", "encoding_width"},
            scoutOptions};
}

} // namespace tabscope::tabnet
