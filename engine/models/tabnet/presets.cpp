#include "engine/models/tabnet/presets.h"

#include "engine/models/shared_options.h"

#include <algorithm>
#include <cmath>

namespace tabscope::tabnet {
namespace {

constexpr double batchRows = 256;

Options paper(const TableShape& shape) {
    const double batch = shape.rows < 5000 ? 128 : 1024;
    return {{"members", 1.0},        {"epochs", 100.0},        {"patience", 10.0},  {"batch_size", batch},
            {"optimiser", "adam"},   {"schedule", "constant"}, {"clip_norm", 1.0},  {"averaging", "none"},
            {"scaling", "standard"}, {"knots", 0.0},           {"output_bias", 0.0}};
}

double balancedSteps(const TableShape& shape) {
    return std::clamp(15 * std::sqrt(shape.rows), 400.0, 20000.0);
}

Options balanced(const TableShape& shape) {
    return {{"n_d", 32.0},
            {"n_a", 16.0},
            {"n_independent", 1.0},
            {"mask_type", "entmax"},
            {"lambda_sparse", 0.002},
            {"attention_scale", 0.2},
            {"dropout", rounded(std::clamp(6 / std::sqrt(shape.rows), 0.02, 0.2))},
            {"knots", knotsFor(shape)},
            {"optimiser", "muon"},
            {"virtual_batch_size", batchRows},
            {"momentum", 0.1},
            {"input_norm", 0.0},
            {"encoding_width", 4.0},
            {"weight_decay", rounded(std::clamp(60 / std::sqrt(shape.rows), 0.05, 1.2))},
            {"epochs", epochsFor(balancedSteps(shape), batchRows, shape)}};
}

Options fast(const TableShape& shape) {
    return balanced(shape).with({{"members", 2.0},
                                 {"validation_share", 0.15},
                                 {"n_d", 16.0},
                                 {"encoding_width", 2.0},
                                 {"epochs", epochsFor(balancedSteps(shape) / 3, batchRows, shape)}});
}

} // namespace

std::vector<Options> presets(Preset preset, const TableShape& shape) {
    switch (preset) {
    case Preset::Fast:
        return {fast(shape)};
    case Preset::Balanced:
        return {balanced(shape)};
    case Preset::Best:
        return {balanced(shape),
                balanced(shape).with({{"epochs", epochsFor(3 * balancedSteps(shape), batchRows, shape)}})};
    case Preset::Paper:
        break;
    }
    return {paper(shape)};
}

} // namespace tabscope::tabnet
