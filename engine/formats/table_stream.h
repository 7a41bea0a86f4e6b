#pragma once

#include "engine/core/function_ref.h"
#include "engine/formats/table_format.h"

namespace tabscope {

/// Reads a table in batches, so that memory does not grow with its rows. Rows and formats are as `readTable` gives
/// them: a first pass over the file settles the formats, and finds any fault before a batch is handed out.
class TableStream {
public:
    static constexpr std::size_t usualBatchBytes = std::size_t{2} << 20U;

    TableStream(const TableSource& source, ReadSettings settings, RunContext& context,
                std::size_t batchBytes = usualBatchBytes);

    const std::vector<std::string>& names() const { return names_; }
    int rows() const { return rows_; }
    /// Its ragged rows are with the batches instead.
    const ReadReport& report() const { return report_; }

    /// Reads the rows again from their top, unless they are a single batch. A query does not run again.
    void forEachBatch(RunContext& context, FunctionRef<void(const TableBatch&)> visit) const;

private:
    TableSource source_;
    ReadSettings settings_;
    std::size_t batchBytes_;
    std::shared_ptr<const BatchReader> keptRows_; ///< Set if the source need not be opened again.
    std::vector<std::string> names_;
    std::vector<ValueFormat> formats_;
    ReadReport report_;
    int rows_ = 0;
    std::optional<TableBatch> onlyBatch_;
};

} // namespace tabscope
