#include "engine/models/tabnet/presets.h"

#include "engine/models/shared_options.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tabscope::tabnet {
namespace {

Options paper(const TableShape& shape) {
    return {{"members", 1.0},        {"epochs", 100.0},
            {"patience", 10.0},      {"batch_size", shape.rows < 5000 ? 128.0 : 1024.0},
            {"optimiser", "adam"},   {"schedule", "constant"},
            {"clip_norm", 1.0},      {"averaging", "none"},
            {"scaling", "standard"}, {"knots", 0.0},
            {"output_bias", 0.0}};
}

/// A regression's error can be small beside dropout's noise, so only a small table gains by it.
double dropoutFor(const TableShape& shape) {
    return shape.isRegression() ? std::clamp((2500 - shape.rows) / 10000.0, 0.0, 0.2)
                                : std::clamp(6 / std::sqrt(shape.rows) + 100.0 / shape.rows, 0.02, 0.3);
}

/// Fewer rows overfit sooner. A `strength` of 1 is what validates best on the whole.
Options regularised(const TableShape& shape, double strength) {
    return {{"weight_decay", rounded(strength * std::clamp(60 / std::sqrt(shape.rows), 0.05, 1.2))},
            {"dropout", rounded(strength * dropoutFor(shape))}};
}

/// Masks start wide and narrow as the model learns, but a small table is learned before they have had the time.
/// Regression is pressed less: its error can be small beside the penalty, and then suffers.
Options sparsityFor(const TableShape& shape) {
    const double pressure = shape.classes > 0 ? 160 / std::sqrt(shape.rows) : 4000.0 / shape.rows;
    return {{"lambda_sparse", rounded(std::clamp(0.002 * pressure, 0.002, 0.015))},
            {"attention_scale", rounded(std::clamp(0.125 * pressure, 0.2, 0.8))}};
}

/// The first layer's cost grows with all encodings together, so a wide table gets narrow ones.
double widthFor(const TableShape& shape, int features, int widest) {
    const int fitting = std::clamp(features / std::max(shape.columns, 1), 2, widest);
    return std::bit_floor(static_cast<unsigned>(fitting));
}

/// Muon learns weak directions as fast as strong ones, and with few rows for each column those are noise.
Options forFewRows(const TableShape& shape) {
    const int features = shape.columns > 64 ? 128 : 320;
    return {{"optimiser", "adamw"}, {"weight_scale", 0.3}, {"encoding_width", widthFor(shape, features, 8)}};
}

Options forManyRows(const TableShape& shape) {
    return {{"optimiser", "muon"}, {"weight_scale", 1.0}, {"encoding_width", widthFor(shape, 128, 4)}};
}

bool hasFewRows(const TableShape& shape) {
    return shape.rows < 60 * shape.columns;
}

Options balanced(const TableShape& shape) {
    const Options network = {{"n_d", 32.0},           {"n_a", 16.0},
                             {"n_shared", 1.0},       {"n_independent", 1.0},
                             {"mask_type", "entmax"}, {"virtual_batch_size", 256.0},
                             {"momentum", 0.1},       {"input_norm", 0.0},
                             {"hidden_share", 0.2},   {"adaptive_dropout", 1.0}};
    return network.with(hasFewRows(shape) ? forFewRows(shape) : forManyRows(shape))
        .with(encodingFor(shape))
        .with(regularised(shape, 1))
        .with(sparsityFor(shape))
        .with(lengthFor(shape, 1))
        .with(membersFor(shape));
}

Options fast(const TableShape& shape) {
    return balanced(shape)
        .with(lengthFor(shape, 0.33))
        .with({{"members", 2.0}, {"validation_share", 0.15}, {"n_d", 16.0}, {"encoding_width", 2.0}});
}

std::vector<Options> best(const TableShape& shape) {
    const Options base = balanced(shape).with({{"members", 10.0}});
    const Options larger = {{"n_d", 48.0}, {"n_shared", 2.0}};
    std::vector<Options> candidates = {
        base, base.with(forManyRows(shape)).with(regularised(shape, 0.5)).with(lengthFor(shape, 2)).with(larger)};
    // On a small table the regularisation matters most, and trying more is cheap.
    if (shape.rows < 10000) {
        const Options other = base.with(hasFewRows(shape) ? forManyRows(shape) : forFewRows(shape));
        candidates.push_back(other.with({{"n_steps", 2.0}}));
        candidates.push_back(base.with(forFewRows(shape)).with(regularised(shape, 2)).with(lengthFor(shape, 0.5)));
        candidates.push_back(
            base.with(forFewRows(shape)).with({{"schedule", "constant"}, {"learning_rate", 0.01}, {"n_steps", 1.0}}));
    }
    return candidates;
}

/// The plan makes the masks short, so they need no penalty on their entropy. With few columns read, one extreme value
/// would weigh more, and quantile scaling bounds it. The plan is chosen on validation rows, so every row is one.
std::vector<Options> readable(const TableShape& shape) {
    const Options everyRowValidates = {{"members", shape.rows < 6000 ? 10.0 : 5.0}, {"validation_share", 0.0}};
    return {balanced(shape)
                .with(everyRowValidates)
                .with({{"read_cost", 0.2}, {"lambda_sparse", 0.0}, {"attention_scale", 0.2}, {"scaling", "quantile"}})};
}

} // namespace

std::vector<Preset> presets() {
    const Preset readablePreset{
        .key = "readable",
        .name = Message::tr("Readable"),
        .help = Message::tr("Decides each row from a few columns, and guarantees that no other column affects it."),
        .changes = readable,
        .pretrainingLength = 3};
    return {fastPreset(fast), balancedPreset(balanced), readablePreset, bestPreset(best), paperPreset(paper)};
}

Options scoutOptions(const Options& options) {
    constexpr double shareOfLength = 0.6;
    const double epochs = std::ceil(shareOfLength * options.integer("epochs"));
    return options.with({{"read_cost", 0.0}, {"column_dropout", 0.25}, {"epochs", epochs}});
}

} // namespace tabscope::tabnet
