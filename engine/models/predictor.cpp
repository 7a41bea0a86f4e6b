#include "engine/models/predictor.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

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
        std::ranges::copy(row, nextRow().begin());
        keepNextRow(line);
    }

    /// Predicts the row only if no equal one was added to this request in the same way.
    void addOnce(std::span<const Cell> row, int line) {
        std::ranges::copy(row, nextRow().begin());
        const std::string_view bytes(reinterpret_cast<const char*>(nextRow().data()), row.size_bytes());
        if (const auto [twin, isNew] = lineOfRow_.try_emplace(bytes, line); isNew) {
            keepNextRow(line);
        } else {
            repeat(twin->second, line);
        }
    }

    void repeat(int earlierLine, int line) { repeats_.emplace_back(earlierLine, line); }

    void flush() {
        if (!lines_.empty()) {
            results_(lines_, Eigen::all) = predictor_.outputs(pending_, allRows(static_cast<int>(lines_.size())));
        }
        for (const auto& [earlierLine, line] : repeats_) {
            results_.row(line) = results_.row(earlierLine);
        }
        lines_.clear();
        lineOfRow_.clear();
        repeats_.clear();
    }

private:
    std::span<Cell> nextRow() { return pending_.row(static_cast<int>(lines_.size())); }

    void keepNextRow(int line) {
        lines_.push_back(line);
        if (std::ssize(lines_) == pending_.rows()) {
            flush();
        }
    }

    const Predictor& predictor_;
    Matrix& results_;
    Inputs pending_;
    std::vector<int> lines_;
    std::unordered_map<std::string_view, int> lineOfRow_; ///< By the bytes of a row of `pending_`.
    std::vector<std::pair<int, int>> repeats_;
};

} // namespace

Matrix Predictor::outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows,
                               const Matrix& intact) const {
    const int count = static_cast<int>(rows.size());
    Matrix results = intact.replicate(std::ssize(swaps.list), 1);
    Requests requests(*this, inputs.fields(), results);
    std::vector<Cell> altered(inputs.fields());
    for (int row = 0; row < count; ++row) {
        const std::span<const Cell> own = inputs.row(rows[row]);
        std::ranges::copy(own, altered.begin());
        for (int swap = 0; swap < std::ssize(swaps.list); ++swap) {
            const auto& [column, fields, donor] = swaps.list[swap];
            const int line = swap * count + row;
            if (!fields.same(swaps.donors.row(donor), altered)) {
                fields.copy(swaps.donors.row(donor), altered);
                // Towards the end of a path, many rows have become the same.
                const bool isLate = swaps.cumulative && 2 * swap >= std::ssize(swaps.list);
                isLate ? requests.addOnce(altered, line) : requests.add(altered, line);
            } else if (swaps.cumulative && swap > 0) {
                requests.repeat(line - count, line);
            }
            if (!swaps.cumulative) {
                fields.copy(own, altered);
            }
        }
    }
    requests.flush();
    return results;
}

} // namespace tabscope
