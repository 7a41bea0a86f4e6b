#include "engine/learners/synthetic_rows.h"

#include "engine/learners/row_sketch.h"
#include "engine/nn/column_fields.h"

#include <algorithm>
#include <numeric>

namespace tabscope {
namespace {

constexpr int syntheticRowCount = 256;
constexpr int mostDonorRows = 16 * syntheticRowCount;
constexpr int fewestRowsInGroup = 10;
constexpr int fewestRowsInMean = 5;

Inputs drawDonors(const Inputs& inputs, Random& random) {
    Rows rows = allRows(inputs.rows());
    random.shuffle(rows);
    rows.resize(std::min(inputs.rows(), mostDonorRows));
    return inputs.select(rows);
}

/// Divides rows into groups of similar ones, by halving them along their first principal component again and again.
class SimilarRows {
public:
    SimilarRows(const Inputs& inputs, const InputSchema& schema, Random random)
        : inputs_(inputs), schema_(schema), hashes_(rowHashes(inputs)), random_(random) {
        for (const Field& field : schema.fields) {
            firstAxis_.push_back(axes_);
            axes_ += field.kind == FieldKind::Number ? 1 : field.levels;
        }
    }

    std::vector<Rows> groups() {
        std::vector<Rows> finished;
        std::vector<Rows> waiting{allRows(inputs_.rows())};
        while (!waiting.empty()) {
            Rows rows = std::move(waiting.back());
            waiting.pop_back();
            sortAlongMainAxis(rows);
            const auto middle = rows.begin() + std::ssize(rows) / 2;
            Rows lower(rows.begin(), middle);
            Rows upper(middle, rows.end());
            if (std::min(distinctCount(lower), distinctCount(upper)) < fewestRowsInGroup) {
                finished.push_back(std::move(rows));
            } else {
                waiting.push_back(std::move(lower));
                waiting.push_back(std::move(upper));
            }
        }
        return finished;
    }

private:
    /// Copies of one record count once, or a group could consist of nothing else.
    int distinctCount(RowSpan rows) const {
        std::vector<std::uint64_t> hashes(rows.size());
        std::ranges::transform(rows, hashes.begin(), [&](int row) { return hashes_[row]; });
        std::ranges::sort(hashes);
        return static_cast<int>(std::ranges::unique(hashes).begin() - hashes.begin());
    }

    /// A number lies on one axis, at its rank. A category has an axis for each level.
    void forEachCoordinate(int row, const auto& use) const {
        constexpr double rankScale = 2; // Gives a number about the variance of a category with two even levels.
        const std::span<const Cell> cells = inputs_.row(row);
        for (std::size_t field = 0; field < cells.size(); ++field) {
            if (schema_.fields[field].kind == FieldKind::Number) {
                use(firstAxis_[field], rankScale * cells[field].position);
            } else {
                use(firstAxis_[field] + static_cast<int>(cells[field].position), 1.0);
            }
        }
    }

    /// Finds the axis by power iteration.
    void sortAlongMainAxis(Rows& rows) {
        constexpr int iterations = 6;
        std::vector<double> place(inputs_.rows());
        for (const int row : rows) {
            place[row] = random_.uniform();
        }
        for (int iteration = 0; iteration < iterations; ++iteration) {
            const double sum = std::accumulate(rows.begin(), rows.end(), 0.0,
                                               [&](double total, int row) { return total + place[row]; });
            const double mean = sum / static_cast<double>(rows.size());
            std::vector<double> direction(axes_);
            for (const int row : rows) {
                forEachCoordinate(row, [&](int axis, double value) { direction[axis] += (place[row] - mean) * value; });
            }
            for (const int row : rows) {
                place[row] = 0;
                forEachCoordinate(row, [&](int axis, double value) { place[row] += direction[axis] * value; });
            }
        }
        std::ranges::stable_sort(rows, {}, [&](int row) { return place[row]; });
    }

