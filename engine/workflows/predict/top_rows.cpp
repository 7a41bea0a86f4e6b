#include "engine/workflows/predict/top_rows.h"

#include "engine/table/cells.h"
#include "engine/workflows/explain/explain.h"

#include <algorithm>

namespace tabscope {
namespace {

/// A few rows may not show the type, the decimal mark or the date order that the whole column does.
ColumnSettings settingsForFewerRows(const Column& column) {
    ColumnSettings settings = column.settings();
    settings.type = column.type();
    settings.likelyFormat = column.provenFormat().orElse(settings.likelyFormat);
    if (column.isNumeric()) {
        settings.rules = column.format().rules;
    }
    return settings;
}

} // namespace

int rankedOutput(const TrainedModel& model, const std::string& label) {
    if (!label.empty()) {
        return classNamed(model, label);
    }
    const Objective& objective = *model.target().objective;
    if (objective.classCount() > 0 && !objective.hasThreshold()) {
        throw UsageError(Message::tr("This model has %1 classes, so none of them is the positive one. Name the class "
                                     "to rank by, such as --class “%2”.")
                             .with(objective.classCount(), model.target().classes.front()));
    }
    return objective.predictionColumns() - 1;
}

int suggestedTopCount(const TrainedModel& model, int rows) {
    const Capacity capacity = model.stakes().capacity.value_or(Capacity{.rows = 1, .outOf = 10});
    return std::max(1, static_cast<int>(std::int64_t{rows} * capacity.rows / capacity.outOf));
}

void BestRows::offer(const Table& batch, RowSpan rows, const Predictions& predictions,
                     std::span<const std::string> warnings) {
    for (int index = 0; index < std::ssize(rows); ++index) {
        offerRow(predictions(index, wanted_.output), batch, rows[index], warnings[rows[index]]);
    }
}

void BestRows::offerRow(double score, const Table& batch, int row, const std::string& warning) {
    Kept kept{.score = score, .arrival = offered_++};
    if (kept.arrival == 0) {
        for (const Column& column : batch.columns()) {
            columns_.emplace_back(column.name(), settingsForFewerRows(column));
        }
    }
    if (std::ssize(heap_) == wanted_.count) {
        if (!kept.isBetterThan(heap_.front())) {
            return;
        }
        std::ranges::pop_heap(heap_, &Kept::isBetterThan);
        heap_.pop_back();
    }
    kept.warning = warning;
    for (const Column& column : batch.columns()) {
        kept.cells.emplace_back(column.text(row));
    }
    heap_.push_back(std::move(kept));
    std::ranges::push_heap(heap_, &Kept::isBetterThan);
}

BestRows::Ranked BestRows::ranked() {
    std::ranges::sort_heap(heap_, &Kept::isBetterThan);
    std::vector<Column> columns;
    for (const auto& [name, settings] : columns_) {
        const auto cells = std::make_shared<Cells>();
        for (const Kept& kept : heap_) {
            cells->push(kept.cells[columns.size()]);
        }
        columns.emplace_back(name, cells, settings);
    }
    std::vector<std::string> warnings(heap_.size());
    std::ranges::transform(heap_, warnings.begin(), &Kept::warning);
    return {Table(std::move(columns)), std::move(warnings)};
}

} // namespace tabscope
