#include "engine/workflows/train/target_checks.h"

#include "engine/table/cells.h"
#include "engine/table/checks/class_labels.h"
#include "engine/table/checks/outcomes.h"
#include "engine/table/values/text.h"
#include "engine/workflows/evaluate/fair_rows.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

/// The column with other cells, which are read in the same way.
Column withCells(const Column& column, FunctionRef<std::string_view(int row)> cell) {
    auto cells = std::make_shared<Cells>();
    for (int row = 0; row < column.rows(); ++row) {
        cells->push(cell(row));
    }
    ColumnSettings settings = column.settings();
    settings.type = column.type();
    if (column.isNumeric()) {
        settings.format = column.format();
        settings.rules = column.format().rules;
    }
    return {column.name(), std::move(cells), settings};
}

Column withoutRemarks(const Column& target, Corrections& corrections) {
    Column numbers = target.as(ColumnType::Number);
    int row = 0;
    while (target.isGap(row) || !numbers.isGap(row)) {
        ++row;
    }
    corrections.accept({Message::tr("The target “%1” holds numbers, but also remarks such as “%2”.")
                            .with(target.name(), excerpt(target.text(row))),
                        Message::tr("It is learned as a quantity, from the rows that have a number. If the numbers are "
                                    "codes, choose classification as the task.")});
    return numbers;
}

Column withoutCodes(const Column& target, Corrections& corrections) {
    const Rows coded = rowsWithMissingCodes(target.name(), target.numbers(), corrections);
    if (coded.empty()) {
        return target;
    }
    return withCells(target, [&](int row) { return std::ranges::binary_search(coded, row) ? "" : target.text(row); });
}

Column withoutMisspellings(const Column& target, Corrections& corrections) {
    std::vector<int> meant = allRows(target.levelCount());
    for (const Misspelling& found : findMisspellings(target)) {
        const std::string typed(target.levelName(found.level));
        const Message seen =
            counted(target.levelRows(found.level),
                    Message::tr("In %1 row, the target “%2” is “%3”, which looks like a misspelling."),
                    Message::tr("In %1 rows, the target “%2” is “%3”, which looks like a misspelling."));
        if (corrections.accept({seen.with(target.name(), typed),
                                Message::tr("That is read as “%1”.").with(target.levelName(found.meant)),
                                "typo:" + typed})) {
            meant[found.level] = found.meant;
        }
    }
    if (meant == allRows(target.levelCount())) {
        return target;
    }
    return withCells(target,
                     [&](int row) { return target.isGap(row) ? "" : target.levelName(meant[target.level(row)]); });
}

/// A few whole numbers, far apart and at uneven steps, that all occur often.
bool mayBeClassCodes(const Column& target) {
    constexpr int mostCodes = 50;
    constexpr int fewestRowsOfCode = 5;
    constexpr double leastMeanStep = 5;
    if (target.type() != ColumnType::Number || !target.summary().wholeNumbers || target.summary().min < 0 ||
        target.summary().max > std::numeric_limits<int>::max()) {
        return false;
    }
    const std::vector<int> counts = tallyOf(valueNumbers(target, allRows(target.rows())));
    if (std::ssize(counts) > mostCodes || std::ranges::min(counts) < fewestRowsOfCode) {
        return false;
    }
    int step = 0;
    for (const double value : target.numbers()) {
        step = std::isnan(value) ? step : std::gcd(step, static_cast<int>(value - target.summary().min));
    }
    const double meanStep = (target.summary().max - target.summary().min) / static_cast<double>(counts.size());
    return step == 1 && meanStep > leastMeanStep;
}

std::vector<int> rowsOfEachClass(const TargetCoding& target, std::span<const double> actual, RowSpan rows) {
    std::vector<int> counts(target.classes.size());
    for (const int row : counts.empty() ? RowSpan() : rows) {
        ++counts[static_cast<int>(actual[row])];
    }
    return counts;
}

std::string quotedClasses(const TargetCoding& target, FunctionRef<bool(int)> isNamed) {
    constexpr int mostNamed = 5;
    std::string list;
    int named = 0;
    for (int label = 0; label < std::ssize(target.classes); ++label) {
        if (!isNamed(label)) {
            continue;
        }
        if (++named > mostNamed) {
            return list + ", …";
        }
        list += (list.empty() ? "“" : ", “") + excerpt(target.classes[label]) + "”";
    }
    return list;
}

} // namespace

Column cleanTarget(const Column& target, std::optional<Task> task, Corrections& corrections) {
    const bool hasRemarks = task != Task::Classification && isQuantityWithRemarks(target);
    const Column column = hasRemarks ? withoutRemarks(target, corrections) : target;
    if (column.type() == ColumnType::Number) {
        return withoutCodes(column, corrections);
    }
    const bool mergesSpellings = column.type() == ColumnType::Category && column.settings().mergeSpellings;
    return mergesSpellings ? withoutMisspellings(column, corrections) : column;
}

void checkClasses(const Column& cleaned, const TargetCoding& target, std::span<const double> actual, const Split& split,
                  const TrainSettings& settings, Corrections& corrections) {
    constexpr int mostRowsOfStrayClass = 3;
    constexpr int fewestRowsOfMainClass = 30;
    if (!settings.task && target.classes.empty() && mayBeClassCodes(cleaned)) {
        corrections.accept({Message::tr("The target “%1” has only a few different whole numbers, and is learned as a "
                                        "quantity. If they are codes for classes, choose classification as the task.")
                                .with(target.name),
                            {},
                            "class-codes"});
    }
    const std::vector<int> training = rowsOfEachClass(target, actual, split.training);
    const std::vector<int> test = rowsOfEachClass(target, actual, split.test);

    const auto isOnlyTested = [&](int label) { return training[label] == 0 && test[label] > 0; };
    if (const std::string classes = quotedClasses(target, isOnlyTested); !classes.empty()) {
        corrections.accept({Message::tr("Some classes of “%1” occur only in the test rows, so the model cannot learn "
                                        "them and gets those rows wrong: %2. Train on all rows before using it.")
                                .with(target.name, classes),
                            {},
                            "unlearned-classes"});
    }
    const auto isStray = [&](int label) { return training[label] > 0 && training[label] <= mostRowsOfStrayClass; };
    const auto mainClasses = std::ranges::count_if(training, [&](int rows) { return rows >= fewestRowsOfMainClass; });
    const auto otherClasses = std::ranges::count_if(training, [&](int rows) { return rows > mostRowsOfStrayClass; });
    if (const std::string classes = quotedClasses(target, isStray);
        mainClasses == 2 && otherClasses == 2 && !classes.empty()) {
        corrections.accept({Message::tr("The target “%1” would have two classes but for a few rows with %2, so the "
                                        "model gets no threshold. If those are mistakes, correct them in the file.")
                                .with(target.name, classes),
                            {},
                            "stray-classes"});
    }
}

} // namespace tabscope
