#include "engine/workflows/explain/explore.h"

#include "engine/explain/contributions.h"
#include "engine/explain/masks.h"
#include "engine/explain/similarity.h"
#include "engine/workflows/explain/row_contributions.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// The least error that "errors only" lets through.
double errorThreshold(const ExplainData& data) {
    std::vector<double> errors;
    for (const int row : data.labelledRows()) {
        errors.push_back(data.error(row));
    }
    if (data.classes() > 0 || errors.empty()) {
        return 1;
    }
    const auto place = errors.begin() + std::ssize(errors) * 9 / 10;
    std::nth_element(errors.begin(), place, errors.end());
    return *place;
}

bool passesColumn(const Column& column, int tableRow, const RowFilter& filter) {
    if (column.isNumeric()) {
        return filter.numbers == ValueRange{} || filter.numbers.contains(column.number(tableRow));
    }
    return !filter.level || column.level(tableRow) == *filter.level;
}

/// Smaller comes first, and NaN last. Errors and attention start with the largest, as those are what one looks for.
double sortValue(const ExploreRequest& request, int row, float attention) {
    const ExplainData& data = *request.data;
    switch (request.sort.key) {
    case SortKey::Actual:
        return data.actual[row];
    case SortKey::Predicted:
        return data.predicted(row);
    case SortKey::Error:
        // Among wrong classes, the most confident mistake is the worst.
        return data.classes() > 0 && !std::isnan(data.actual[row])
                   ? data.predictions(row, static_cast<int>(data.actual[row])) - data.error(row)
                   : -data.error(row);
    case SortKey::Output:
        return data.output(row, request.chosenClass);
    case SortKey::Attention:
        return -attention;
    case SortKey::Value: {
        const Column& column = data.table.column(request.sort.column);
        const int tableRow = data.tableRows[row];
        return column.isGap(tableRow) ? std::nan("")
               : column.isNumeric()   ? column.number(tableRow)
                                      : column.level(tableRow);
    }
    case SortKey::Similarity:
    case SortKey::Position:
        break;
    }
    return row;
}

Rows sortEntries(const Exploration& exploration, Rows entries, RunContext& context) {
    const ExploreRequest& request = exploration.request;
    const MaskStore& store = *exploration.maskStore;
    const RowSort& sort = request.sort;
    if (sort.key == SortKey::Similarity) {
        entries = orderBySimilarity(*store.aggregate(), std::move(entries), context);
        std::ranges::stable_sort(entries, {},
                                 [&](int entry) { return exploration.summary->segmentOfRow[store.rows()[entry]]; });
        if (sort.reversed) {
            std::ranges::reverse(entries);
        }
        return entries;
    }
    std::vector<double> values(store.rows().size());
    for (const int entry : entries) {
        const double value = sortValue(request, store.rows()[entry], (*store.aggregate())(entry, sort.column));
        values[entry] = std::isnan(value) ? std::numeric_limits<double>::infinity() : sort.reversed ? -value : value;
    }
    std::ranges::stable_sort(entries, {}, [&](int entry) { return values[entry]; });
    return entries;
}

/// How many rows to take, if each costs this many predictions.
double rowLimit(const ExploreRequest& request, int predictionsPerRow, double fewest) {
    const Subject& subject = request.data->subject;
    const double fit = MaskStore::rowsThatFit(subject);
    return request.patient
               ? fit
               : std::min(fit, std::max(fewest, subject.affordableRows(secondsForMasks) / predictionsPerRow));
}

std::shared_ptr<const ContributionStore> contributionsFor(const ExploreRequest& request, RowSpan candidates,
                                                          std::shared_ptr<const ContributionStore> previous,
                                                          RunContext& context) {
    const ExplainData& data = *request.data;
    const ContributionJob job(data.subject);
    const Rows rows = sampleRows(candidates, rowLimit(request, job.predictionsPerRow(), 50));
    if (previous && previous->chosenClass == request.chosenClass &&
        (previous->rows == rows || std::ranges::equal(previous->rows, candidates))) {
        return previous;
    }
    const auto values = std::make_shared<RowMatrix>(std::ssize(rows), data.subject.columns());
    job.run(data.inputs, data.predictions, rows, request.chosenClass, context,
            [&](int entry, int /*output*/, const Eigen::VectorXd& own) { values->row(entry) = own.cast<float>(); });
    return std::make_shared<ContributionStore>(ContributionStore{rows, request.chosenClass, values});
}

