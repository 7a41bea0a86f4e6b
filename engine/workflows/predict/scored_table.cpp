#include "engine/workflows/predict/scored_table.h"

#include "engine/core/number_text.h"
#include "engine/core/parallel.h"
#include "engine/table/cells.h"
#include "engine/workflows/explain/explain.h"

#include <cmath>

namespace tabscope {
namespace {

/// Keeps the cells that it is given. The first row is the header.
class MemoryWriter : public TableWriter {
public:
    void text(std::string_view text) override {
        if (hasHeader_) {
            columns_[next_++].cells->push(text);
        } else {
            columns_.push_back({std::string(text)});
        }
    }
    void cell(const Column& column, int row) override {
        if (columns_[next_].cells->size() == 0) {
            columns_[next_].name = column.name();
            columns_[next_].settings = column.settings();
        }
        text(column.text(row));
    }
    void number(double number) override {
        ColumnSettings& settings = columns_[next_].settings;
        settings.type = ColumnType::Number;
        settings.format.decimal = DecimalMark::Point;
        text(std::isnan(number) ? std::string() : exactText(number));
    }
    void number(float number) override { MemoryWriter::number(static_cast<double>(number)); }
    void endRow() override {
        hasHeader_ = true;
        next_ = 0;
    }
    void commit() override {}

    int width() const { return static_cast<int>(columns_.size()); }

    Table table(int firstColumn, int endColumn) const {
        std::vector<Column> columns(endColumn - firstColumn, Column({}, std::make_shared<Cells>()));
        parallelFor(endColumn - firstColumn, [&](int index) {
            const Kept& kept = columns_[firstColumn + index];
            kept.cells->shrink();
            columns[index] = Column(kept.name, kept.cells, kept.settings);
        });
        return Table(std::move(columns));
    }

private:
    struct Kept {
        std::string name;
        std::shared_ptr<Cells> cells = std::make_shared<Cells>();
        ColumnSettings settings{.type = ColumnType::Category, .rules = CellRules(), .mergeSpellings = false};
    };

    std::vector<Kept> columns_;
    bool hasHeader_ = false;
    int next_ = 0;
};

} // namespace

ScoredTable scoreTable(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                       RunContext& context, int mostCells) {
    const int ownColumns = static_cast<int>(table.names().size());
    // A predicted number is about three times as long as a usual cell.
    const int cellsPerRow = ownColumns + 3 * model.target().objective->predictionColumns();
    const int rows = std::min(table.rows(), std::max(1, mostCells / cellsPerRow));
    MemoryWriter writer;
    const PredictReport report = predictFirstRows(model, table, settings, rows, writer, context);
    return {.own = writer.table(0, ownColumns),
            .added = writer.table(ownColumns, writer.width()),
            .classes = model.target().classes,
            .report = report,
            .rowsLeftOut = table.rows() - rows};
}

Table extraCells(const TrainedModel& model, const ScoredTable& scored, const Rows& rows,
                 const PredictSettings& settings, const ExtraColumns& extra, RunContext& context) {
    const ExplainData data = prepareExplanation(
        model, scored.own, {.mapping = settings.mapping, .rows = rows, .undone = settings.undone}, context);
    const ScoredBlock block{data.table, data.tableRows, data.inputs, data.predictions};
    const auto writeRow = extra.prepare(block, context);
    MemoryWriter writer;
    writer.row(extra.names);
    for (int row = 0; row < data.rows(); ++row) {
        writeRow(row, writer);
        writer.endRow();
    }
    return writer.table(0, writer.width());
}

} // namespace tabscope
