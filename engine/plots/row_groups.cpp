#include "engine/plots/row_groups.h"

#include <algorithm>

namespace tabscope::plots {

std::vector<Rows> groupByValue(std::span<const double> values, int mostGroups) {
    const int count = static_cast<int>(values.size());
    if (count < fewestRowsInGroup) {
        return {};
    }
    Rows order = allRows(count);
    std::ranges::stable_sort(order, {}, [&](int index) { return values[index]; });
    const int wantedSize = std::max(fewestRowsInGroup, (count + mostGroups - 1) / mostGroups);
    std::vector<Rows> groups(1);
    for (int place = 0; place < count; ++place) {
        const bool isFull = std::ssize(groups.back()) >= wantedSize;
        const bool enoughRemain = count - place >= fewestRowsInGroup;
        if (isFull && enoughRemain && values[order[place]] != values[order[place - 1]]) {
            groups.emplace_back();
        }
        groups.back().push_back(order[place]);
    }
    return groups;
}

} // namespace tabscope::plots
