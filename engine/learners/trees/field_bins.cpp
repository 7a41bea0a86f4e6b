#include "engine/learners/trees/field_bins.h"

#include "engine/features/fitted_column.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// XGBoost is fastest when a bin's number fits in a byte.
constexpr int mostBins = 255;

/// Where there are few different values, each may have a bin of its own: a rare amount can say much.
int rowsPerBinAmong(std::vector<float> sorted) {
    const auto rows = static_cast<int>(sorted.size());
    const int bins = std::clamp(rows / 20, 32, mostBins);
    const auto distinct = std::ranges::unique(sorted).begin() - sorted.begin();
    return distinct <= bins ? fewestRowsSharing : std::max(rows / bins + 1, fewestRowsSharing);
}

std::vector<float> edgesAmong(std::vector<float> positions) {
    // Not a half, where the whole number between two others would fall.
    constexpr float wayToNext = 0.4637F;
    const auto rows = static_cast<int>(positions.size());
    std::ranges::sort(positions);
    const int rowsPerBin = rowsPerBinAmong(positions);
    std::vector<float> edges;
    int binStart = 0;
    for (int index = fewestRowsSharing; index + fewestRowsSharing <= rows; ++index) {
        if (positions[index] == positions[index - 1] || index - binStart < fewestRowsSharing) {
            continue;
        }
        // A value that fills a bin by itself does not take in the few rows before it.
        const bool startsLongTie = index + rowsPerBin <= rows && positions[index + rowsPerBin - 1] == positions[index];
        if (index - binStart >= rowsPerBin || startsLongTie) {
            edges.push_back(std::lerp(positions[index - 1], positions[index], wayToNext));
            binStart = index;
        }
    }
    return edges;
}

/// Only those that a network would tell apart: a small level beside its out-of-fold mean gives away the other targets.
std::vector<float> commonLevels(const std::vector<float>& positions, const Field& field) {
    std::vector<int> counts(field.levels);
    for (const float position : positions) {
        ++counts[static_cast<int>(position)];
    }
    Rows levels = allRows(std::min(field.levels, field.mostVectors));
    std::erase_if(levels, [&](int level) { return counts[level] < fewestRowsSharing; });
    std::ranges::stable_sort(levels, std::greater(), [&](int level) { return counts[level]; });
    levels.resize(std::min<std::size_t>(levels.size(), mostBins));
    std::ranges::sort(levels);
    return {levels.begin(), levels.end()};
}

} // namespace

FieldBins::FieldBins(const InputSchema& schema, const Inputs& inputs, RowSpan rows) : schema_(schema) {
    std::vector<float> positions(rows.size());
    for (int field = 0; field < inputs.fields(); ++field) {
        std::ranges::transform(rows, positions.begin(), [&](int row) { return inputs.row(row)[field].position; });
        marks_.push_back(isCategory(field) ? commonLevels(positions, schema.fields[field]) : edgesAmong(positions));
    }
}

std::vector<float> FieldBins::binsOf(const Inputs& inputs, RowSpan rows) const {
    std::vector<float> bins;
    bins.reserve(rows.size() * marks_.size());
    for (const int row : rows) {
        for (int field = 0; field < fields(); ++field) {
            const std::vector<float>& marks = marks_[field];
            const float position = inputs.row(row)[field].position;
            auto bin = std::ranges::upper_bound(marks, position) - marks.begin();
            if (isCategory(field)) {
                bin = bin > 0 && marks[bin - 1] == position ? bin - 1 : std::ssize(marks);
            }
            bins.push_back(static_cast<float>(bin));
        }
    }
    return bins;
}

} // namespace tabscope
