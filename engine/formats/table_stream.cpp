#include "engine/formats/table_stream.h"

#include "engine/formats/records/build_table.h"
#include "engine/formats/records/byte_source.h"
#include "engine/formats/records/row_reader.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

/// The format that most rows of a column have proved.
class FormatVote {
public:
    void add(ValueFormat format, int rows) {
        decimals_[static_cast<std::size_t>(format.decimal)] += rows;
        orders_[static_cast<std::size_t>(format.dateOrder)] += rows;
    }
    ValueFormat winner() const { return {leader<DecimalMark>(decimals_), leader<DateOrder>(orders_)}; }

private:
    using Votes = std::array<int, 4>;

    template <class Choice>
    static Choice leader(Votes votes) {
        votes[static_cast<std::size_t>(Choice::Unknown)] = 0;
        return static_cast<Choice>(std::ranges::max_element(votes) - votes.begin());
    }

    Votes decimals_{};
    Votes orders_{};
};

TableBatch nextBatch(RowReader& reader, std::size_t bytes, const ReadSettings& settings,
                     std::span<const ValueFormat> formats) {
    RunContext silent;
    TableBatch batch{.firstRow = reader.rows()};
    std::vector<Cells> cells = reader.read(bytes, silent);
    for (const int row : reader.takeRaggedRows()) {
        batch.raggedRows.push_back(row - batch.firstRow);
    }
    batch.table = buildTable(reader.names(), std::move(cells), reader.report().dialect, settings, formats, silent);
    return batch;
}

} // namespace

TableStream::TableStream(const TableSource& source, ReadSettings settings, RunContext& context, std::size_t batchBytes)
    : source_(rereadable(source)), settings_(std::move(settings)), batchBytes_(batchBytes) {
    RowReader reader(source_, settings_);
    names_ = reader.names();
    std::vector<FormatVote> votes(names_.size());
    while (!reader.finished()) {
        context.checkpoint();
        TableBatch batch = nextBatch(reader, batchBytes_, settings_, {});
        for (int column = 0; column < batch.table.columnCount(); ++column) {
            votes[column].add(batch.table.column(column).provenFormat(), batch.table.rows());
        }
        if (batch.firstRow == 0 && reader.finished()) {
            onlyBatch_ = std::move(batch);
        }
        context.report(Message::tr("Reading %1").with(source_.name()), reader.progress());
    }
    for (const FormatVote& vote : votes) {
        formats_.push_back(vote.winner());
    }
    report_ = reader.report();
    rows_ = reader.rows();
}

void TableStream::forEachBatch(RunContext& context, FunctionRef<void(const TableBatch&)> visit) const {
    if (onlyBatch_) {
        visit(*onlyBatch_);
        return;
    }
    const Message changed = Message::tr("“%1” changed while it was being read. Open it again.").with(source_.name());
    RowReader reader(source_, settings_);
    if (reader.names() != names_) {
        throw Error(changed);
    }
    while (!reader.finished()) {
        context.checkpoint();
        if (const TableBatch batch = nextBatch(reader, batchBytes_, settings_, formats_); batch.table.rows() > 0) {
            visit(batch);
        }
    }
    if (reader.rows() != rows_) {
        throw Error(changed);
    }
}

} // namespace tabscope
