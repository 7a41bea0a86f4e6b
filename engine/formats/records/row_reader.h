#pragma once

#include "engine/formats/records/build_table.h"
#include "engine/formats/records/layout.h"
#include "engine/formats/records/read_log.h"
#include "engine/formats/records/totals.h"
#include "engine/formats/table_format.h"

namespace tabscope {

/// Finds the table among a file's records, and sorts them into its rows and lines to leave out.
/// This is for formats that people lay out by hand. A format that declares its columns is a BatchReader of its own.
class RowReader : public BatchReader {
public:
    RowReader(std::string name, std::unique_ptr<RecordSource> records, const ReadSettings& settings);

    const std::vector<std::string>& names() const override { return layout_.names; }
    TableBatch read(std::size_t bytes, std::span<const ValueFormat> formats, RunContext& context) override;
    bool finished() const override { return finished_; }
    double progress() const override { return records_->progress(); }
    ReadReport report() const override;

private:
    struct Held {
        KeptRecord record;
        SkipReason reason; ///< If no row follows.
    };

    void readSample();
    bool leavesOut(SkipReason reason) const;
    void skipTop();
    void skipLeadingTotal();
    const Record* next();
    void sort(const Record& record);
    bool isRepeatedHeader(Fields fields) const;
    bool isNote(const Record& record, Fields row) const;
    bool isRagged(const Record& record, Fields row) const;
    Fields cellsOf(const Record& record);
    void releaseHeld();
    void countPadding(const Record& record);
    void keep(const Record& record, Fields row);
    void finish();

    std::string name_;
    ReadSettings settings_;
    std::unique_ptr<RecordSource> records_;
    Dialect dialect_;
    std::vector<KeptRecord> sample_;
    bool sampleIsWhole_ = false;
    std::size_t replayed_ = 0;
    Record current_;
    Layout layout_;
    std::optional<Totals> totals_;
    ReadLog log_;
    /// Records that are totals or notes if the table ends with them, and otherwise rows.
    std::vector<Held> held_;
    std::vector<std::string_view> padded_;
    std::vector<RawColumn> columns_;
    std::size_t bytes_ = 0;
    int rows_ = 0;
    std::int64_t ownFields_ = 0;
    std::int64_t paddedFields_ = 0;
    bool afterBreak_ = false; ///< The last record was blank or a total.
    bool finished_ = false;
};

} // namespace tabscope
