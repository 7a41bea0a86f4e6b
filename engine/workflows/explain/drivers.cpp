#include "engine/workflows/explain/drivers.h"

#include "engine/core/number_text.h"
#include "engine/explain/importance.h"
#include "engine/formats/table_writer.h"
#include "engine/plots/amount_text.h"
#include "engine/plots/effect_plots.h"

#include <cmath>

namespace tabscope {
namespace {

std::vector<int> outputsToMeasure(const ExplainData& data, std::optional<int> chosenClass) {
    if (data.classes() > 2 && !chosenClass) {
        return allRows(data.classes());
    }
    return {explainedOutput(data.predictions, 0, chosenClass)};
}

Message describeValues(const Table& table, int column, const ValueGroup& group) {
    const Column& cells = table.column(column);
    if (group.kind == ValueGroup::Kind::Others) {
        return Message::tr("Other values");
    }
    if (group.soleValue && cells.type() == ColumnType::Number) {
        const bool isWhole = cells.summary().wholeNumbers && std::abs(*group.soleValue) < 1e15;
        return Message::tr("%1 is %2")
            .with(cells.name(), isWhole ? fixedText(*group.soleValue, 0) : exactText(*group.soleValue));
    }
    return Rule{{group.condition}}.describe(table);
}

Message effectSentence(const TargetCoding& target, const Driver& driver) {
    const double size = std::abs(driver.effect);
    if (target.classCount() == 0) {
        return (driver.effect > 0 ? Message::tr("%1: the predicted %2 is %3 higher.")
                                  : Message::tr("%1: the predicted %2 is %3 lower."))
            .with(driver.rule, target.name, plots::amountText(size));
    }
    const Message pattern = driver.effect > 0 ? Message::tr("%1: the chance that %2 is %3 is %4 points higher.")
                                              : Message::tr("%1: the chance that %2 is %3 is %4 points lower.");
    return pattern.with(driver.rule, target.name, target.classes[driver.output], plots::pointsText(size));
}

/// The target's mean over some rows, or the share of one class among them.
std::optional<double> meanActual(const ExplainData& data, RowSpan rows, int output) {
    double sum = 0;
    int known = 0;
    for (const int row : rows) {
        if (const double actual = data.actual[row]; !std::isnan(actual)) {
            sum += data.classes() > 0 ? static_cast<double>(actual == output) : actual;
            ++known;
        }
    }
    return known >= fewestRowsInValueGroup ? std::optional(sum / known) : std::nullopt;
}

Driver withWordsAndEvidence(const ExplainData& data, ColumnDriver measured) {
    Driver driver{std::move(measured)};
    Rows& inside = driver.values.rows;
    std::ranges::sort(inside);
    Rows outside;
    std::ranges::set_difference(allRows(data.rows()), inside, std::back_inserter(outside));
    driver.rule = describeValues(data.table, driver.column, driver.values);
    driver.sentence = effectSentence(data.model.target(), driver);
    driver.share = static_cast<double>(inside.size()) / data.rows();
    const std::optional<double> with = meanActual(data, inside, driver.output);
    const std::optional<double> without = meanActual(data, outside, driver.output);
    if (with && without) {
        driver.actualWith = with;
        driver.actualWithout = without;
    }
    return driver;
}

Message driversCaption(const TargetCoding& target, std::span<const Driver> drivers) {
    if (target.classCount() == 0) {
        return Message::tr("How much higher or lower the model puts %1 with these values than with the column's other "
                           "values, all else being equal. The most influential column comes first.")
            .with(target.name);
    }
    if (target.classCount() > 2 || drivers.empty()) {
        return Message::tr("How many percentage points these values add to the chance of a class, against the column's "
                           "other values and all else being equal. The most influential column comes first.");
    }
    return Message::tr("How many percentage points these values add to the chance that %1 is %2, against the column's "
                       "other values and all else being equal. The most influential column comes first.")
        .with(target.name, target.classes[drivers.front().output]);
}

} // namespace

std::vector<Driver> findDrivers(const ExplainData& data, RunContext& context, std::optional<int> chosenClass) {
    std::vector<Driver> drivers;
    if (data.table.columnCount() == 0) {
        return drivers;
    }
    std::vector<ColumnDriver> measured = measureDrivers(data.subject, {data.table, data.tableRows, data.inputs},
                                                        outputsToMeasure(data, chosenClass), context);
    drivers.reserve(measured.size());
    for (ColumnDriver& one : measured) {
        context.checkpoint();
        drivers.push_back(withWordsAndEvidence(data, std::move(one)));
    }
    return drivers;
}

Message describeEvidence(const ExplainData& data, const Driver& driver) {
    const TargetCoding& target = data.model.target();
    const std::string share = plots::shareText(driver.share);
    if (!driver.actualWith) {
        return Message::tr("This applies to %1 of the rows.").with(share);
    }
    if (target.classCount() == 0) {
        return Message::tr("This applies to %1 of the rows. Their actual %2 averages %3, against %4 in the other rows.")
            .with(share, target.name, plots::amountText(*driver.actualWith), plots::amountText(*driver.actualWithout));
    }
    return Message::tr("This applies to %1 of the rows. %2 is actually %3 in %4 of them, against %5 of the other rows.")
        .with(share, target.name, target.classes[driver.output], plots::shareText(*driver.actualWith),
              plots::shareText(*driver.actualWithout));
}

Message driversCaveat() {
    return Message::tr("These are patterns that the model found in the table. They do not prove that changing a value "
                       "would change the outcome.");
}

Message whyNoDrivers() {
    return Message::tr("A driver needs a column that moves the predictions, and at least %1 rows with similar values "
                       "in it. Explain more rows, or train a better model.")
        .with(fewestRowsInValueGroup);
}

plots::Bars driverBars(const ExplainData& data, std::span<const Driver> drivers) {
    const TargetCoding& target = data.model.target();
    plots::Bars bars{.title = Message::tr("Main drivers"),
                     .caption = driversCaption(target, drivers),
                     .labelTitle = Message::tr("Driver"),
                     .style = plots::BarStyle::Changes,
                     .series = {{Message::tr("Effect")}},
                     .format = plots::outputFormat(target)};
    for (const Driver& driver : drivers.first(std::min<std::size_t>(drivers.size(), mainDriverCount))) {
        bars.labels.push_back(target.classCount() > 2
                                  ? Message("%1 → %2", {}).with(driver.rule, target.classes[driver.output])
                                  : driver.rule);
        bars.series.front().values.push_back(driver.effect);
    }
    return bars;
}

plots::Bars driverGroupBars(const ExplainData& data, const Driver& driver) {
    const TargetCoding& target = data.model.target();
    const Column& column = data.table.column(driver.column);
    const Message output = plots::outputName(target, driver.output);
    plots::Bars bars{.title = Message::tr("%1 as %2 varies").with(output, column.name()),
                     .caption =
                         Message::tr("The mean prediction if all rows had these values. The line is the average."),
                     .labelTitle = Message::tr("Value"),
                     .style = plots::BarStyle::Diverging,
                     .series = {{output}},
                     .format = plots::outputFormat(target),
                     .base = driver.average};
    const Rows order =
        column.isNumeric() ? allRows(static_cast<int>(driver.groups.size())) : largestFirst(driver.outputs);
    for (const int index : order) {
        const ValueGroup& group = driver.groups[index];
        if (std::ssize(group.rows) >= fewestRowsInValueGroup) {
            bars.labels.push_back(group.kind == ValueGroup::Kind::Level
                                      ? Message::verbatim(*group.condition.levels.begin())
                                      : describeValues(data.table, driver.column, group));
            bars.series.front().values.push_back(driver.outputs[index]);
        }
    }
    if (driver.groups.back().kind == ValueGroup::Kind::Others && !column.isNumeric()) {
        const auto named = std::ranges::count(driver.groups, ValueGroup::Kind::Level, &ValueGroup::kind);
        bars.caption = Message::tr("%1 Only the %2 most common values have enough rows for a bar of their own.")
                           .with(bars.caption, named);
    }
    return bars;
}

void writeDrivers(const ExplainData& data, std::span<const Driver> drivers, TableWriter& writer) {
    writer.row(std::vector<std::string>{"column", "rule", "class", "effect", "strength", "share", "actual_with",
                                        "actual_without", "sentence"});
    const std::vector<std::string>& classes = data.model.target().classes;
    for (const Driver& driver : drivers) {
        writer.text(data.table.column(driver.column).name());
        writer.text(driver.rule.text());
        writer.text(classes.empty() ? std::string() : classes[driver.output]);
        for (const double number :
             {driver.effect, driver.strength, driver.share, driver.actualWith.value_or(std::nan("")),
              driver.actualWithout.value_or(std::nan(""))}) {
            writer.number(number);
        }
        writer.text(driver.sentence.text());
        writer.endRow();
    }
}

} // namespace tabscope
