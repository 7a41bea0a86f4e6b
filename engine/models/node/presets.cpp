#include "engine/models/node/presets.h"

#include "engine/models/shared_options.h"

#include <algorithm>
#include <cmath>

namespace tabscope::node {
namespace {

Options paper(const TableShape& shape) {
    constexpr double batch = 512;
    const double trainingRows = 0.85 * shape.rows;
    // The paper sets no length, and stops after 5,000 steps without gain.
    return {{"members", 1.0},
            {"epochs", epochsFor(100000, batch, trainingRows)},
            {"patience", epochsFor(5000, batch, trainingRows)},
            {"batch_size", batch},
            {"validation_steps", 100.0},
            {"optimiser", "qhadam"},
            {"learning_rate", 0.001},
            {"schedule", "constant"},
            {"averaging", "checkpoints"},
            {"scaling", "quantile"},
            {"knots", 0.0},
            {"output_bias", 0.0}};
}

/// Few rows cannot place a sharp split, so their splits start soft. A class says less about its row than a number does.
double temperatureFor(const TableShape& shape) {
    const double softUpToRows = shape.isRegression() ? 400 : 1300;
    return rounded(std::clamp(softUpToRows / shape.rows, 0.35, 1.0));
}

/// Leaves about 15 inputs to each level of a later layer. With more classes, each tree has an output for each, and so
/// few inputs would seldom include a column.
double logitSpacingFor(const TableShape& shape) {
    return shape.classes > 2 ? 0 : 0.06;
}

/// A wide table's inputs cost more than its trees.
bool isWide(const TableShape& shape) {
    return shape.columns > 100;
}

bool isLarge(const TableShape& shape) {
    return shape.rows >= 25000;
}

/// Members of a large table differ little, so for the same time larger ones gain more than further ones.
Options fewerMembersFor(const TableShape& shape) {
    return isLarge(shape) && !shape.hasRareClass ? membersFor(shape).with({{"members", 3.0}}) : membersFor(shape);
}

/// Each class makes a tree slower, and each row tells more.
Options forManyClasses(const TableShape& shape) {
    return lengthFor(shape, 0.6).with({{"trees", 64.0}, {"learning_rate", 0.018}});
}

Options oneLayer(const TableShape& shape) {
    // Deeper trees help only with enough rows or classes to fill their leaves.
    const bool deep = isLarge(shape) || shape.classes > 2;
    return Options{{"trees", 128.0},
                   {"depth", deep ? 7.0 : 6.0},
                   {"tree_dim", 1.0},
                   {"output_scale", deep ? 80.0 : 24.0},
                   {"logit_range", 3.0},
                   {"logit_spacing", logitSpacingFor(shape)},
                   {"temperature_scale", temperatureFor(shape)},
                   {"response_deviation", 0.0},
                   {"learning_rate", deep ? 0.012 : 0.02},
                   {"encoding_rate", deep ? 1.5 : 0.9},
                   {"weight_decay", rounded(std::clamp((deep ? 7500.0 : 4500.0) / shape.rows, 0.02, 1.2))},
                   {"encoding_width", isWide(shape) ? 1.0 : 2.0}}
        .with(encodingFor(shape))
        .with(shape.classes > 12 ? forManyClasses(shape) : lengthFor(shape, 1))
        .with(fewerMembersFor(shape));
}

/// Layers of shallow trees reach the same interactions with far fewer leaves to fill.
Options stacked(const TableShape& shape) {
    return oneLayer(shape).with({{"layers", 4.0},
                                 {"trees", 32.0},
                                 {"depth", 4.0},
                                 {"logit_range", 1.0},
                                 {"temperature_scale", rounded(0.7 * temperatureFor(shape))},
                                 {"encoding_width", shape.columns > 40 ? 2.0 : 4.0}});
}

Options balanced(const TableShape& shape) {
    return shape.rows < 10000 && !isWide(shape) ? stacked(shape) : oneLayer(shape);
}

Options fast(const TableShape& shape) {
    return oneLayer(shape)
        .with(lengthFor(shape, 0.33))
        .with({{"members", 2.0}, {"validation_share", 0.15}, {"trees", 64.0}, {"depth", 6.0}});
}

std::vector<Options> best(const TableShape& shape) {
    const Options base = oneLayer(shape).with(membersFor(shape));
    const double decay = base.real("weight_decay");
    return {balanced(shape).with(membersFor(shape)),
            base.with(lengthFor(shape, 3)).with({{"weight_decay", rounded(decay / 3)}}),
            base.with({{"layers", 2.0}, {"depth", 6.0}, {"encoding_width", 1.0}}),
            base.with({{"depth", 4.0}, {"schedule", "constant"}, {"input_dropout", 0.05}})};
}

} // namespace

std::vector<Preset> presets() {
    return {fastPreset(fast), balancedPreset(balanced), bestPreset(best), paperPreset(paper)};
}

} // namespace tabscope::node
