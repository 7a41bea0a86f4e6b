#include "engine/workflows/predict/segment_columns.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Holds only the sampled rows in memory.
Table sampleOfStream(const TableStream& stream, RunContext& context) {
    const Rows sampled = sampleRows(allRows(stream.rows()), mostRowsToSummarise);
    std::vector<std::vector<std::string>> rows;
    Table firstBatch;
    stream.forEachBatch(context, [&](const TableBatch& batch) {
        if (batch.firstRow == 0) {
            firstBatch = batch.table;
        }
        while (rows.size() < sampled.size() && sampled[rows.size()] < batch.firstRow + batch.table.rows()) {
            const int row = sampled[rows.size()] - batch.firstRow;
            std::vector<std::string>& cells = rows.emplace_back();
            for (const Column& column : batch.table.columns()) {
                cells.emplace_back(column.text(row));
            }
        }
    });
    // Every batch has the formats that the whole file settled.
    Table sample = Table::fromRows(stream.names(), rows);
    for (int index = 0; index < firstBatch.columnCount(); ++index) {
        const Column& column = firstBatch.column(index);
        sample = sample.with(index, Column(column.name(), sample.column(index).cells(), column.settings()));
    }
    return sample;
}

} // namespace

ExtraColumns segmentColumns(const ExplainData& data, RunContext& context) {
    const auto summary = std::make_shared<const MaskSummary>(summariseMasks(data, context));
    const auto prepare = [summary, model = data.model](const ScoredBlock& block, RunContext& /*context*/) {
        const Table inputs = inputsWithModelTypes(block.table, model.preprocessor());
        std::vector<int> segments(block.rows.size());
        std::ranges::transform(block.rows, segments.begin(), [&](int row) { return summary->segmentOf(inputs, row); });
        return [summary, segments = std::move(segments)](int row, TableWriter& writer) {
            const Segment& segment = summary->segments[segments[row]];
            writer.text(segment.name);
            writer.text(segment.description.text());
        };
    };
    return {{"segment", "segment_rule"}, prepare};
}

ExtraColumns segmentColumns(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                            RunContext& context) {
    const ExplainSettings matching{.mapping = settings.mapping, .undone = settings.undone};
    return segmentColumns(prepareExplanation(model, sampleOfStream(table, context), matching, context), context);
}

} // namespace tabscope
