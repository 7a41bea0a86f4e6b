#include "engine/table/labels.h"

#include "engine/table/values/spellings.h"

namespace tabscope {

std::vector<int> matchLabels(const Column& column, std::span<const std::string> labels) {
    LabelIndex index;
    for (int label = 0; label < std::ssize(labels); ++label) {
        index.add(labels[label], label);
    }
    std::vector<int> found(column.rows());
    for (int row = 0; row < column.rows(); ++row) {
        found[row] = index.find(column.text(row));
        if (found[row] == LabelIndex::unknown && column.isNumeric() &&
            gapSpelling(column.text(row)) != GapSpelling::None) {
            found[row] = LabelIndex::gap;
        }
    }
    return found;
}

} // namespace tabscope
