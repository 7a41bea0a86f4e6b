#pragma once

#include "engine/formats/xlsx/sheet_reader.h"

namespace tabscope {

/// Gives each row its copy of a cell that is merged over several rows. A sheet stores the value in the first only.
class MergedCells {
public:
    struct Range {
        int column = 0;
        std::int64_t firstRow = 0, lastRow = 0;
    };

    MergedCells() = default;
    /// Reads through the whole sheet, which lists its merged ranges after its rows.
    MergedCells(const Archive& archive, const std::string& part);

    /// Call this for each row in order.
    void fill(SheetRow& row);
    /// How many cells were filled so far, and the row of the first.
    std::int64_t filled() const { return filled_; }
    std::int64_t firstFilledRow() const { return firstFilledRow_; }

private:
    struct Begun {
        std::int64_t lastRow = 0;
        SheetCell cell;
    };

    std::vector<Range> ranges_;  ///< Those not yet reached, the next one last.
    std::map<int, Begun> begun_; ///< By column.
    std::int64_t filled_ = 0;
    std::int64_t firstFilledRow_ = 0;
};

} // namespace tabscope
