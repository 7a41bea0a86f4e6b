#pragma once

#include "engine/table/table.h"

namespace tabscope {

/// Calls the rows of a table by their identifier, such as a customer's ID or a game's title. A row's name is part of
/// its record, so it belongs in the window and never in a report.
class RowNames {
public:
    /// Every row is called by its number.
    RowNames() = default;
    /// Judges the columns by their names and their first rows, so it is quick on any table.
    explicit RowNames(const Table& table);

    /// The column that names the rows. Null if the table has none.
    const Column* identifier() const { return columns_.empty() ? nullptr : &columns_.front(); }
    /// "7590-VHVEG", "PassengerId 12" or "Row 5". An identifier that repeats is followed by the row's number.
    Message of(int row) const;
    /// The rows whose identifier or name contains `text`, and the row with that number. Whole matches come first.
    Rows find(std::string_view text) const;

private:
    std::vector<Column> columns_; ///< All that could name the rows, the best first.
    int rows_ = 0;
    bool repeats_ = false;
};

} // namespace tabscope
