#include "engine/models/shared_options.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

std::vector<OptionSpec> lengthOptions() {
    return {
        {.key = "members",
         .label = Message::tr("Members"),
         .help = Message::tr("How many models are trained and averaged. More are a little more accurate, and their "
                             "explanations are steadier."),
         .type = OptionType::Integer,
         .fallback = 5.0,
         .range = {1, 100}},
        {.key = "validation_share",
         .label = Message::tr("Validation share"),
         .help = Message::tr("The share of the training rows that each member holds out, to know when to stop. 0 "
                             "splits the rows evenly among the members, or holds out 15% for a lone one."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 0.5}},
        {.key = "epochs",
         .label = Message::tr("Epochs"),
         .help = Message::tr("The most passes over the training rows."),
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
         .help = Message::tr("adamw is Adam with a short memory of gradient sizes. muon is adamw, but gives weight "
                             "matrices orthogonal steps, which learn faster. adam and qhadam (quasi-hyperbolic Adam) "
                             "are as in the TabNet and NODE papers."),
         .type = OptionType::Choice,
         .fallback = "adamw",
         .choices = {"adamw", "muon", "adam", "qhadam"}},
        {.key = "learning_rate",
         .label = Message::tr("Learning rate"),
         .help = Message::tr("The size of each step. Too high, and training diverges; too low, and it is slow."),
         .type = OptionType::Real,
         .fallback = 0.02,
         .range = {1e-06, 10},
         .search = {0.003, 0.08}},
        {.key = "encoding_rate",
         .label = Message::tr("Encoding rate"),
         .help = Message::tr("The encodings' learning rate, as a multiple of the learning rate."),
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
         .help = Message::tr("Pulls the weights towards 0, against overfitting."),
         .type = OptionType::Real,
         .fallback = 0.0,
         .range = {0, 10},
         .search = {0.01, 2}},
        {.key = "clip_norm",
         .label = Message::tr("Gradient limit"),
         .help = Message::tr("A longer gradient is shortened to this length; 0 sets no limit."),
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
        {.key = "knots",
         .label = Message::tr("Knots"),
         .help = Message::tr("Each number is encoded by a learned curve through this many points. More can follow "
                             "finer detail; 0 passes numbers on as they are."),
         .type = OptionType::Integer,
         .fallback = 48.0,
         .range = {0, 1024},
         .search = {8, 256}},
        {.key = "encoding_width",
         .label = Message::tr("Encoding width"),
         .help = Message::tr("How many values stand for each column inside the model."),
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

double epochsFor(double steps, double batchRows, const TableShape& shape) {
    const double stepsPerEpoch = std::max(1.0, std::floor(0.8 * shape.rows / batchRows));
    return std::ceil(steps / stepsPerEpoch);
}

Options lengthFor(const TableShape& shape, double multiple) {
    constexpr double batchRows = 256;
    const double epochs =
        epochsFor(multiple * std::clamp(15 * std::sqrt(shape.rows), 400.0, 20000.0), batchRows, shape);
    return {{"batch_size", batchRows}, {"epochs", epochs}, {"patience", std::ceil(epochs / 3)}};
}

double knotsFor(const TableShape& shape) {
    return std::round(std::clamp(shape.rows / 200.0, 12.0, 256.0));
}

double rounded(double value) {
    if (value == 0) {
        return 0;
    }
    const double scale = std::pow(10.0, 1 - std::floor(std::log10(value)));
    return std::round(value * scale) / scale;
}

} // namespace tabscope
