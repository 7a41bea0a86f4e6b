#pragma once

#include "engine/formats/sheets/sheet.h"

#include <map>

namespace tabscope {

/// Gives each row its copy of a cell that is merged over several rows. A sheet stores the value in the first only.
class MergedCells {
public:
    explicit MergedCells(std::vector<MergedRange> ranges);

    /// Call this for each row in order.
    void fill(SheetRow& row, SheetBudget& budget);
    /// How many cells were filled so far, and the row of the first.
    std::int64_t filled() const { return filled_; }
    std::int64_t firstFilledRow() const { return firstFilledRow_; }

private:
    struct Begun {
        std::int64_t lastRow = 0;
        SheetCell cell;
    };

    std::vector<MergedRange> ranges_; ///< Those not yet reached, the next one last.
    std::map<int, Begun> begun_;      ///< By column.
    std::int64_t filled_ = 0;
    std::int64_t firstFilledRow_ = 0;
};

} // namespace tabscope
