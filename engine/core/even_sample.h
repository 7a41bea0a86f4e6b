#pragma once

#include "engine/core/rows.h"

#include <algorithm>

namespace tabscope {

/// All of the rows, or `most` of them at even distances.
inline Rows evenSample(RowSpan rows, std::size_t most) {
    Rows sample(std::min(rows.size(), most));
    for (std::size_t index = 0; index < sample.size(); ++index) {
        sample[index] = rows[index * rows.size() / sample.size()];
    }
    return sample;
}

} // namespace tabscope
