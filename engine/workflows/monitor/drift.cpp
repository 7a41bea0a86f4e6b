#include "engine/workflows/monitor/drift.h"

#include "engine/explain/drift/reliance.h"
#include "engine/features/drift.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/monitor/model_columns.h"
#include "engine/workflows/monitor/new_rows.h"
#include "engine/workflows/prepare/replay.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

std::vector<double> sampleValuesOf(const FeatureStep& step, const Column& cells, RowSpan rows) {
    const ValueFormat format = step.formatFor(cells);
    std::vector<double> values(rows.size());
    std::ranges::transform(rows, values.begin(), [&](int row) { return step.sampleValue(cells.text(row), format); });
    return values;
}

/// A date that has only moved on may still have moved against another, such as a delivery against its order.
ColumnDrift compareColumn(const Preprocessor& model, int column, const Table& matched, RowSpan rows,
                          std::span<const double> groups) {
    const FeatureStep& step = *model.steps()[column];
    const std::vector<std::string> partners = step.partners();
    const double level = driftFalseAlarmRate / static_cast<double>(model.steps().size() * (1 + partners.size()));
    const std::vector<double> values = sampleValuesOf(step, matched.column(column), rows);
    ColumnDrift drift = compareWithTraining(step, values, groups, level);
    for (int partner = 0; !drift.hasDrifted && partner < std::ssize(partners); ++partner) {
        if (const NumberStatistics* gaps = step.differenceStatistics(partner)) {
            const int other = matched.indexOf(partners[partner]);
            std::vector<double> seconds = sampleValuesOf(*model.steps()[other], matched.column(other), rows);
            std::ranges::transform(values, seconds, seconds.begin(), std::minus());
            const ColumnDrift gap =
                compareDateGaps(step.column(), model.columns()[other], *gaps, seconds, groups, level);
            drift = gap.hasDrifted ? gap : drift;
        }
    }
    return drift;
}

std::vector<ColumnDrift> compareColumns(const TrainedModel& model, const Table& table, const Table& matched,
                                        RunContext& context) {
    constexpr int mostRows = 100'000; // More would show only differences that are too small to report.
    const Rows rows = sampleRows(allRows(matched.rows()), mostRows);
    const std::vector<double> groups = splitGroupsOf(model, table, rows);
    const int count = model.preprocessor().schema().columns;
    const Eigen::VectorXd reliance = measureReliance(subjectOf(model), context);
    std::vector<ColumnDrift> columns(count);
    forEachPiece(count, 1, context, Message::tr("Comparing with the training rows"), [&](int column, int /*one*/) {
        columns[column] = compareColumn(model.preprocessor(), column, matched, rows, groups);
        columns[column].reliance = reliance[column];
    });
    std::ranges::stable_sort(columns, std::greater(),
                             [](const ColumnDrift& column) { return std::pair(column.hasDrifted, column.reliance); });
    return columns;
}

std::string timeColumnOf(const TrainedModel& model, const Table& table, const std::string& wanted) {
    if (!wanted.empty()) {
        return table.column(wanted).name();
    }
    const SplitSettings& split = model.parts().provenance.split;
    if (std::string name = matchName(table.names(), split.column); split.kind == SplitKind::Time && !name.empty()) {
        return name;
    }
    // The date of the outcome is later than, say, a date of birth.
    const Column* latest = nullptr;
    for (const Column& column : table.columns()) {
        const bool isDated = column.type() == ColumnType::Date && column.summary().gaps <= column.rows() / 10;
        if (isDated && (latest == nullptr || column.summary().mean > latest->summary().mean)) {
            latest = &column;
        }
    }
    return latest == nullptr ? "" : latest->name();
}

/// A check that corrects nothing says that a column has shifted, which the report says better.
void addCorrections(const std::vector<Check>& checks, DriftReport& report) {
    for (const Check& check : checks) {
        if (!check.done.empty() && std::ranges::count(report.checks, check) == 0) {
            report.checks.push_back(check);
        }
    }
}

void addHistory(const TrainedModel& model, const Table& table, const DriftSettings& settings, DriftReport& report,
                RunContext& context) {
    TestSet test = rowsNewTo({.model = model}, table, {.mapping = settings.mapping, .undone = settings.undone});
    if (test.flatters && !settings.undone.contains(overlapUndoKey)) {
        report.warnings.push_back(
            Message::tr("The model learned from many of the rows whose outcome is known, so they cannot show whether "
                        "its scores have held up. Use a table of newer rows only."));
        return;
    }
    addCorrections(test.checks, report);
    test.truth.predicted = predictAll(model, test.inputs, context);
    Timeline timeline =
        report.timeColumn.empty() ? Timeline() : timelineOf(table.column(report.timeColumn), test.truth.rows);
    if (timeline.periods.empty()) {
        timeline.periods = {{.members = allRows(test.truth.size())}};
    }
    report.history = scoreByPeriod(test.truth, test.groups, timeline, model.threshold(), model.validation());
}

void addUncomparedColumns(const TrainedModel& model, DriftReport& report) {
    for (const FittedColumn& column : model.preprocessor().columns()) {
        if (column.levelRows.size() != column.levels.size()) {
            report.warnings.push_back(
                Message::tr("The model was saved without the shares of the levels of “%1”, so a change in them cannot "
                            "be seen. Train it again to have them compared.")
                    .with(column.name));
        }
    }
}

} // namespace

std::span<const ColumnDrift> DriftReport::drifted() const {
    return std::span(columns).first(std::ranges::count_if(columns, &ColumnDrift::hasDrifted));
}

Message DriftReport::sentence() const {
    if (drifted().empty()) {
        constexpr int fewRows = 30;
        return rows < fewRows ? Message::tr("No column clearly differs from the training rows, but so few rows would "
                                            "show only a very large change.")
                              : Message::tr("No column clearly differs from the training rows.");
    }
    double reliance = 0;
    for (const ColumnDrift& column : drifted()) {
        reliance += column.reliance;
    }
    const Message seen =
        counted(drifted().size(), Message::tr("%1 of %2 columns has shifted since training: “%3”."),
                Message::tr("%1 of %2 columns have shifted since training. Of these, the model relies most on “%3”."));
    constexpr double littleReliance = 0.05;
    const Message meaning = reliance < littleReliance
                                ? Message::tr("The change touches only %1 of what the model relies on, so the "
                                              "predictions should hardly be affected.")
                                : Message::tr("The change touches %1 of what the model relies on, so the predictions "
                                              "may be less accurate. Check how "
                                              "the data was exported, or train on recent rows.");
    return Message::tr("%1 %2").with(seen.with(columns.size(), columns.front().name),
                                     meaning.with(RowShare{reliance}.text()));
}

DriftReport measureDrift(const TrainedModel& model, const Table& table, const DriftSettings& settings,
                         RunContext& context) {
    context.report(Message::tr("Preparing the rows"), 0);
    DriftReport report{.rows = table.rows(), .timeColumn = timeColumnOf(model, table, settings.timeColumn)};
    TableMatch match;
    const Table matched = matchToModel(model, table, settings.mapping, match, settings.undone);
    addCorrections(match.checks(), report);
    addUncomparedColumns(model, report);
    report.columns = compareColumns(model, table, matched, context);
    if (hasOutcomes(model, table, settings.mapping)) {
        addHistory(model, table, settings, report, context);
    }
    return report;
}

} // namespace tabscope
