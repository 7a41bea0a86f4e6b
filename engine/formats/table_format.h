#pragma once

#include "engine/formats/read_table.h"

#include <span>

namespace tabscope {

/// Some consecutive rows of a file.
struct TableBatch {
    Table table;
    int firstRow = 0;
    std::vector<int> raggedRows; ///< Counted within the batch.
};

/// An open source, which hands out its rows from the top. Failures throw an Error.
class BatchReader {
public:
    virtual ~BatchReader() = default;

    virtual const std::vector<std::string>& names() const = 0;
    /// Returns the next rows: about `bytes` of cells, or all that are left. `formats`, unless empty, gives each
    /// column's decimal mark and date order as far as they are already known.
    virtual TableBatch read(std::size_t bytes, std::span<const ValueFormat> formats, RunContext& context) = 0;
    virtual bool finished() const = 0;
    /// From 0 to 1.
    virtual double progress() const = 0;
    /// Describes what has been read so far. The ragged rows are with the batches instead.
    virtual ReadReport report() const = 0;
    /// Another reader of the same rows, if this one has kept them. Otherwise null, and the source is opened again.
    virtual std::unique_ptr<BatchReader> fromTop() const { return nullptr; }
};

/// A kind of table source. To add one, give it a folder and a line in `tableFormats`.
struct TableFormat {
    /// Judges by content, never by the file's name.
    bool (*accepts)(const TableSource& source);
    std::unique_ptr<BatchReader> (*open)(const TableSource& source, const ReadSettings& settings, RunContext& context);
    /// Null unless it is a database.
    std::vector<std::string> (*tables)(const TableSource& source, RunContext& context) = nullptr;
};

/// In the order in which they are asked.
std::span<const TableFormat> tableFormats();

/// Opens `source` in the first format that accepts it, or throws an Error that says what the file is.
std::unique_ptr<BatchReader> openTable(const TableSource& source, const ReadSettings& settings, RunContext& context);

} // namespace tabscope
