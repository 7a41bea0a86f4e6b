#include "engine/nn/reconstruction.h"

#include "engine/kernels/elementwise.h"
#include "engine/kernels/simplex.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Rarer levels count as unseen, which bounds the decoder's width.
constexpr int mostLevels = 64;
/// Evenly spread ranks have a variance of 1/12. Unlike a batch's variance, this one is never 0.
constexpr float rankScale = 3.4641F;

} // namespace

CellReconstruction::CellReconstruction(const InputSchema& schema, float hiddenShare) : hiddenShare_(hiddenShare) {
    for (int index = 0; index < std::ssize(schema.fields); ++index) {
        const Field& field = schema.fields[index];
        if (field.column == std::ssize(targets_)) {
            targets_.push_back(
                {index, field.kind == FieldKind::Category ? std::min(field.levels, mostLevels) : 0, outputs_});
            outputs_ += std::max(targets_.back().levels, 1);
        }
    }
}

void CellReconstruction::markVisible(RowSpan rows, Random random, Block visible) const {
    for (int at = 0; at < visible.rows; ++at) {
        Random ofRow = random.stream(~static_cast<std::uint64_t>(rows[at]));
        for (int column = 0; column < visible.features; ++column) {
            visible[column][at] = static_cast<float>(ofRow.uniform() >= hiddenShare_);
        }
    }
}

void CellReconstruction::loss(const Inputs& inputs, RowSpan rows, ConstBlock visible, ConstBlock outputs, float scale,
                              float* losses, Block gradient) const {
    kernels::copy(outputs, gradient);
    for (const Target& target : targets_) {
        if (target.levels > 0) {
            kernels::simplex(kernels::softmaxAlpha, gradient.slice(target.output, target.levels));
        }
    }
    for (int at = 0; at < outputs.rows; ++at) {
        float hidden = 0;
        for (int column = 0; column < visible.features; ++column) {
            hidden += 1 - visible[column][at];
        }
        losses[at] = 0;
        for (int column = 0; column < visible.features; ++column) {
            const Target& target = targets_[column];
            const float position = inputs.row(rows[at])[target.field].position;
            const float weight = (1 - visible[column][at]) / std::max(hidden, 1.0F);
            if (target.levels == 0) {
                const float error = outputs[target.output][at] - rankScale * (position - 0.5F);
                losses[at] += weight * error * error;
                gradient[target.output][at] = 2 * error;
            } else {
                const int level = static_cast<int>(position);
                float& chance = gradient[target.output + (level < target.levels ? level : 0)][at];
                losses[at] -= weight * std::log(std::max(chance, 1e-30F));
                chance -= 1;
            }
            for (int output = 0; output < std::max(target.levels, 1); ++output) {
                gradient[target.output + output][at] *= weight * scale;
            }
        }
    }
}

} // namespace tabscope
