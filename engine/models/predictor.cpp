#include "engine/models/predictor.h"

#include <algorithm>

namespace tabscope {
namespace {

/// How many cells of altered rows are predicted at once. It keeps them in the cache, however wide the table is.
constexpr int cellsPerRequest = 1 << 16;
constexpr int fewestRowsPerRequest = 64;

/// Predicts altered rows in requests of a bounded size, and writes each result to its line of `results`.
class Requests {
public:
    Requests(const Predictor& predictor, int fields, Matrix& results)
        : predictor_(predictor),
          results_(results),
          pending_(std::min<int>(results.rows(), std::max(fewestRowsPerRequest, cellsPerRequest / fields)), fields) {}

    void add(std::span<const Cell> row, int line) {
        std::ranges::copy(row, pending_.row(static_cast<int>(lines_.size())).begin());
        lines_.push_back(line);
        if (std::ssize(lines_) == pending_.rows()) {
            flush();
        }
    }

    void flush() {
        if (!lines_.empty()) {
            results_(lines_, Eigen::all) = predictor_.outputs(pending_, allRows(static_cast<int>(lines_.size())));
            lines_.clear();
        }
    }

private:
    const Predictor& predictor_;
    Matrix& results_;
    Inputs pending_;
    std::vector<int> lines_;
};

} // namespace

Matrix Predictor::outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows,
                               const Matrix& intact) const {
    const int count = static_cast<int>(rows.size());
    Matrix results = intact.replicate(std::ssize(swaps.list), 1);
    Requests requests(*this, inputs.fields(), results);
    std::vector<int> repeats; // Lines whose swap changes nothing, so that they equal the line of the swap before.
    std::vector<Cell> altered(inputs.fields());
    for (int row = 0; row < count; ++row) {
        const std::span<const Cell> own = inputs.row(rows[row]);
        std::ranges::copy(own, altered.begin());
        for (int swap = 0; swap < std::ssize(swaps.list); ++swap) {
            const auto& [column, fields, donor] = swaps.list[swap];
            const int line = swap * count + row;
            if (!fields.same(swaps.donors.row(donor), altered)) {
                fields.copy(swaps.donors.row(donor), altered);
                requests.add(altered, line);
            } else if (swaps.cumulative && swap > 0) {
                repeats.push_back(line);
            }
            if (!swaps.cumulative) {
                fields.copy(own, altered);
            }
        }
    }
    requests.flush();
    for (const int line : repeats) {
        results.row(line) = results.row(line - count);
    }
    return results;
}

} // namespace tabscope
