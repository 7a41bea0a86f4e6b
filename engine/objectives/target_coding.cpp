#include "engine/objectives/target_coding.h"

#include "engine/table/table.h"

#include <limits>

namespace tabscope {

Predictions TargetCoding::decode(const Matrix& outputs) const {
    if (outputs.hasNaN()) {
        throw Error(Message::tr("The model's outputs are not numbers, so its weights are damaged. Train it again."));
    }
    constexpr float largest = std::numeric_limits<float>::max();
    return objective->decode(outputs.cwiseMax(-largest).cwiseMin(largest));
}

std::vector<double> TargetCoding::read(const Table& table) const {
    return objective->read(table.column(name), classes, format);
}

} // namespace tabscope
