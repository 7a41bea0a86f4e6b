#include "engine/models/node/kind.h"

#include "engine/models/node/network.h"
#include "engine/models/node/presets.h"
#include "engine/models/shared_options.h"

namespace tabscope::node {
namespace {

/// The fallbacks are the published defaults.
std::vector<OptionSpec> options() {
    return {
        {.key = "layers",
         .label = Message::tr("Layers"),
         .help = Message::tr("Each layer of trees reads the columns and the outputs of all earlier layers."),
         .type = OptionType::Integer,
         .fallback = 1.0,
         .range = {1, 32},
         .search = {1, 3}},
        {.key = "trees",
         .label = Message::tr("Trees per layer"),
         .help = Message::tr("More trees are a little more accurate, and slower in proportion."),
         .type = OptionType::Integer,
         .fallback = 2048.0,
         .range = {1, 65536},
         .search = {64, 512}},
        {.key = "depth",
         .label = Message::tr("Depth"),
         .help = Message::tr("The levels of each tree. A tree has 2 to this power leaves."),
         .type = OptionType::Integer,
         .fallback = 6.0,
         .range = {1, 10},
         .search = {4, 7}},
        {.key = "tree_dim",
         .label = Message::tr("Response width"),
         .help = Message::tr("The values in each leaf; at least the number of outputs is used. Any further ones only "
                             "feed later layers."),
         .type = OptionType::Integer,
         .fallback = 3.0,
         .range = {1, 1024}},
        {.key = "choice",
         .label = Message::tr("Choice function"),
         .help = Message::tr("How a level chooses among its inputs, and how soft its gate is. entmax uses the option "
                             "alpha; gumbel is softmax with noise, and picks one input after training."),
         .type = OptionType::Choice,
         .fallback = "entmax15",
         .choices = {"entmax15", "sparsemax", "softmax", "gumbel", "entmax"}},
        {.key = "alpha",
         .label = Message::tr("Entmax α"),
         .help = Message::tr("For the choice function entmax: near 1 it acts like softmax, and at 2 it is sparsemax."),
         .type = OptionType::Real,
         .fallback = 1.5,
         .range = {1.0001, 2}},
        {.key = "input_dropout",
         .label = Message::tr("Input dropout"),
         .help = Message::tr("The share of each layer's inputs that is dropped in training, against overfitting."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 0.9},
         .search = {0, 0.2}},
        {.key = "max_inputs",
         .label = Message::tr("Cap on inputs"),
         .help = Message::tr(
             "A layer reads at most this many values: the columns, then the newest outputs. 0 sets no cap."),
         .type = OptionType::Integer,
         .fallback = 0.0,
         .range = {0, 1000000}},
        {.key = "output_scale",
         .label = Message::tr("Output scale"),
         .help = Message::tr("The mean of the trees' responses is multiplied by this."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0.01, 1000},
         .search = {8, 128}},
        {.key = "logit_range",
         .label = Message::tr("Initial choice spread"),
         .help = Message::tr("With a larger value, each level starts with fewer inputs."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0, 100}},
        {.key = "temperature_scale",
         .label = Message::tr("Initial temperature"),
         .help = Message::tr(
             "With a smaller value, gates start sharper. At 1, every row starts within the soft part of every gate."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0.001, 10},
         .search = {0.05, 0.5}},
        {.key = "response_deviation",
         .label = Message::tr("Initial response spread"),
         .help = Message::tr("The standard deviation of the leaves' first values."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0, 10}},
    };
}

std::unique_ptr<Model> build(const Options& options, const InputSchema& schema, int outputs) {
    return std::make_unique<Network>(options, schema, outputs);
}

} // namespace

ModelKind kind() {
    return {"node",
            "NODE",
            Message::tr("An ensemble of soft oblivious decision trees, trained like a neural network."),
            withSharedOptions(options()),
            presets(),
            build};
}

} // namespace tabscope::node
