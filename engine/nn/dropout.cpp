#include "engine/nn/dropout.h"

#include <algorithm>

namespace tabscope {

DropoutTable::DropoutTable(float rate, int rows)
    : starts_(rate > 0 ? 2048 : 1), factors_(starts_ + kernels::padded(rows), 1) {
    setRate(rate);
}

void DropoutTable::setRate(float rate) {
    if (rate == rate_) {
        return;
    }
    rate_ = rate;
    std::ranges::fill(factors_, 1 / (1 - rate));
    std::fill_n(factors_.begin(), std::lround(rate * static_cast<float>(factors_.size())), 0.0F);
    Random(0).shuffle(factors_);
}

} // namespace tabscope
