#pragma once

#include "engine/core/random.h"
#include "engine/kernels/norm.h"

#include <vector>

namespace tabscope {

/// A precomputed, shuffled table of dropout factors, which is read from a random offset. Drawing a random number for
/// each activation would cost as much as all the layer's other element-wise work.
class DropoutTable {
public:
    DropoutTable(float rate, int rows);

    /// At most the rate that the table was made for.
    void setRate(float rate);

    kernels::Dropout draw(Random& random) const {
        return {factors_.data(), starts_, static_cast<unsigned>(random.next())};
    }

private:
    float rate_ = 0;
    unsigned starts_;
    std::vector<float> factors_;
};

} // namespace tabscope
