#pragma once

#include "engine/formats/records/record.h"

#include <set>

namespace tabscope {

/// Recognises rows that sum up the rows above them. A label alone is weak evidence, as "Total" may be a category.
class Totals {
public:
    enum class Verdict { Row, TotalIfLast, Total };

    explicit Totals(const std::vector<bool>& holdsValues);

    Verdict judge(Fields row) const;
    /// Whether `row`, which stands above the counted rows, is their total. `complete` says that no more rows follow.
    bool isTotalAbove(Fields row, bool complete) const;
    /// Counts a row of the table.
    void add(Fields row);
    /// After a subtotal.
    void startSection();

private:
    struct Sum {
        double total = 0;
        double largest = 0; ///< In absolute value.
        int count = 0;
    };
    struct Agreement {
        int numbers = 0;
        int matches = 0;
        int clearMatches = 0; ///< Those that are also far larger than any one row, which chance does not give.
        int excesses = 0;     ///< Numbers that are larger than the sum.
    };

    /// Totals come from spreadsheets, which are small, so sums are kept only over the first cells of a file.
    bool tracking() const { return cells_ < 500'000; }
    Agreement compare(Fields row, const std::vector<Sum>& sums, bool means) const;
    bool mayAddUp(Fields row) const;
    bool clearlyAddsUp(Fields row) const;
    int countLabels(Fields row, bool labelled) const;

    std::vector<bool> holdsValues_;
    std::vector<Sum> all_;
    std::vector<Sum> section_;
    std::set<std::string> labelsInUse_; ///< Words for "total" that ordinary rows have had.
    std::int64_t cells_ = 0;
    std::int64_t rows_ = 0;
};

} // namespace tabscope
