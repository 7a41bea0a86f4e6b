#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

/// Every number that a model has learned. Its TensorLayout says which is which.
struct Weights {
    std::vector<float> parameters; ///< Moved by the optimiser.
    std::vector<float> statistics; ///< The norms' running means and variances.

    bool operator==(const Weights&) const = default;
};

enum class TensorRole {
    Weight,   ///< Subject to weight decay.
    Offset,   ///< Biases, norm scales, thresholds: no decay.
    Encoding, ///< Has a learning rate of its own.
    Statistic ///< Lies in Weights::statistics.
};

struct Tensor {
    std::string name;
    std::vector<int> shape; ///< Row-major.
    TensorRole role = TensorRole::Weight;
    int offset = 0;
    int size = 0;
};

/// Where a model's named tensors lie in its Weights.
class TensorLayout {
public:
    /// Returns the new tensor's offset. Throws a UsageError if the model would be too large to address.
    int add(std::string name, std::vector<int> shape, TensorRole role);

    const std::vector<Tensor>& tensors() const { return tensors_; }
    /// Null if there is none.
    const Tensor* find(std::string_view name) const;
    int parameterCount() const { return parameterCount_; }
    int statisticCount() const { return statisticCount_; }
    Weights zeros() const;

private:
    std::vector<Tensor> tensors_;
    int parameterCount_ = 0;
    int statisticCount_ = 0;
};

} // namespace tabscope
