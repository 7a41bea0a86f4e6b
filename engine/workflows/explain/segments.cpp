#include "engine/workflows/explain/segments.h"

#include "engine/explain/mask_store.h"
#include "engine/explain/masks.h"
#include "engine/explain/segment_rules.h"
#include "engine/formats/table_writer.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

Matrix masksOf(const ExplainData& data, const Rows& rows, RunContext& context, const MaskStore* store) {
    if (store != nullptr && store->holds(rows)) {
        return (*store->aggregate())(store->entriesOf(rows), Eigen::all);
    }
    return *MaskStore(data.subject, data.inputs, rows, context).aggregate();
}

/// Under a plan, what counts is which columns a row reads, and not how the attention is shared among them.
Matrix profilesOf(const Subject& subject, const Matrix& masks) {
    if (subject.readingPlan() == nullptr) {
        return masks;
    }
    const Matrix read = (masks.array() > 0).cast<float>();
    return read.array().colwise() / read.array().rowwise().sum();
}

/// Dense masks always differ a little from place to place. Under a plan, any difference is a real one.
double leastContrastFor(const Subject& subject) {
    return subject.readingPlan() == nullptr ? 0.25 : 0.1;
}

/// Under a plan, those that most of the segment's rows read. Otherwise those that hold 90% of the masks.
std::vector<int> columnsUsed(const Subject& subject, const Matrix& masks, const Eigen::VectorXd& use) {
    std::vector<int> columns;
    double held = 0;
    for (const int column : largestFirst(use)) {
        const bool mostRowsRead = 2 * (masks.col(column).array() > 0).count() > masks.rows();
        if (subject.readingPlan() == nullptr ? held < 0.9 : mostRowsRead) {
            columns.push_back(column);
        }
        held += use[column];
    }
    return columns;
}

/// Fills in each segment's use of the columns, and its rule's fit. `places` has its rows of `masks`.
void describeUse(const Subject& subject, const Matrix& masks, const Matrix& profiles, std::span<const Rows> places,
                 std::span<Segment> segments) {
    Matrix centres(segments.size(), profiles.cols());
    for (int index = 0; index < centres.rows(); ++index) {
        centres.row(index) = profiles(places[index], Eigen::all).colwise().mean();
    }
    for (int index = 0; index < centres.rows(); ++index) {
        Segment& segment = segments[index];
        const Matrix own = masks(places[index], Eigen::all);
        segment.use = own.colwise().mean().transpose().cast<double>();
        segment.columns = columnsUsed(subject, own, segment.use);
        const auto fitting = std::ranges::count_if(places[index], [&](int place) {
            const Vector distances = (centres.rowwise() - profiles.row(place)).rowwise().squaredNorm();
            return distances[index] <= distances.minCoeff();
        });
        segment.fit = static_cast<double>(fitting) / static_cast<double>(places[index].size());
    }
}

void describeOutcome(const ExplainData& data, const Rows& rows, Segment& segment) {
    segment.rows = static_cast<int>(rows.size());
    const Predictions mean = data.predictions(rows, Eigen::all).colwise().mean();
    const int output = explainedOutput(mean, 0, std::nullopt);
    segment.predicted = mean(0, output);
    if (data.classes() > 0) {
        segment.outcomeClass = output;
    }
    Rows labelled = rows;
    std::erase_if(labelled, [&](int row) { return std::isnan(data.actual[row]); });
    const auto count = static_cast<double>(labelled.size());
    for (const int row : labelled) {
        const double outcome =
            segment.outcomeClass ? static_cast<double>(data.actual[row] == output) : data.actual[row];
        segment.actual = segment.actual.value_or(0) + outcome / count;
        segment.error = segment.error.value_or(0) + data.error(row) / count;
    }
}

} // namespace

int MaskSummary::segmentOf(const Table& inputs, int row) const {
    const auto holds = [&](const Segment& segment) { return segment.rule.holdsFor(inputs, row); };
    // The rules leave no row out, so the last need not be tried.
    return static_cast<int>(std::find_if(segments.begin(), segments.end() - 1, holds) - segments.begin());
}

Rows rowsToSummarise(const ExplainData& data) {
    const double affordable =
        data.subject.affordableRows(secondsForMasks) / MaskReader(data.subject).predictionsPerRow();
    return sampleRows(allRows(data.rows()), std::clamp<double>(affordable, fewestRowsForEffects, mostRowsToSummarise));
}

MaskSummary summariseMasks(const ExplainData& data, RunContext& context, const MaskStore* store) {
    const Rows sample = rowsToSummarise(data);
    const Matrix masks = masksOf(data, sample, context, store);
    const Matrix profiles = profilesOf(data.subject, masks);
    context.report(Message::tr("Finding segments"), 0);
    MaskSummary summary{.truth = measureMaskTruth(data.subject, data.inputs, sample, masks)};

    Rows sampleInTable;
    for (const int row : sample) {
        sampleInTable.push_back(data.tableRows[row]);
    }
    for (const Rule& rule : findSegmentRules(data.table, sampleInTable, profiles, leastContrastFor(data.subject))) {
        const std::string name(1, static_cast<char>('A' + summary.segments.size()));
        summary.segments.push_back({name, rule, rule.describe(data.table)});
    }
    context.throwIfCancelled();

    std::vector<Rows> rows(summary.segments.size());
    for (int row = 0; row < data.rows(); ++row) {
        summary.segmentOfRow.push_back(summary.segmentOf(data.table, data.tableRows[row]));
        rows[summary.segmentOfRow.back()].push_back(row);
    }
    std::vector<Rows> places(summary.segments.size());
    for (int place = 0; place < std::ssize(sample); ++place) {
        places[summary.segmentOfRow[sample[place]]].push_back(place);
    }
    describeUse(data.subject, masks, profiles, places, summary.segments);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        describeOutcome(data, rows[index], summary.segments[index]);
    }
    return summary;
}

void writeSegments(const ExplainData& data, const MaskSummary& summary, TableWriter& writer) {
    writer.row(std::vector<std::string>{"row", "segment"});
    for (int row = 0; row < data.rows(); ++row) {
        writer.text(std::to_string(data.tableRows[row] + 1));
        writer.text(summary.segments[summary.segmentOfRow[row]].name);
        writer.endRow();
    }
}

} // namespace tabscope
