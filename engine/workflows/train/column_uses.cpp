#include "engine/workflows/train/column_uses.h"

#include "engine/table/checks/class_labels.h"
#include "engine/table/values/spellings.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/target_checks.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

int knownRows(const Column& column) {
    return column.rows() - column.summary().gaps;
}

/// The column as numbers, or nothing if most of its cells are something else.
std::optional<Column> asNumbers(const Column& column) {
    const Column numbers = column.as(ColumnType::Number);
    const bool readable = column.type() != ColumnType::Date && 2 * knownRows(numbers) >= knownRows(column);
    return readable ? std::optional(numbers) : std::nullopt;
}

[[noreturn]] void refuseOneValue(const Column& target) {
    throw Error(Message::tr("The target “%1” has only one value, so there is nothing to learn. Choose another "
                            "target.")
                    .with(target.name()));
}

/// Which of two levels is the positive class.
int positiveLevel(const Column& labels, const std::string& chosen) {
    if (chosen.empty()) {
        const int rarer = labels.levelRows(0) < labels.levelRows(1) ? 0 : 1;
        return whichIsYes(labels.levelName(0), labels.levelName(1)).value_or(rarer);
    }
    LabelIndex index;
    index.add(std::string(labels.levelName(0)), 0);
    index.add(std::string(labels.levelName(1)), 1);
    const int level = index.find(chosen);
    if (level < 0) {
        throw UsageError(Message::tr("The positive class must be “%1” or “%2”, not “%3”.")
                             .with(labels.levelName(0), labels.levelName(1), chosen));
    }
    return level;
}

std::vector<std::string> classLabels(const Column& target, const std::string& positive) {
    const Column labels = target.as(ColumnType::Category);
    if (labels.levelCount() < 2) {
        refuseOneValue(target);
    }
    if (labels.levelCount() > mostClasses) {
        throw Error(Message::tr("The target “%1” has %2 different values, and a classifier can have at most %3 "
                                "classes. Choose another target or, if these are numbers, regression.")
                        .with(target.name(), labels.levelCount(), mostClasses));
    }
    if (labels.levelCount() == knownRows(labels)) {
        throw Error(Message::tr("No two rows have the same value of the target “%1”, so there are no classes to "
                                "learn. Choose another target or, if these are numbers, regression.")
                        .with(target.name()));
    }
    std::vector<std::string> classes(labels.levelCount());
    for (int level = 0; level < labels.levelCount(); ++level) {
        classes[level] = labels.levelName(level);
    }
    if (classes.size() == 2 && positiveLevel(labels, positive) == 0) {
        std::swap(classes[0], classes[1]);
    }
    return classes;
}

/// A stratum for each value if there are few, and otherwise bands of equal size. -1 for a gap.
std::vector<int> strataOf(const Column& target) {
    constexpr std::size_t mostValues = 100;
    constexpr std::size_t mostBands = 50;
    const std::vector<double> values = target.isNumeric() ? target.numbers() : groupNumbers(target);
    std::vector<double> sorted;
    std::ranges::copy_if(values, std::back_inserter(sorted), [](double value) { return !std::isnan(value); });
    std::ranges::sort(sorted);
    std::vector<double> starts;
    std::ranges::unique_copy(sorted, std::back_inserter(starts));
    if (target.isNumeric() && starts.size() > std::min(mostValues, sorted.size() / 3)) {
        starts.resize(std::clamp<std::size_t>(sorted.size() / 10, 1, mostBands));
        for (std::size_t band = 0; band < starts.size(); ++band) {
            starts[band] = sorted[band * sorted.size() / starts.size()];
        }
    }
    std::vector<int> strata;
    strata.reserve(values.size());
    for (const double value : values) {
        const auto next = std::isnan(value) ? starts.begin() : std::ranges::upper_bound(starts, value);
        strata.push_back(static_cast<int>(next - starts.begin()) - 1);
    }
    return strata;
}

