#pragma once

#include "engine/core/random.h"
#include "engine/kernels/norm.h"

#include <vector>

namespace tabscope {

/// A fixed, shuffled run of dropout factors. Reading it from a random start costs a load, where drawing a random
/// number for each activation would cost as much as the rest of the layer's element-wise work.
class DropoutTable {
public:
    DropoutTable(float rate, int rows);

    kernels::Dropout draw(Random& random) const {
        return {factors_.data(), starts_, static_cast<unsigned>(random.next())};
    }

private:
    unsigned starts_;
    std::vector<float> factors_;
};

} // namespace tabscope
