#pragma once

#include "engine/core/message.h"

#include <vector>

namespace tabscope::plots {

/// The entries of a vector in the order of a figure's lines.
std::vector<double> inOrder(const auto& values, const std::vector<int>& order) {
    std::vector<double> ordered;
    ordered.reserve(order.size());
    for (const int index : order) {
        ordered.push_back(values[index]);
    }
    return ordered;
}

/// The same for the user's own names, such as those of columns.
inline std::vector<Message> labelsInOrder(const std::vector<std::string>& names, const std::vector<int>& order) {
    std::vector<Message> labels;
    labels.reserve(order.size());
    for (const int index : order) {
        labels.push_back(Message::verbatim(names[index]));
    }
    return labels;
}

} // namespace tabscope::plots