/// Fills in the stores that hold the masks of `rows`.
void gatherMasks(Exploration& result, const Rows& rows, RunContext& context) {
    const ExplainData& data = result.data();
    if (!result.maskStore || !result.maskStore->holds(rows)) {
        result.maskStore = std::make_shared<MaskStore>(data.subject, data.inputs, rows, context);
        result.stepStore = nullptr;
    }
    if (data.subject.hasAttention() && (!result.stepStore || result.stepStore->member() != result.request.member)) {
        result.stepStore = std::make_shared<StepStore>(data.subject, result.request.member, data.inputs,
                                                       result.maskStore->rows(), context);
    }
}

/// Fills in the rows and their bands, from the sorted entries of the mask store.
void arrange(Exploration& result, const Rows& entries) {
    for (const int entry : entries) {
        result.rows.push_back(result.maskStore->rows()[entry]);
    }
    result.aggregate = std::make_shared<RowBands>(result.maskStore->aggregate(), entries);
    if (result.request.contributions) {
        const ContributionStore& store = *result.contributionStore;
        result.contributions = std::make_shared<RowBands>(store.values, placesIn(store.rows, result.rows));
    } else if (result.stepStore) {
        for (const auto& mask : result.stepStore->masks()) {
            result.steps.push_back(std::make_shared<RowBands>(mask, entries));
        }
    }
}

} // namespace

Rows filterRows(const ExplainData& data, const RowFilter& filter, std::optional<int> chosenClass) {
    const double leastError = filter.errorsOnly ? errorThreshold(data) : 0;
    const auto passes = [&](int row) {
        return (!filter.actualClass || data.actual[row] == *filter.actualClass) &&
               (!filter.predictedClass || data.predicted(row) == *filter.predictedClass) &&
               (!filter.errorsOnly || data.error(row) >= leastError) &&
               (!filter.picked || std::ranges::binary_search(filter.picked->tableRows, data.tableRows[row])) &&
               filter.output.contains(data.output(row, chosenClass)) &&
               (!filter.column || passesColumn(data.table.column(*filter.column), data.tableRows[row], filter));
    };
    Rows rows = allRows(data.rows());
    std::erase_if(rows, std::not_fn(passes));
    return rows;
}

Exploration explore(const ExploreRequest& request, const Exploration* previous, RunContext& context) {
    const ExplainData& data = *request.data;
    Exploration result{.request = request};
    if (previous != nullptr && previous->request.data == request.data) {
        result.maskStore = previous->maskStore;
        result.stepStore = previous->stepStore;
        result.contributionStore = previous->contributionStore;
        result.summary = previous->summary;
    }
    const auto summarise = [&] {
        if (!result.summary) {
            result.summary = std::make_shared<MaskSummary>(summariseMasks(data, context, result.maskStore.get()));
        }
    };
    Rows rows = filterRows(data, request.filter, request.chosenClass);
    if (const std::optional<int> segment = request.filter.segment) {
        summarise();
        std::erase_if(rows, [&](int row) { return result.summary->segmentOfRow[row] != *segment; });
    }
    result.passing = rows;
    if (!result.maskStore || !result.maskStore->holds(rows)) {
        // Attention costs about as much as predicting did, so only memory limits it.
        const double fewest = data.subject.hasAttention() ? result.matching() : fewestRowsForEffects;
        rows = sampleRows(rows, rowLimit(request, MaskReader(data.subject).predictionsPerRow(), fewest));
    }
    gatherMasks(result, rows, context);
    summarise();

    Rows entries = result.maskStore->entriesOf(rows);
    result.importance = result.maskStore->importance(entries);
    if (result.stepStore) {
        result.importanceByStep = result.stepStore->importanceByStep(entries);
    }
    if (request.contributions) {
        result.contributionStore = contributionsFor(request, rows, result.contributionStore, context);
        entries = result.maskStore->entriesOf(result.contributionStore->rows);
    }
    arrange(result, sortEntries(result, std::move(entries), context));
    const auto most = static_cast<int>(std::min<double>(result.matching(), MaskStore::rowsThatFit(data.subject)));
    result.moreFit = std::ssize(result.rows) < most;
    return result;
}

Rows listRows(const Exploration& exploration, std::string_view search) {
    const ExplainData& data = exploration.data();
    if (!search.empty()) {
        return data.names.find(search);
    }
    Rows rows = exploration.passing;
    if (data.classes() <= 2) {
        const int output = explainedOutput(data.predictions, 0, {});
        std::ranges::stable_sort(rows, std::greater(), [&](int row) { return data.predictions(row, output); });
    }
    std::ranges::transform(rows, rows.begin(), [&](int row) { return data.tableRows[row]; });
    return rows;
}

} // namespace tabscope
