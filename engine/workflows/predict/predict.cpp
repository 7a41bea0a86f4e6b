#include "engine/workflows/predict/predict.h"

#include "engine/core/parallel.h"
#include "engine/features/drift.h"
#include "engine/features/row_warnings.h"
#include "engine/table/column_names.h"
#include "engine/workflows/predict/other_target_columns.h"
#include "engine/workflows/predict/prediction_interval.h"
#include "engine/workflows/predict/stream_spellings.h"
#include "engine/workflows/predict/target_scores.h"
#include "engine/workflows/prepare/replay.h"

#include <cmath>
#include <utility>

namespace tabscope {
namespace {

constexpr int blockRows = 4096;
/// The scores need all their predictions in memory, and a preview should not take as long as the export.
constexpr int mostScoredPredictions = 16'000'000;
constexpr int mostPreviewedPredictions = 400'000;

/// The places of the table's own columns that are written.
std::vector<int> keptPlaces(const TableStream& table, const PredictSettings& settings) {
    if (settings.keptColumns.empty()) {
        return allRows(static_cast<int>(table.names().size()));
    }
    const Table header = Table::fromRows(table.names(), {});
    std::vector<int> places;
    for (const std::string& name : settings.keptColumns) {
        if (const int place = header.indexOf(name); std::ranges::count(places, place) == 0) {
            places.push_back(place);
        }
    }
    return places;
}

std::vector<std::string> headerOf(const TrainedModel& model, const TableStream& table,
                                  const PredictSettings& settings) {
    std::vector<std::string> added = predictionHeaders(model.target());
    added.emplace_back("warning");
    for (const ExtraColumns& extra : settings.extras) {
        added.insert(added.end(), extra.names.begin(), extra.names.end());
    }
    const std::vector<std::string> own = avoidClashes(table.names(), added);
    std::vector<std::string> header;
    for (const int place : keptPlaces(table, settings)) {
        header.push_back(own[place]);
    }
    header.insert(header.end(), added.begin(), added.end());
    return header;
}

/// The table's columns, each with the decimal mark and date order by which the model reads it, for a typed export.
std::vector<Column> columnsToWrite(const Table& table, const TableMatch& match, const Preprocessor& model) {
    std::vector<Column> columns = table.columns();
    for (std::size_t input = 0; input < match.inputs.size(); ++input) {
        const int place = *match.inputs[input].source;
        if (place < table.columnCount() && columns[place].isAmbiguous()) { // A derived column is not written.
            Column& column = columns[place];
            ColumnSettings settings = column.settings();
            settings.format = model.steps()[input]->formatFor(column);
            column = Column(column.name(), column.cells(), settings);
        }
    }
    return columns;
}

class PredictionJob {
public:
    PredictionJob(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                  TableWriter& writer, int rowsToWrite, int mostScored, RunContext& context)
        : model_(model),
          table_(table),
          settings_(withOtherTargetColumns(settings, model)),
          writer_(writer),
          context_(context),
          replay_(model, table.names(), settings.mapping),
          match_(matchColumns(replay_.names(), model.preprocessor(), model.target().name, replay_.mapping())),
          rowsToWrite_(rowsToWrite),
          keptPlaces_(keptPlaces(table, settings)),
          best_(settings.top.value_or(TopRows())),
          spellings_(model.preprocessor(), table, replay_, settings.undone),
          scores_(model, match_, table.rows(), mostScored) {}

    PredictReport run() {
        replay_.requireColumns();
        match_.requireComplete();
        writer_.row(headerOf(model_, table_, settings_));
        table_.forEachBatch(context_, [this](const TableBatch& batch) { score(batch); });
        if (settings_.top && table_.rows() > 0) {
            writeBest();
        }
        scores_.finish(settings_.undone, report_);
        return report_;
    }

private:
    void score(const TableBatch& batch) {
        const Table made = replay_.apply(batch.table);
        spellings_.settle(made, match_, context_);
        const Table matched = matchedTable(made, match_, model_.target().name);
        const std::vector<Column> ownColumns = columnsToWrite(batch.table, match_, model_.preprocessor());
        scores_.addBatch(batch.table, made, matched, batch.firstRow);
        const auto isKept = [&](int row) { return scores_.wants(batch.firstRow + row); };
        const auto isWritten = [&](int row) { return batch.firstRow + row < rowsToWrite_; };
        const std::vector<std::string> warnings =
            isWritten(0) ? rowWarnings(model_.preprocessor(), matched, batch.raggedRows, settings_.translate)
                         : std::vector<std::string>();

        Rows written = allRows(matched.rows());
        Rows onlyKept = written;
        std::erase_if(written, std::not_fn(isWritten));
        std::erase_if(onlyKept, [&](int row) { return isWritten(row) || !isKept(row); });
        for (const RowSpan wanted : {RowSpan(written), RowSpan(onlyKept)}) {
            for (std::size_t first = 0; first < wanted.size(); first += blockRows) {
                const RowSpan rows = wanted.subspan(first, std::min<std::size_t>(blockRows, wanted.size() - first));
                context_.checkpoint();
                context_.report(Message::tr("Scoring"), static_cast<double>(batch.firstRow + rows[0]) / table_.rows());
                const Inputs inputs = model_.preprocessor().transform(matched, rows);
                const Predictions predictions = model_.predict(inputs);
                for (int index = 0; index < inputs.rows(); ++index) {
                    if (isKept(rows[index])) {
                        scores_.addPrediction(batch.firstRow + rows[index], inputs, predictions, index);
                    }
                }
                if (settings_.top && isWritten(rows[0])) {
                    best_.offer(batch.table, rows, predictions, warnings);
                } else if (isWritten(rows[0])) {
                    write(ownColumns, {matched, rows, inputs, predictions}, warnings);
                }
            }
        }
    }

