#pragma once

#include "engine/core/check.h"
#include "engine/core/rows.h"
#include "engine/table/values/value_format.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

class Cells;
struct ColumnProfile;

/// "number", "category", "date" or "text".
std::string_view typeName(ColumnType type);
std::optional<ColumnType> typeNamed(std::string_view name);

/// How to interpret a column's cells. What is left open is inferred from all of its rows.
struct ColumnSettings {
    std::optional<ColumnType> type;
    ValueFormat format;             ///< Overrides the decimal mark and date order that the cells suggest.
    ValueFormat likelyFormat;       ///< Applies where the cells prove neither.
    ValueFormat guessedFormat;      ///< The last resort, which comes with a warning.
    std::optional<CellRules> rules; ///< Overrides the rules that the cells suggest.
    bool mergeSpellings = true;     ///< Whether "Yes" and "yes", or "1" and "1.0", are one level.
    Undone undone;                  ///< The kinds of correction that are turned off, such as "read:units".
};

struct ColumnSummary {
    int gaps = 0; ///< Empty cells, spellings of "missing", and cells that the column's type cannot read.
    double mean = 0, min = 0, max = 0; ///< Of a number or date column.
    bool wholeNumbers = false;
    bool roundedCodes = false; ///< The cells are long codes that a spreadsheet has rounded, as in 1.24E+15.
};

/// An immutable column, cheap to copy and safe to share between threads.
/// It keeps the cells as they were typed and parses numbers on demand, so a table takes little more than its file.
class Column {
public:
    Column(std::string name, std::shared_ptr<const Cells> cells, const ColumnSettings& settings = {});

    const std::string& name() const { return name_; }
    ColumnType type() const;
    bool isNumeric() const { return type() == ColumnType::Number || type() == ColumnType::Date; }
    int rows() const;
    const ColumnSummary& summary() const;
    /// What the user should check about how the cells were read.
    const std::vector<Message>& warnings() const;
    /// The corrections that were made in reading the cells.
    const std::vector<Check>& checks() const;

    /// The cell as it was typed, without its quotes and padding.
    std::string_view text(int row) const;
    bool isGap(int row) const;

    /// In a number column the number; in a date column the seconds since 1970. NaN for a gap, otherwise finite.
    double number(int row) const;
    std::vector<double> numbers() const;
    /// The format in which `number` reads the cells.
    const ValueFormat& format() const;
    /// The decimal mark and date order, as far as the cells prove them or the user chose them.
    const ValueFormat& provenFormat() const;
    /// Whether some cells would be other values in another format, and the cells do not settle which.
    bool isAmbiguous() const;

    /// The levels of a category or text column, in natural order (5 before 15). Other columns have none.
    int levelCount() const;
    /// In a category column, the row's level or -1 for a gap.
    int level(int row) const;
    /// In a category column, the level's most frequent spelling, and how many rows have the level.
    std::string_view levelName(int level) const;
    int levelRows(int level) const;

    /// The same cells as another type; for instance a target of 0s and 1s as a category.
    [[nodiscard]] Column as(ColumnType type) const;
    /// The same cells, read by the rules of a column that was seen earlier. The earlier decimal mark and date order
    /// apply unless these cells prove their own.
    [[nodiscard]] Column readAs(ColumnType type, const ValueFormat& earlier) const;
    [[nodiscard]] Column renamed(std::string name) const;
    const std::shared_ptr<const Cells>& cells() const { return cells_; }
    const ColumnSettings& settings() const { return settings_; }

private:
    std::string name_;
    std::shared_ptr<const Cells> cells_;
    ColumnSettings settings_;
    std::shared_ptr<const ColumnProfile> profile_;
};

/// Immutable columns of equal length and distinct names. A copy shares the cells.
class Table {
public:
    Table() = default;
    explicit Table(std::vector<Column> columns) : columns_(std::move(columns)) {}
    /// A small table from its cells, with the types inferred.
    static Table fromRows(const std::vector<std::string>& names, const std::vector<std::vector<std::string>>& rows);

    int rows() const { return columns_.empty() ? 0 : columns_.front().rows(); }
    int columnCount() const { return static_cast<int>(columns_.size()); }
    const std::vector<Column>& columns() const { return columns_; }
    const Column& column(int index) const { return columns_[index]; }
    std::vector<std::string> names() const;

    std::optional<int> find(std::string_view name) const;
    /// Throws an Error that offers the nearest name.
    int indexOf(std::string_view name) const;
    const Column& column(std::string_view name) const { return columns_[indexOf(name)]; }

    /// This table with one column replaced.
    [[nodiscard]] Table with(int index, Column column) const;
    /// A copy of some rows, with the same types and formats.
    [[nodiscard]] Table select(RowSpan rows) const;

private:
    std::vector<Column> columns_;
};

} // namespace tabscope