    const Inputs& inputs_;
    const InputSchema& schema_;
    std::vector<std::uint64_t> hashes_;
    Random random_;
    std::vector<int> firstAxis_; ///< For each field.
    int axes_ = 0;
};

/// Replaces sorted cells by the means of even runs of at least `runLength`, or of all of them if they are fewer.
void replaceByMeans(std::span<Cell* const> cells, int runLength) {
    const std::size_t runs = std::max<std::size_t>(cells.size() / runLength, 1);
    for (std::size_t run = 0; run < runs; ++run) {
        const std::size_t first = run * cells.size() / runs;
        const auto members = cells.subspan(first, (run + 1) * cells.size() / runs - first);
        double position = 0;
        double value = 0;
        for (const Cell* cell : members) {
            position += cell->position;
            value += cell->value;
        }
        const auto count = static_cast<double>(members.size());
        for (Cell* cell : members) {
            *cell = {static_cast<float>(position / count), static_cast<float>(value / count)};
        }
    }
}

/// A value that many rows share stays. The values between two such become means or, if they are too few for a mean,
/// take the shared value next to them.
void blurRareNumbers(Inputs& inputs, int field) {
    const int many = std::max(fewestRowsInMean, inputs.rows() / 100);
    std::vector<Cell*> cells(inputs.rows());
    for (int row = 0; row < inputs.rows(); ++row) {
        cells[row] = &inputs.row(row)[field];
    }
    const auto key = [](const Cell* cell) { return std::pair(cell->position, cell->value); };
    std::ranges::stable_sort(cells, {}, key);

    const auto blur = [&](std::span<Cell* const> rare, const Cell* shared) {
        if (std::ssize(rare) >= fewestRowsInMean || shared == nullptr) {
            replaceByMeans(rare, many);
        } else {
            std::ranges::for_each(rare, [&](Cell* cell) { *cell = *shared; });
        }
    };
    const Cell* shared = nullptr;
    auto firstRare = cells.begin();
    for (auto tie = cells.begin(); tie != cells.end();) {
        const auto tieEnd = std::ranges::upper_bound(tie, cells.end(), key(*tie), {}, key);
        if (tieEnd - tie >= many) {
            shared = *tie;
            blur({firstRare, tie}, shared);
            firstRare = tieEnd;
        }
        tie = tieEnd;
    }
    blur({firstRare, cells.end()}, shared);
}

/// Each group gives rows in proportion to its size.
Inputs mixWithinGroups(const Inputs& donors, std::vector<Rows> groups, std::span<const ColumnFields> columns,
                       Random& random) {
    Inputs mixed(syntheticRowCount, donors.fields());
    Rows places = allRows(syntheticRowCount);
    random.shuffle(places);
    int donorsSoFar = 0;
    for (Rows& group : groups) {
        const int first = donorsSoFar * syntheticRowCount / donors.rows();
        donorsSoFar += static_cast<int>(group.size());
        const int count = donorsSoFar * syntheticRowCount / donors.rows() - first;
        for (const ColumnFields& column : columns) {
            for (int index = 0; index < count; ++index) {
                // Every donor gives once before any gives again, which keeps the column's distribution.
                const std::size_t turn = index % group.size();
                if (turn == 0) {
                    random.shuffle(group);
                }
                column.copy(donors.row(group[turn]), mixed.row(places[first + index]));
            }
        }
    }
    return mixed;
}

/// A level's scores say nothing that the level does not, and blurring them must not disguise a real row.
std::uint64_t recordHash(std::span<const Cell> row, const InputSchema& schema) {
    std::vector<Cell> record(row.size());
    std::ranges::transform(row, schema.fields, record.begin(),
                           [](Cell cell, const Field& field) { return field.scoresLevels ? Cell() : cell; });
    return rowHash(record);
}

/// Where columns have few values, a mixed row may equal a real one. Swapping a cell with another mixed row changes it
/// and leaves the column's distribution as it is. If no swap helps, nearly every possible row is a real one, and a
/// match says nothing.
void swapAwayRealRows(Inputs& mixed, const Inputs& real, const InputSchema& schema, Random& random) {
    constexpr int attempts = 200;
    const std::vector<ColumnFields> columns = fieldsByColumn(schema);
    std::vector<std::uint64_t> hashes(real.rows());
    for (int row = 0; row < real.rows(); ++row) {
        hashes[row] = recordHash(real.row(row), schema);
    }
    std::ranges::sort(hashes);
    const int crowd = std::max(fewestRowsInGroup, real.rows() / 100);
    const auto isRecord = [&](int row) {
        const auto copies = std::ssize(std::ranges::equal_range(hashes, recordHash(mixed.row(row), schema)));
        return copies > 0 && copies < crowd;
    };
    for (int row = 0; row < mixed.rows(); ++row) {
        for (int attempt = 0; attempt < attempts && isRecord(row); ++attempt) {
            const int other = random.below(mixed.rows());
            const ColumnFields& column = columns[random.below(static_cast<int>(columns.size()))];
            const auto swapCells = [&] {
                std::ranges::swap_ranges(mixed.row(row).subspan(column.first, column.count),
                                         mixed.row(other).subspan(column.first, column.count));
            };
            swapCells();
            if (isRecord(row) || isRecord(other)) {
                swapCells();
            }
        }
    }
}

} // namespace

Inputs synthesiseRows(const Inputs& inputs, const InputSchema& schema, Random random) {
    Inputs donors = drawDonors(inputs, random);
    std::vector<Rows> groups = SimilarRows(donors, schema, random.stream(0)).groups();
    for (int field = 0; field < donors.fields(); ++field) {
        if (schema.fields[field].kind == FieldKind::Number) {
            blurRareNumbers(donors, field);
        }
    }
    Inputs mixed = mixWithinGroups(donors, std::move(groups), fieldsByColumn(schema), random);
    swapAwayRealRows(mixed, inputs, schema, random);
    return mixed;
}

} // namespace tabscope
