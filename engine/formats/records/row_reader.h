#pragma once

#include "engine/formats/records/layout.h"
#include "engine/formats/records/read_log.h"
#include "engine/formats/records/totals.h"
#include "engine/table/cells.h"

namespace tabscope {

/// Reads a file from its top, and sorts its records into rows of the table and lines to leave out.
class RowReader {
public:
    RowReader(const TableSource& source, const ReadSettings& settings);

    const std::vector<std::string>& names() const { return layout_.names; }
    /// The cells of the next rows, by column: about `bytes` of them, or all that are left.
    std::vector<Cells> read(std::size_t bytes, RunContext& context);
    bool finished() const { return finished_; }
    int rows() const { return rows_; }
    double progress() const { return records_->progress(); }
    /// Of what has been read so far.
    ReadReport report() const;
    std::vector<int> takeRaggedRows() { return log_.takeRaggedRows(); }

private:
    struct Held {
        KeptRecord record;
        SkipReason reason; ///< If no row follows.
    };

    void readSample();
    void skipTop();
    const Record* next();
    void sort(const Record& record);
    bool isRepeatedHeader(Fields fields) const;
    bool isNote(const Record& record, Fields row) const;
    Fields cellsOf(const Record& record);
    void releaseHeld();
    void keep(const Record& record, Fields row);
    void finish();

    std::string name_;
    ReadSettings settings_;
    Dialect dialect_;
    std::unique_ptr<RecordSource> records_;
    std::vector<KeptRecord> sample_;
    std::size_t replayed_ = 0;
    Record current_;
    Layout layout_;
    std::optional<Totals> totals_;
    ReadLog log_;
    /// Records that are totals or notes if the table ends with them, and otherwise rows.
    std::vector<Held> held_;
    std::vector<std::string_view> padded_;
    std::vector<Cells> columns_;
    std::size_t bytes_ = 0;
    int rows_ = 0;
    bool afterBreak_ = false; ///< The last record was blank or a total.
    bool finished_ = false;
};

} // namespace tabscope
