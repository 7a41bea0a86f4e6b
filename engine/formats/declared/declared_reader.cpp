#include "engine/formats/declared/declared_reader.h"

#include "engine/formats/records/build_table.h"
#include "engine/formats/records/byte_source.h"
#include "engine/table/limits.h"

#include <algorithm>
#include <cstring>

namespace tabscope {
namespace {

/// Whether a number column could have stored these cells, which it could not with 12 kg, $5 or 1,5.
bool holdsPlainNumbers(const Column& column) {
    for (int row = 0; row < column.rows(); ++row) {
        if (column.text(row).find_first_not_of("0123456789.+-eE") != std::string_view::npos && !column.isGap(row)) {
            return false;
        }
    }
    return true;
}

/// A category, unless most rows have a label of their own.
Column asLabels(const Column& column) {
    constexpr int fewLevels = 50;
    const Column text = column.as(ColumnType::Text);
    const int levels = text.levelCount();
    const bool mostlyUnique = levels >= limits::levels || (levels > fewLevels && levels > 0.7 * text.rows());
    return mostlyUnique ? text : column.as(ColumnType::Category);
}

class DeclaredReader : public BatchReader {
public:
    DeclaredReader(std::shared_ptr<const DeclaredTable> table, ReadSettings settings)
        : table_(std::move(table)),
          settings_(std::move(settings)),
          report_(table_->report),
          bytes_(openBytes(table_->cells)) {}

    const std::vector<std::string>& names() const override { return table_->names; }
    bool finished() const override { return rows_ == table_->rows; }
    double progress() const override { return static_cast<double>(rows_) / table_->rows; }
    ReadReport report() const override { return report_; }
    std::unique_ptr<BatchReader> fromTop() const override { return readDeclaredTable(table_, settings_); }

    TableBatch read(std::size_t bytes, std::span<const ValueFormat> formats, RunContext& context) override {
        constexpr int rowsBetweenCheckpoints = 4096;
        TableBatch batch{.firstRow = rows_};
        std::vector<RawColumn> columns(names().size());
        for (std::size_t taken = 0; !finished() && taken < bytes; ++rows_) {
            for (RawColumn& column : columns) {
                taken += readCell(column) + 1;
            }
            if (rows_ % rowsBetweenCheckpoints == 0) {
                context.checkpoint();
            }
        }
        for (RawColumn& column : columns) {
            column.cells.shrink();
        }
        const Table inferred = buildTable(names(), std::move(columns), report_.dialect, settings_, formats, context);
        batch.table = withDeclaredTypes(inferred);
        return batch;
    }

private:
    /// Holds until the next call.
    std::string_view take(std::size_t count) {
        constexpr std::size_t blockBytes = std::size_t{1} << 16U;
        if (block_.size() - position_ < count) {
            block_.erase(0, position_);
            position_ = 0;
            bytes_->append(block_, std::max(count, blockBytes));
        }
        if (block_.size() - position_ < count) {
            throw Error(Message::tr("“%1” changed while it was being read. Open it again.").with(table_->name));
        }
        position_ += count;
        return std::string_view(block_).substr(position_ - count, count);
    }

    /// Returns the cell's length.
    std::size_t readCell(RawColumn& column) {
        CellHeader header = 0;
        std::memcpy(&header, take(sizeof header).data(), sizeof header);
        column.cells.push(take(header / 2));
        column.numberCells.push_back(header % 2 != 0);
        return header / 2;
    }

    Table withDeclaredTypes(const Table& inferred) {
        std::vector<Column> columns = inferred.columns();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (!settings_.types.contains(columns[index].name())) { // The user's own choice stays.
                columns[index] = asDeclared(columns[index], table_->kinds[index], table_->counts[index]);
            }
        }
        return Table(std::move(columns));
    }

    Column asDeclared(const Column& column, DeclaredColumn::Kind kind, const DeclaredTable::Counts& counts) {
        constexpr int manyCodes = 20;
        if (kind == DeclaredColumn::Kind::Labels) {
            return column.as(ColumnType::Category);
        }
        if (counts.numbers > 0 && counts.texts == 0) {
            return column.as(ColumnType::Number);
        }
        if (kind != DeclaredColumn::Kind::Text || column.type() != ColumnType::Number || !holdsPlainNumbers(column)) {
            return column;
        }
        Column labels = asLabels(column);
        if (labels.rows() == table_->rows && labels.levelCount() > manyCodes) {
            report_.warnings.push_back(
                Message::tr("The column “%1” holds numbers but is declared as text, so they were "
                            "read as labels. If they are amounts, set its type to number.")
                    .with(labels.name()));
        }
        return labels;
    }

    std::shared_ptr<const DeclaredTable> table_;
    ReadSettings settings_;
    ReadReport report_;
    std::unique_ptr<ByteSource> bytes_;
    std::string block_;
    std::size_t position_ = 0;
    int rows_ = 0;
};

} // namespace

std::unique_ptr<BatchReader> readDeclaredTable(std::shared_ptr<const DeclaredTable> table,
                                               const ReadSettings& settings) {
    return std::make_unique<DeclaredReader>(std::move(table), settings);
}

} // namespace tabscope
