#include "engine/workflows/decide/slices.h"

#include "engine/explain/subject.h"
#include "engine/workflows/decide/slice_column.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/prepare/replay.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace tabscope {
namespace {

/// `places` count within `scored`.
Slice sliceOf(const ScoredRows& scored, RowSpan places, double threshold) {
    const ScoredRows own = scored.subset(places);
    return {.rows = own.rows, .scores = scoreGroup(own, threshold)};
}

SliceReport reportOnAllRows(const TrainedModel& model, const ScoredRows& scored) {
    return {
        .target = model.target(),
        .all = {.rule = Message::tr("All rows"), .rows = scored.rows, .scores = scoreGroup(scored, model.threshold())}};
}

void putWorstFirst(SliceReport& report) {
    const Metric metric = errorMetric(*report.target.objective);
    std::ranges::stable_sort(report.slices, std::greater(), [&](const Slice& slice) {
        return findScore(slice.scores.scores, metric).value_or(std::numeric_limits<double>::infinity());
    });
}

/// Only the model's inputs are searched: another column may hold the outcome, and would give a slice that says nothing.
std::vector<SliceColumn> columnsToSearch(const TrainedModel& model, const Table& table, RowSpan rows,
                                         const SliceSettings& settings, RunContext& context) {
    constexpr SliceColumn::Limits limits{
        .numberBins = 20, .levels = 50, .rowsOfLevel = fewestRowsInSlice, .hasFinerTails = true};
    TableMatch match;
    const Table matched = matchToModel(model, table, settings.mapping, match, settings.undone);
    const Table inputs = inputsWithModelTypes(matched, model.preprocessor());
    std::vector<SliceColumn> columns;
    for (const Column& column : inputs.columns()) {
        context.checkpoint();
        if (column.type() != ColumnType::Text) {
            columns.emplace_back(column, rows, limits);
        }
    }
    return columns;
}

/// More rows than this would cost time and memory, and show only faults that are too small to matter.
SliceSearch searchSample(const ScoredRows& scored, std::span<const SliceColumn> columns, RunContext& context) {
    constexpr int mostRows = 100'000;
    const Rows sample = sampleRows(allRows(scored.size()), mostRows);
    std::vector<BinnedColumn> binned;
    for (const SliceColumn& column : columns) {
        std::vector<std::uint8_t>& bins = binned.emplace_back(column.binned()).binOfRow;
        bins.resize(sample.size());
        std::ranges::transform(sample, bins.begin(), [&](int place) { return column.binned().binOfRow[place]; });
    }
    return searchSlices(scored.subset(sample), binned, context);
}

Slice sliceMeeting(std::span<const SliceTerm> terms, std::span<const SliceColumn> columns, const ScoredRows& scored,
                   double threshold) {
    Rows places = allRows(scored.size());
    for (const SliceTerm& term : terms) {
        const BinnedColumn& binned = columns[term.column].binned();
        std::erase_if(places, [&](int place) { return !term.bins.contains(binned.binOfRow[place]); });
    }
    Slice slice = sliceOf(scored, places, threshold);
    for (const SliceTerm& term : terms) {
        const Message condition = columns[term.column].describe(term.bins);
        slice.rule = slice.rule.empty() ? condition : Message::tr("%1 and %2").with(slice.rule, condition);
        slice.columns.push_back(columns[term.column].name());
    }
    return slice;
}

} // namespace

bool Slice::isWorseThanChance() const {
    return pValue <= sliceFalseAlarmRate;
}

SliceReport findWeakSlices(const TrainedModel& model, const Table& table, const ScoredRows& scored,
                           const SliceSettings& settings, RunContext& context) {
    const std::vector<SliceColumn> columns = columnsToSearch(model, table, scored.rows, settings, context);
    const SliceSearch search = searchSample(scored, columns, context);
    SliceReport report = reportOnAllRows(model, scored);
    report.tried = search.candidates;
    report.isMiscalibrated = search.isMiscalibrated;
    for (const FoundSlice& found : search.slices) {
        context.checkpoint();
        report.slices.push_back(sliceMeeting(found.terms, columns, scored, model.threshold()));
        report.slices.back().pValue = found.pValue;
    }
    putWorstFirst(report);
    return report;
}

SliceReport scoreByColumn(const TrainedModel& model, const Table& table, const ScoredRows& scored,
                          const std::string& column, RunContext& context) {
    const Table columns = table.find(column) ? table : replayed(model, table).table;
    const SliceColumn groups(columns.column(column), scored.rows, {.numberBins = 10, .levels = 200});
    const std::vector<double> pValues = pValuesOfBins(scored, groups.binned());
    std::vector<Rows> places(groups.binned().bins);
    for (int place = 0; place < scored.size(); ++place) {
        places[groups.binned().binOfRow[place]].push_back(place);
    }
    SliceReport report = reportOnAllRows(model, scored);
    report.by = groups.name();
    for (int bin = 0; bin < std::ssize(places); ++bin) {
        context.checkpoint();
        if (!places[bin].empty()) {
            Slice& slice = report.slices.emplace_back(sliceOf(scored, places[bin], model.threshold()));
            slice.rule = groups.describe({bin, bin + 1});
            slice.columns = {groups.name()};
            slice.pValue = pValues[bin];
        }
    }
    report.tried = std::ssize(report.slices);
    putWorstFirst(report);
    return report;
}

} // namespace tabscope
