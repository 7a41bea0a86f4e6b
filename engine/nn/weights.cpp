#include "engine/nn/weights.h"

#include "engine/core/message.h"

#include <algorithm>
#include <limits>

namespace tabscope {

int TensorLayout::add(std::string name, std::vector<int> shape, TensorRole role) {
    int& count = role == TensorRole::Statistic ? statisticCount_ : parameterCount_;
    double size = 1;
    for (const int extent : shape) {
        size *= extent;
    }
    if (count + size > std::numeric_limits<int>::max() / 2.0) {
        throw UsageError(
            Message::tr("These options give a model of more than a billion weights. Lower its width or depth."));
    }
    tensors_.push_back({std::move(name), std::move(shape), role, count, static_cast<int>(size)});
    count += static_cast<int>(size);
    return tensors_.back().offset;
}

const Tensor* TensorLayout::find(std::string_view name) const {
    const auto found = std::ranges::find(tensors_, name, &Tensor::name);
    return found == tensors_.end() ? nullptr : &*found;
}

Weights TensorLayout::zeros() const {
    return {std::vector<float>(parameterCount_), std::vector<float>(statisticCount_)};
}

} // namespace tabscope
