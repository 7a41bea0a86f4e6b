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
         .help = Message::tr(
             "The number of layers of trees. Each layer uses the columns and the outputs of all earlier layers."),
         .type = OptionType::Integer,
         .fallback = 1.0,
         .range = {1, 32},
         .search = {1, 4}},
        {.key = "trees",
         .label = Message::tr("Trees per layer"),
         .help = Message::tr("The number of trees in each layer. More trees are slightly more accurate, but take "
                             "proportionally longer."),
         .type = OptionType::Integer,
         .fallback = 2048.0,
         .range = {1, 65536},
         .search = {32, 256}},
        {.key = "depth",
         .label = Message::tr("Depth"),
         .help = Message::tr("The number of levels in each tree. Each extra level doubles the number of leaves."),
         .type = OptionType::Integer,
         .fallback = 6.0,
         .range = {1, 10},
         .search = {4, 7}},
        {.key = "tree_dim",
         .label = Message::tr("Response width"),
         .help = Message::tr("The number of values in each leaf. It is raised to the model's number of outputs if that "
                             "is larger. Values beyond the outputs are used only by later layers."),
         .type = OptionType::Integer,
         .fallback = 3.0,
         .range = {1, 1024}},
        {.key = "choice",
         .label = Message::tr("Choice function"),
         .help =
             Message::tr("How each tree level weights its inputs, and how soft its split is. entmax uses the option "
                         "alpha. gumbel is softmax with noise during training, and picks a single input afterwards."),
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
         .help = Message::tr(
             "The share of each layer's inputs that is dropped at random during training, to reduce overfitting."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 0.9},
         .search = {0, 0.2}},
        {.key = "max_inputs",
         .label = Message::tr("Cap on inputs"),
         .help = Message::tr("The maximum number of inputs to a layer. It always gets all columns, and then the latest "
                             "outputs of earlier layers up to this limit. 0 means no limit."),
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
         .help = Message::tr("The range of the random initial scores by which each tree level chooses its inputs. With "
                             "a larger value, each level starts with fewer inputs."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0, 100}},
        {.key = "logit_spacing",
         .label = Message::tr("Initial choice spacing"),
         .help = Message::tr("In layers after the first, the range of the initial scores is at least this times the "
                             "number of inputs. Each level then reads few of them, so a deep model is much faster."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 1}},
        {.key = "temperature_scale",
         .label = Message::tr("Initial temperature"),
         .help = Message::tr("How soft the splits are at the start of training. Smaller values give sharper splits. At "
                             "1, every row starts partly on both sides of every split."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0.001, 10},
         .search = {0.05, 1}},
        {.key = "response_deviation",
         .label = Message::tr("Initial response spread"),
         .help = Message::tr("The standard deviation of the leaves' initial values."),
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
    return {.key = "node",
            .name = "NODE",
            .summary = Message::tr("An ensemble of soft oblivious decision trees, trained like a neural network."),
            .options = withSharedOptions(options()),
            .presets = presets(),
            .build = build,
            .canBeMonotone = true};
}

} // namespace tabscope::node
