#pragma once

#include <QStringList>

#include <vector>

namespace tabscope::ui {

/// The entries of a vector in the order of a chart's lines.
std::vector<double> inOrder(const auto& values, const std::vector<int>& order) {
    std::vector<double> ordered;
    ordered.reserve(order.size());
    for (const int index : order) {
        ordered.push_back(values[index]);
    }
    return ordered;
}

inline QStringList inOrder(const QStringList& names, const std::vector<int>& order) {
    QStringList ordered;
    for (const int index : order) {
        ordered << names[index];
    }
    return ordered;
}

} // namespace tabscope::ui
