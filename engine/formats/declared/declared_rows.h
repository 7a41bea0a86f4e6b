#pragma once

#include "engine/formats/records/spool.h"
#include "engine/formats/table_format.h"

namespace tabscope {

struct DeclaredColumn {
    enum class Kind {
        Open,   ///< Its cells decide. If all of them are stored as numbers, it holds numbers.
        Text,   ///< Digits in it are labels. Dates, and amounts with a unit, are still recognised.
        Labels, ///< A category, whatever its labels look like.
    };

    std::string name;
    Kind kind = Kind::Open;
};

/// What is known of a source's rows once all of them have arrived.
struct DeclaredTable {
    struct Counts {
        int numbers = 0, texts = 0, binaries = 0;
    };

    std::string name;
    std::vector<std::string> names;
    std::vector<DeclaredColumn::Kind> kinds;
    std::vector<Counts> counts;
    ReadReport report;
    int rows = 0;
    TableSource cells; ///< Row by row, each cell as a `CellHeader` and its text.
};

/// Twice the cell's length, plus one if it is stored as a number.
using CellHeader = std::uint32_t;

/// Takes the rows of a source that declares its columns, cell by cell, and spools them. So a query runs once however
/// often its rows are read, memory stays bounded, and a source that fails halfway has handed out no row.
class DeclaredRows {
public:
    DeclaredRows(std::string name, Dialect dialect, std::span<const DeclaredColumn> columns, RunContext& context);

    /// For the progress, if the source knows it.
    void expect(std::int64_t rows) { expectedRows_ = rows; }
    void warn(Message warning) { table_.report.warnings.push_back(std::move(warning)); }

    // Each of these fills the next cell. The last column's ends the row.
    void addGap() { add({}, false); }
    /// `digits` have a decimal point.
    void addNumber(std::string_view digits);
    /// Bytes that are not valid UTF-8 become U+FFFD.
    void addText(std::string_view text);
    /// Leaves the cell empty, with a warning.
    void addBinary();

    /// Of all cells so far.
    std::int64_t bytes() const { return spool_.size(); }
    /// Call it once, last.
    std::unique_ptr<BatchReader> finish(const ReadSettings& settings);

private:
    void add(std::string_view text, bool isNumber);
    void endRow();

    DeclaredTable table_;
    Spool spool_;
    RunContext& context_;
    std::int64_t expectedRows_ = 0;
    std::size_t column_ = 0;
    std::size_t bytesSinceReport_ = 0;
};

} // namespace tabscope