    /// Scores the best rows once more, so that the extras, which may be slow, are computed for no others.
    void writeBest() {
        const auto [table, warnings] = best_.ranked();
        const Table matched = matchedTable(replay_.apply(table), match_, model_.target().name);
        const std::vector<Column> ownColumns = columnsToWrite(table, match_, model_.preprocessor());
        const Rows all = allRows(table.rows());
        for (int first = 0; first < table.rows(); first += blockRows) {
            context_.checkpoint();
            const RowSpan rows = RowSpan(all).subspan(first, std::min(blockRows, table.rows() - first));
            const Inputs inputs = model_.preprocessor().transform(matched, rows);
            write(ownColumns, {matched, rows, inputs, model_.predict(inputs)}, warnings);
        }
    }

    void write(std::span<const Column> ownColumns, const ScoredBlock& block, const std::vector<std::string>& warnings) {
        std::vector<std::function<void(int, TableWriter&)>> extras;
        extras.reserve(settings_.extras.size());
        for (const ExtraColumns& extra : settings_.extras) {
            extras.push_back(extra.prepare(block, context_));
        }
        for (int index = 0; index < block.inputs.rows(); ++index) {
            const int row = block.rows[index];
            for (const int place : keptPlaces_) {
                writer_.cell(ownColumns[place], row);
            }
            writePredictionCells(model_, block.predictions, index, writer_);
            writer_.text(warnings[row]);
            for (const auto& extra : extras) {
                extra(index, writer_);
            }
            writer_.endRow();
            ++report_.rows;
            report_.flaggedRows += warnings[row].empty() ? 0 : 1;
        }
    }

    const TrainedModel& model_;
    const TableStream& table_;
    PredictSettings settings_;
    TableWriter& writer_;
    RunContext& context_;
    Replay replay_;
    TableMatch match_;
    int rowsToWrite_;
    std::vector<int> keptPlaces_;
    BestRows best_;
    StreamSpellings spellings_;
    TargetScores scores_;
    PredictReport report_;
};

} // namespace

ExtraColumns intervalColumns(const TrainedModel& model, double level) {
    const auto prepare = [bounds = requireInterval(model, level),
                          objective = model.target().objective](const ScoredBlock& block, RunContext&) {
        return [bounds, objective, &predictions = block.predictions](int row, TableWriter& writer) {
            const auto [low, high] = bounds.around(predictions(row, 0), *objective);
            writer.number(low);
            writer.number(high);
        };
    };
    return {{"prediction_low", "prediction_high"}, prepare};
}

TableCheck checkTable(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                      RunContext& context) {
    const Replay replay(model, table.names(), settings.mapping);
    Tallies tallies;
    TableCheck match{matchColumns(replay.names(), model.preprocessor(), model.target().name, replay.mapping())};
    match.guesses.resize(match.inputs.size());
    const Preprocessor& preprocessor = model.preprocessor();
    StreamSpellings spellings(preprocessor, table, replay, settings.undone);
    std::vector<ColumnSample> samples(match.inputs.size());
    table.forEachBatch(context, [&](const TableBatch& batch) {
        context.report(Message::tr("Checking the cells"), static_cast<double>(batch.firstRow) / table.rows());
        const Table made = replay.apply(batch.table, tallies);
        spellings.settle(made, match, context);
        parallelFor(static_cast<int>(match.inputs.size()), [&](int column) {
            if (ColumnMatch& input = match.inputs[column]; input.source) {
                const Column cells = input.cellsIn(made);
                input.count(preprocessor.oddities(column, cells));
                samples[column].add(*preprocessor.steps()[column], cells);
                if (match.guesses[column].empty() && isFormatGuessed(preprocessor.columns()[column], cells) &&
                    !cells.warnings().empty()) {
                    match.guesses[column] = cells.warnings().front();
                }
            }
        });
    });
    for (std::size_t column = 0; column < samples.size(); ++column) {
        samples[column].addDifferences(*preprocessor.steps()[column], match.inputs[column].checks);
    }
    std::erase(match.guesses, Message());
    match.stepWarnings = tallies.warnings();
    replay.retell(match);
    return match;
}

PredictReport predict(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                      TableWriter& writer, RunContext& context) {
    return PredictionJob(model, table, settings, writer, table.rows(), mostScoredPredictions, context).run();
}

PredictReport predictFirstRows(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                               int rows, TableWriter& writer, RunContext& context) {
    const int mostScored = rows < table.rows() ? mostPreviewedPredictions : mostScoredPredictions;
    return PredictionJob(model, table, settings, writer, rows, mostScored, context).run();
}

} // namespace tabscope
