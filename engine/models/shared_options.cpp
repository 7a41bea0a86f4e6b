#include "engine/models/shared_options.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr double usualValidationShare = 0.1;

std::vector<OptionSpec> lengthOptions() {
    return {
        {.key = "members",
         .label = Message::tr("Members"),
         .help = Message::tr("The number of networks that are trained and averaged. More members give slightly better "
                             "accuracy and more stable explanations."),
         .type = OptionType::Integer,
         .fallback = 5.0,
         .range = {1, 100}},
        {.key = "validation_share",
         .label = Message::tr("Validation share"),
         .help =
             Message::tr("The share of the training rows that each member uses for validation, to decide when to stop. "
                         "With 0, the rows are divided evenly among the members, and a single member uses 15%."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 0.5}},
        {.key = "epochs",
         .label = Message::tr("Epochs"),
         .help = Message::tr("The maximum number of passes over the training rows."),
         .type = OptionType::Integer,
         .fallback = 100.0,
         .range = {1, 1000000}},
        {.key = "patience",
         .label = Message::tr("Patience"),
         .help = Message::tr("Stop after this many epochs without a better validation loss; 0 never stops early. The "
                             "best weights are kept either way."),
         .type = OptionType::Integer,
         .fallback = 0.0,
         .range = {0, 1000000}},
        {.key = "batch_size",
         .label = Message::tr("Batch size"),
         .help = Message::tr("The rows in each training step."),
         .type = OptionType::Integer,
         .fallback = 256.0,
         .range = {2, 1048576}},
        {.key = "validation_steps",
         .label = Message::tr("Steps between validations"),
         .help = Message::tr("How often the validation loss is measured; 0 chooses by the size of the table."),
         .type = OptionType::Integer,
         .fallback = 0.0,
         .range = {0, 1000000}},
    };
}

std::vector<OptionSpec> optimiserOptions() {
    return {
        {.key = "optimiser",
         .label = Message::tr("Optimiser"),
         .help = Message::tr(
             "The method that updates the weights. adamw is Adam, set to adapt quickly to the size of recent "
             "gradients. muon also orthogonalises the updates of weight matrices, which speeds up learning. adam is "
             "used in the TabNet paper, and qhadam (quasi-hyperbolic Adam) in the NODE paper."),
         .type = OptionType::Choice,
         .fallback = "adamw",
         .choices = {"adamw", "muon", "adam", "qhadam"}},
        {.key = "learning_rate",
         .label = Message::tr("Learning rate"),
         .help = Message::tr("The size of each update to the weights. Training diverges if it is too high, and is slow "
                             "if it is too low."),
         .type = OptionType::Real,
         .fallback = 0.02,
         .range = {1e-06, 10},
         .search = {0.003, 0.08}},
        {.key = "encoding_rate",
         .label = Message::tr("Encoding rate"),
         .help = Message::tr("The learning rate of the column encodings, as a multiple of the main learning rate."),
         .type = OptionType::Real,
         .fallback = 1.0,
         .range = {0, 100},
         .search = {0.1, 2}},
        {.key = "schedule",
         .label = Message::tr("Schedule"),
         .help = Message::tr(
             "cosine warms the learning rate up and then lowers it to 0 by the last epoch; constant leaves it alone."),
         .type = OptionType::Choice,
         .fallback = "cosine",
         .choices = {"cosine", "constant"}},
        {.key = "weight_decay",
         .label = Message::tr("Weight decay"),
         .help = Message::tr("Pulls the weights towards 0 to reduce overfitting."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 10},
         .search = {0.01, 2}},
        {.key = "clip_norm",
         .label = Message::tr("Gradient limit"),
         .help = Message::tr(
             "Gradient clipping: a gradient with a larger norm is scaled down to this value. 0 turns it off."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 1000}},
        {.key = "averaging",
         .label = Message::tr("Weight averaging"),
         .help = Message::tr("Which weights are validated and kept: a moving average, the mean of the last five "
                             "checkpoints, or the latest ones."),
         .type = OptionType::Choice,
         .fallback = "moving",
         .choices = {"moving", "checkpoints", "none"}},
    };
}

