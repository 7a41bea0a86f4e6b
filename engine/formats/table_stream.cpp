#include "engine/formats/table_stream.h"

#include "engine/formats/records/byte_source.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

/// The format that most rows of a column have proved.
class FormatVote {
public:
    void add(const ValueFormat& format, int rows) {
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

} // namespace

TableStream::TableStream(const TableSource& source, ReadSettings settings, RunContext& context, std::size_t batchBytes)
    : source_(rereadable(source)), settings_(std::move(settings)), batchBytes_(batchBytes) {
    const std::unique_ptr<BatchReader> reader = openTable(source_, settings_, context);
    keptRows_ = reader->fromTop();
    names_ = reader->names();
    std::vector<FormatVote> votes(names_.size());
    RunContext silent;
    while (!reader->finished()) {
        context.checkpoint();
        TableBatch batch = reader->read(batchBytes_, {}, silent);
        rows_ += batch.table.rows();
        for (int column = 0; column < batch.table.columnCount(); ++column) {
            votes[column].add(batch.table.column(column).provenFormat(), batch.table.rows());
        }
        if (batch.firstRow == 0 && reader->finished()) {
            onlyBatch_ = std::move(batch);
        }
        context.report(Message::tr("Reading %1").with(source_.name()), reader->progress());
    }
    for (const FormatVote& vote : votes) {
        formats_.push_back(vote.winner());
    }
    report_ = reader->report();
}

void TableStream::forEachBatch(RunContext& context, FunctionRef<void(const TableBatch&)> visit) const {
    if (onlyBatch_) {
        visit(*onlyBatch_);
        return;
    }
    const Message changed = Message::tr("“%1” changed while it was being read. Open it again.").with(source_.name());
    const std::unique_ptr<BatchReader> reader =
        keptRows_ ? keptRows_->fromTop() : openTable(source_, settings_, context);
    if (reader->names() != names_) {
        throw Error(changed);
    }
    RunContext silent;
    int rows = 0;
    while (!reader->finished()) {
        context.checkpoint();
        if (const TableBatch batch = reader->read(batchBytes_, formats_, silent); batch.table.rows() > 0) {
            rows += batch.table.rows();
            visit(batch);
        }
    }
    if (rows != rows_) {
        throw Error(changed);
    }
}

} // namespace tabscope
