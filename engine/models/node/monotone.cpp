#include "engine/models/node/monotone.h"

#include <algorithm>
#include <cmath>

namespace tabscope::node {
namespace {

/// So far below any other logit that every choice function gives its input no weight.
constexpr float excludedLogit = -1e6F;

/// The monotone columns' share of the levels, and one more. Other columns may use those levels too.
int risingLevelCount(const InputSchema& schema, int depth) {
    return std::min(1 + depth * static_cast<int>(schema.monotone.size()) / schema.columns, depth);
}

} // namespace

MonotoneRules::MonotoneRules(const TensorLayout& layout, const InputSchema& schema, int width,
                             std::span<const LayerShape> layers)
    : isFree_(static_cast<std::size_t>(schema.columns) * width, true),
      layers_(layers.begin(), layers.end()),
      risingLevels_(risingLevelCount(schema, layers.front().depth)) {
    for (const auto& [column, direction] : schema.monotone) {
        std::fill_n(isFree_.begin() + column * width, width, false);
        // The column's first field is its number. The other, if any, only marks a missing value.
        const auto field = std::ranges::find(schema.fields, column, &Field::column) - schema.fields.begin();
        for (const char* part : {".steps", ".slope"}) {
            const Tensor& tensor = *layout.find("encoding." + std::to_string(field) + part);
            curves_.push_back({{tensor.offset, tensor.size}, direction == Direction::Up ? 1.0F : -1.0F});
        }
    }
}

void MonotoneRules::orient(Weights& weights) const {
    for (const auto& [range, sign] : curves_) {
        for (float& value : std::span(weights.parameters).subspan(range.first, range.count)) {
            value = std::copysign(value, sign);
        }
    }
}

void MonotoneRules::enforce(Weights& weights) const {
    if (empty()) {
        return;
    }
    for (const auto& [range, sign] : curves_) {
        for (float& value : std::span(weights.parameters).subspan(range.first, range.count)) {
            value = value * sign > 0 ? value : 0;
        }
    }
    for (const LayerShape& layer : layers_) {
        limitChoices(layer, weights.parameters.data());
        orderLeaves(layer, weights.parameters.data());
    }
}

void MonotoneRules::limitChoices(const LayerShape& layer, float* parameters) const {
    for (int input = 0; input < layer.inputs; ++input) {
        if (input < std::ssize(isFree_) && isFree_[input]) {
            continue;
        }
        for (int tree = 0; tree < layer.trees; ++tree) {
            float* levels = parameters + layer.logits + input * layer.splits() + tree * layer.depth;
            std::fill(levels + risingLevels_, levels + layer.depth, excludedLogit);
        }
    }
}

/// Twins in the wrong order both get their mean. That keeps the order along the other levels, so one pass is enough.
void MonotoneRules::orderLeaves(const LayerShape& layer, float* parameters) const {
    float* leaves = parameters + layer.responses;
    const int count = layer.trees * layer.components * layer.leaves();
    for (int level = 0; level < risingLevels_; ++level) {
        const int toTwin = 1 << level;
        for (int first = 0; first < count; first += 2 * toTwin) {
            for (int open = first; open < first + toTwin; ++open) {
                const float mean = (leaves[open] + leaves[open + toTwin]) / 2;
                leaves[open] = std::max(leaves[open], mean);
                leaves[open + toTwin] = std::min(leaves[open + toTwin], mean);
            }
        }
    }
}

} // namespace tabscope::node