std::vector<OptionSpec> encodingOptions() {
    return {
        {.key = "scaling",
         .label = Message::tr("Number scaling"),
         .help = Message::tr("How numbers are scaled: robust (by median and quartiles), standard (by mean and "
                             "deviation) or quantile (to a normal distribution)."),
         .type = OptionType::Choice,
         .fallback = "robust",
         .choices = {"robust", "standard", "quantile"}},
        {.key = "bound_numbers",
         .label = Message::tr("Bound extreme numbers"),
         .help = Message::tr("Whether predictions level off at the ends of each column's training range, as those of "
                             "trees do. Without this, one extreme value can throw a prediction far off."),
         .type = OptionType::Switch,
         .fallback = 0.0},
        {.key = "target_encoding",
         .label = Message::tr("Target encoding"),
         .help = Message::tr("Whether a category with many levels is also encoded by each level's mean target and "
                             "frequency, alone and in pairs with other categories. The means are computed out of fold, "
                             "so no row sees its own target."),
         .type = OptionType::Switch,
         .fallback = 0.0},
        {.key = "knots",
         .label = Message::tr("Knots"),
         .help = Message::tr("Each numeric column is encoded by a learned curve through this many points. More points "
                             "capture finer detail. With 0, numbers are used without a curve."),
         .type = OptionType::Integer,
         .fallback = 48.0,
         .range = {0, 1024},
         .search = {8, 256}},
        {.key = "encoding_width",
         .label = Message::tr("Encoding width"),
         .help = Message::tr(
             "The size of each column's embedding: the number of values that represent it inside the model."),
         .type = OptionType::Integer,
         .fallback = 1.0,
         .range = {1, 16}},
        {.key = "output_bias",
         .label = Message::tr("Output bias"),
         .help = Message::tr("Whether the output has a learned constant."),
         .type = OptionType::Switch,
         .fallback = 1.0},
    };
}

} // namespace

std::vector<OptionSpec> withSharedOptions(std::vector<OptionSpec> own) {
    for (const auto& group : {lengthOptions(), optimiserOptions(), encodingOptions()}) {
        own.insert(own.end(), group.begin(), group.end());
    }
    return own;
}

Preset fastPreset(OptionsForShape options) {
    return {.key = "fast",
            .name = Message::tr("Fast"),
            .help = Message::tr("A first look, in seconds."),
            .changes = [options](const TableShape& shape) { return std::vector{options(shape)}; }};
}

Preset balancedPreset(OptionsForShape options) {
    return {.key = "balanced",
            .name = Message::tr("Balanced"),
            .help = Message::tr("Accurate without a long wait. It fits itself to the table's size."),
            .changes = [options](const TableShape& shape) { return std::vector{options(shape)}; },
            .pretrainingLength = 3};
}

Preset bestPreset(std::vector<Options> (*candidates)(const TableShape& shape)) {
    return {.key = "best",
            .name = Message::tr("Best"),
            .help = Message::tr("Tries several shapes and keeps the best. It takes much longer."),
            .changes = candidates,
            .canBeTuned = false,
            .pretrainingLength = 3};
}

Preset paperPreset(OptionsForShape options) {
    return {.key = "paper",
            .name = Message::tr("Paper"),
            .help = Message::tr("One model, with the settings that its authors published."),
            .changes = [options](const TableShape& shape) { return std::vector{options(shape)}; },
            .fineTunesGently = false};
}

double epochsFor(double steps, double batchRows, double trainingRows) {
    const double stepsPerEpoch = std::max(1.0, std::floor(trainingRows / batchRows));
    return std::ceil(steps / stepsPerEpoch);
}

Options lengthFor(const TableShape& shape, double multiple) {
    constexpr double batchRows = 256;
    const double steps = multiple * std::clamp(15 * std::sqrt(shape.rows), 400.0, 20000.0);
    const double epochs = epochsFor(steps, batchRows, (1 - usualValidationShare) * shape.rows);
    return {{"batch_size", batchRows}, {"epochs", epochs}, {"patience", std::ceil(epochs / 5)}};
}

Options membersFor(const TableShape& shape) {
    if (shape.rows < (shape.hasRareClass ? 10000 : 3000)) {
        return {{"members", 10.0}, {"validation_share", usualValidationShare}};
    }
    return {{"members", 5.0}, {"validation_share", shape.hasRareClass ? 0 : usualValidationShare}};
}

Options encodingFor(const TableShape& shape) {
    const double knots = std::round(std::clamp(shape.rows / 200.0, 12.0, 256.0));
    return {{"knots", knots}, {"bound_numbers", 1.0}, {"target_encoding", 1.0}};
}

double rounded(double value) {
    if (value == 0) {
        return 0;
    }
    const double scale = std::pow(10.0, 1 - std::floor(std::log10(value)));
    return std::round(value * scale) / scale;
}

} // namespace tabscope
