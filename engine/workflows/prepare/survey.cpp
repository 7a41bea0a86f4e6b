#include "engine/workflows/prepare/survey.h"

#include "engine/core/even_sample.h"
#include "engine/core/parallel.h"
#include "engine/plots/row_groups.h"
#include "engine/table/checks/near_duplicates.h"
#include "engine/table/checks/outcomes.h"
#include "engine/table/values/text.h"
#include "engine/workflows/train/training_rows.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

struct SurveyGroup {
    Message label;
    Rows rows;
    double centre = 0; ///< Of a range of numbers, or of dates as years.
};

/// A column's rows by range or by level, and apart from them its gaps.
struct SurveyGroups {
    std::vector<SurveyGroup> filled;
    Rows gaps;
};

std::vector<SurveyGroup> groupsByRange(const Column& column, const Rows& filled) {
    constexpr int mostRanges = 12;
    constexpr double secondsInYear = 365.2425 * 86'400;
    std::vector<double> values(filled.size());
    std::ranges::transform(filled, values.begin(), [&](int row) { return column.number(row); });
    std::vector<SurveyGroup> groups;
    for (Rows& places : plots::groupByValue(values, mostRanges)) {
        const double median = values[places[places.size() / 2]];
        std::ranges::transform(places, places.begin(), [&](int place) { return filled[place]; });
        groups.push_back(
            {{}, std::move(places), column.type() == ColumnType::Date ? 1970 + median / secondsInYear : median});
    }
    return groups;
}

std::vector<SurveyGroup> groupsByLevel(const Column& column, const Rows& filled) {
    constexpr std::size_t mostLevels = 20;
    const std::vector<int> numbers = valueNumbers(column, filled);
    std::vector<Rows> byLevel(tallyOf(numbers).size());
    for (std::size_t place = 0; place < filled.size(); ++place) {
        byLevel[numbers[place]].push_back(filled[place]);
    }
    if (!column.isNumeric()) { // Numbers stay in their own order.
        std::ranges::stable_sort(byLevel, std::greater(), [](const Rows& rows) { return rows.size(); });
    }
    std::vector<SurveyGroup> groups;
    Rows others;
    for (Rows& rows : byLevel) {
        if (groups.size() < mostLevels && std::ssize(rows) >= plots::fewestRowsInGroup) {
            const int row = rows.front();
            const bool hasLevels = column.type() == ColumnType::Category;
            groups.push_back(
                {Message::verbatim(excerpt(hasLevels ? column.levelName(column.level(row)) : column.text(row))),
                 std::move(rows)});
        } else {
            others.insert(others.end(), rows.begin(), rows.end());
        }
    }
    if (!others.empty()) {
        groups.push_back({Message::tr("Rarer values"), std::move(others)});
    }
    return groups;
}

/// A few numbers, such as 0 and 1, read better as levels than as a line.
bool isSurveyedByRange(const Column& column) {
    constexpr int fewestValues = 6;
    return column.isNumeric() && std::ssize(tallyOf(valueNumbers(column, allRows(column.rows())))) >= fewestValues;
}

SurveyGroups surveyGroupsOf(const Column& column, bool byRange) {
    SurveyGroups groups;
    Rows filled;
    for (int row = 0; row < column.rows(); ++row) {
        (column.isGap(row) ? groups.gaps : filled).push_back(row);
    }
    groups.filled = byRange ? groupsByRange(column, filled) : groupsByLevel(column, filled);
    return groups;
}

double shareExplainedBy(const Column& column, const Outcomes& outcomes) {
    const SurveyGroups groups = surveyGroupsOf(column, isSurveyedByRange(column));
    std::vector<int> groupOfRow(column.rows(), static_cast<int>(groups.filled.size())); // The gaps come last.
    for (int group = 0; group < std::ssize(groups.filled); ++group) {
        for (const int row : groups.filled[group].rows) {
            groupOfRow[row] = group;
        }
    }
    std::vector<int> groupOfOutcome(outcomes.rows.size());
    std::ranges::transform(outcomes.rows, groupOfOutcome.begin(), [&](int row) { return groupOfRow[row]; });
    return std::max(0.0, shareExplained(outcomes, groupOfOutcome));
}

/// What one series of a figure shows: the target's mean, or the share of a class.
struct TargetMeasure {
    Message name;
    std::optional<int> label;

    double over(const TableSurvey& survey, const Rows& rows) const {
        const auto add = [&](double sum, int row) {
            return sum + (label ? static_cast<double>(survey.actual[row] == *label) : survey.actual[row]);
        };
        return std::accumulate(rows.begin(), rows.end(), 0.0, add) / static_cast<double>(rows.size());
    }
};

std::vector<TargetMeasure> measuresOf(const TableSurvey& survey) {
    constexpr std::size_t mostClassesShown = 6;
    if (survey.classes.empty()) {
        return {{Message::tr("Mean of “%1”").with(survey.target)}};
    }
    std::vector<int> labels = survey.classes.size() == 2 ? Rows{1} : allRows(static_cast<int>(survey.classes.size()));
    if (labels.size() > mostClassesShown) {
        const std::vector<int> numbers(survey.actual.begin(), survey.actual.end());
        std::vector<int> counts = tallyOf(numbers);
        counts.resize(labels.size());
        std::ranges::stable_sort(labels, std::greater(), [&](int label) { return counts[label]; });
        labels.resize(mostClassesShown);
    }
    std::vector<TargetMeasure> measures;
    measures.reserve(labels.size());
    for (const int label : labels) {
        measures.push_back({Message::tr("Share of “%1”").with(survey.classes[label]), label});
    }
    return measures;
}

