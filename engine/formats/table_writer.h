#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

class Column;

struct WriteSettings {
    char delimiter = ','; ///< With a semicolon, numbers get a decimal comma, as spreadsheets then expect.
    bool raw = false;     ///< Leaves out the apostrophe that keeps a spreadsheet from running text as a formula.
};

/// Writes a table cell by cell, in constant memory. The file appears on `commit`, whole or not at all.
class TableWriter {
public:
    virtual ~TableWriter() = default;

    virtual void text(std::string_view text) = 0;
    /// A cell as it was typed. A format that has numbers and dates of its own writes the column's as those.
    virtual void cell(const Column& column, int row);
    /// The shortest digits that read back as the same value; NaN is an empty cell.
    virtual void number(double number) = 0;
    virtual void number(float number) = 0;
    virtual void endRow() = 0;
    virtual void commit() = 0;

    void row(std::span<const std::string> cells);
};

/// A workbook if `path` ends in .xlsx, and otherwise CSV. "-" is the standard output.
std::unique_ptr<TableWriter> openTableWriter(const std::filesystem::path& path, const WriteSettings& settings = {});

} // namespace tabscope