std::vector<double> keysOf(const Table& table, const SplitSettings& split) {
    if (split.kind == SplitKind::Stratified) {
        return {};
    }
    if (split.column.empty()) {
        throw UsageError(Message::tr("Choose the column to split by."));
    }
    const Column& column = table.column(split.column);
    if (split.kind == SplitKind::Group) {
        return groupNumbers(column);
    }
    // Order numbers may have been read as codes.
    const std::optional<Column> times = column.isNumeric() ? column : asNumbers(column);
    if (!times) {
        throw Error(Message::tr("The column “%1” holds neither dates nor numbers, so it cannot order the rows in "
                                "time.")
                        .with(column.name()));
    }
    return times->numbers();
}

} // namespace

TargetCoding describeTarget(const Table& table, const TrainSettings& settings) {
    if (settings.target.empty()) {
        throw UsageError(Message::tr("Choose a target: the column to predict."));
    }
    Corrections reportedElsewhere{settings.undone};
    const Column column = cleanTarget(table.column(settings.target), settings.task, reportedElsewhere);
    if (knownRows(column) < leastTrainingRows) {
        throw Error(Message::tr("Too few rows have a value of the target “%1”: training needs at least %2, and "
                                "there are %3.")
                        .with(column.name(), leastTrainingRows, knownRows(column)));
    }
    if ((settings.task ? *settings.task : suggestTask(column)) == Task::Classification) {
        return {.name = column.name(), .classes = classLabels(column, settings.positive)};
    }
    const std::optional<Column> numbers = asNumbers(column);
    if (!numbers) {
        throw Error(Message::tr("The target “%1” does not hold numbers, which regression needs. Choose "
                                "classification, or another target.")
                        .with(column.name()));
    }
    if (numbers->summary().min == numbers->summary().max) {
        refuseOneValue(column);
    }
    const RegressionLoss loss = settings.loss.value_or(RegressionLoss::Squared);
    if (numbers->summary().min < 0 && !lossInfo(loss).allowsNegative) {
        throw Error(Message::tr("The loss “%1” needs a target that is never negative, but “%2” goes down to %3. Choose "
                                "the loss “squared” or “absolute”, or leave those rows out.")
                        .with(lossKeys[loss], column.name(), numbers->summary().min));
    }
    return {.name = column.name(), .objective = objectiveFor(loss), .format = numbers->format()};
}

void requireInputs(const Table& table, const TrainSettings& settings, std::span<const ColumnRole> roles) {
    for (const auto& [name, role] : settings.roles) {
        table.indexOf(name);
    }
    if (inputColumns(roles).empty()) {
        throw Error(Message::tr("No column is left to learn from: all are ignored, empty, constant or identifiers. "
                                "Make at least one an input."));
    }
}

std::vector<double> rowWeights(const Table& table, const std::string& column) {
    if (column.empty()) {
        return {};
    }
    const std::optional<Column> numbers = asNumbers(table.column(column));
    if (!numbers) {
        throw Error(Message::tr("The column “%1” does not hold numbers, so it cannot weight the rows.").with(column));
    }
    std::vector<double> weights = numbers->numbers();
    for (int row = 0; row < table.rows(); ++row) {
        if (weights[row] < 0) {
            throw Error(Message::tr("Row %1 has a negative weight in the column “%2”. Weights must be 0 or more.")
                            .with(row + 1, column));
        }
        weights[row] = std::isnan(weights[row]) ? 0 : weights[row];
    }
    return weights;
}

std::vector<double> groupNumbers(const Column& column) {
    const Column groups = column.as(ColumnType::Category);
    std::vector<double> numbers(groups.rows());
    for (int row = 0; row < groups.rows(); ++row) {
        numbers[row] = groups.level(row) >= 0 ? groups.level(row) : std::numeric_limits<double>::quiet_NaN();
    }
    return numbers;
}

void requireTestShare(double share) {
    if (std::isnan(share) || share < 0 || share >= 1) {
        throw UsageError(Message::tr("The test share must be at least 0 and below 1, not %1.").with(share));
    }
}

SplitKeys splitKeysOf(const Table& table, const Column& target, const SplitSettings& split) {
    return {split.kind, strataOf(target), keysOf(table, split)};
}

} // namespace tabscope