plots::Plot rangesAgainstTarget(const TableSurvey& survey, const Column& column, const SurveyGroups& groups) {
    const std::vector<TargetMeasure> measures = measuresOf(survey);
    const double scale = survey.classes.empty() ? 1 : 100;
    const Message shown = measures.size() == 1 ? measures.front().name : Message::tr("Share of the rows");
    plots::Plot plot{.caption = Message::tr("Each point stands for a range of about equally many training rows."),
                     .x = {Message::verbatim(column.name())},
                     .y = {survey.classes.empty() ? shown : Message::tr("%1, in percent").with(shown)}};
    for (int colour = 0; colour < std::ssize(measures); ++colour) {
        plots::Series line{.name = measures[colour].name, .colour = colour};
        for (const SurveyGroup& group : groups.filled) {
            line.points.push_back({group.centre, scale * measures[colour].over(survey, group.rows)});
        }
        plot.series.push_back({.points = line.points, .stroke = plots::Stroke::Markers, .colour = colour});
        plot.series.push_back(std::move(line));
        if (std::ssize(groups.gaps) >= plots::fewestRowsInGroup) {
            plot.levels.push_back(
                {Message::tr("Where it is missing"), scale * measures[colour].over(survey, groups.gaps), colour});
        }
    }
    return plot;
}

plots::Bars levelsAgainstTarget(const TableSurvey& survey, const Column& column, SurveyGroups groups) {
    if (!groups.gaps.empty()) {
        groups.filled.push_back({Message::tr("Missing"), std::move(groups.gaps)});
    }
    const std::vector<TargetMeasure> measures = measuresOf(survey);
    const Message shown = measures.size() == 1 ? measures.front().name : Message::tr("Share of the rows");
    plots::Bars bars{.caption = Message::tr("%1 at each value, with its number of rows in brackets.").with(shown),
                     .labelTitle = Message::verbatim(column.name()),
                     .format = survey.classes.empty() ? plots::NumberStyle::Number : plots::NumberStyle::Percent};
    for (const SurveyGroup& group : groups.filled) {
        bars.labels.push_back(Message("%1 (%2)", {}).with(group.label, group.rows.size()));
    }
    for (int colour = 0; colour < std::ssize(measures); ++colour) {
        plots::BarSeries& series = bars.series.emplace_back(plots::BarSeries{measures[colour].name, {}, colour});
        for (const SurveyGroup& group : groups.filled) {
            series.values.push_back(measures[colour].over(survey, group.rows));
        }
    }
    return bars;
}

void addNearDuplicates(TableSurvey& survey) {
    std::vector<int> columns(survey.columns.size());
    std::ranges::transform(survey.columns, columns.begin(), &ColumnSurvey::column);
    for (const SimilarColumns& pair : findNearDuplicates(survey.sample, columns)) {
        survey.columns[pair.first].nearDuplicates.push_back({columns[pair.second], pair.similarity});
        survey.columns[pair.second].nearDuplicates.push_back({columns[pair.first], pair.similarity});
    }
}

} // namespace

TableSurvey surveyTable(const TrainRequest& request, RunContext& context) {
    constexpr std::size_t mostRows = 10'000;
    const TrainingRows training = chooseTrainingRows(request, context);
    const Rows rows = evenSample(training.checked.rows.training, mostRows);
    TableSurvey survey{training.checked.table.select(rows), training.target.name, training.target.classes,
                       training.truth.about(rows).actual};
    for (int column = 0; column < request.table.columnCount(); ++column) {
        if (const Column& whole = request.table.column(column); whole.name() != survey.target) {
            survey.columns.push_back(
                {.column = column, .gapShare = static_cast<double>(whole.summary().gaps) / whole.rows()});
        }
    }
    const Outcomes outcomes{allRows(survey.sample.rows()),
                            survey.classes.empty() ? ranksOf(survey.actual) : survey.actual,
                            static_cast<int>(survey.classes.size())};
    parallelFor(static_cast<int>(survey.columns.size()), [&](int index) {
        context.throwIfCancelled();
        survey.columns[index].shareExplained =
            shareExplainedBy(survey.sample.column(survey.columns[index].column), outcomes);
    });
    std::ranges::stable_sort(survey.columns, std::greater(), &ColumnSurvey::shareExplained);
    addNearDuplicates(survey);
    return survey;
}

plots::PlotOrBars columnAgainstTarget(const TableSurvey& survey, int column) {
    const Column& cells = survey.sample.column(column);
    const bool byRange = isSurveyedByRange(cells);
    const SurveyGroups ranges = surveyGroupsOf(cells, byRange);
    plots::PlotOrBars figure;
    if (byRange && ranges.filled.size() > 1) {
        figure = rangesAgainstTarget(survey, cells, ranges);
    } else {
        figure = levelsAgainstTarget(survey, cells, surveyGroupsOf(cells, false));
    }
    std::visit([&](auto& own) { own.title = Message::tr("“%1” by “%2”").with(survey.target, cells.name()); }, figure);
    return figure;
}

} // namespace tabscope
