#pragma once

#include "engine/objectives/predictions.h"
#include "engine/table/table.h"

#include <utility>

namespace tabscope {

class TrainedModel;

/// Asks `predict` for the best rows only, best first. Equal rows keep their order.
struct TopRows {
    int count = 1;
    int output = 0; ///< The column of Predictions that ranks them: a class, or 0 for regression.
};

/// The `TopRows::output` for a class that the user named or, if `label` is empty, for the positive class or the
/// prediction. Throws a UsageError if there is no such class, or if there are several and none is named.
int rankedOutput(const TrainedModel& model, const std::string& label);
/// As many of a table's rows as the model's capacity allows, or else a tenth of them.
int suggestedTopCount(const TrainedModel& model, int rows);

/// Keeps the best rows of a table that passes by in batches, in memory that grows only with their number.
class BestRows {
public:
    explicit BestRows(const TopRows& wanted) : wanted_(wanted) {}

    /// Call it for all rows, in the table's order. `predictions` are those of `rows`, and `warnings` those of `batch`.
    void offer(const Table& batch, RowSpan rows, const Predictions& predictions, std::span<const std::string> warnings);

    struct Ranked {
        Table table;
        std::vector<std::string> warnings;
    };
    /// The best first, with the types and formats that the table had. No row may be offered after this.
    Ranked ranked();

private:
    struct Kept {
        double score = 0;
        int arrival = 0;
        std::vector<std::string> cells;
        std::string warning;

        bool isBetterThan(const Kept& other) const {
            return score > other.score || (score == other.score && arrival < other.arrival);
        }
    };

    void offerRow(double score, const Table& batch, int row, const std::string& warning);

    TopRows wanted_;
    int offered_ = 0;
    std::vector<Kept> heap_; ///< The worst is at the front.
    std::vector<std::pair<std::string, ColumnSettings>> columns_;
};

} // namespace tabscope
