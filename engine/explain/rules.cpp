#include "engine/explain/rules.h"

#include "engine/core/number_text.h"
#include "engine/table/values/dates.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

bool passesLevel(const Condition& condition, std::string_view level) {
    return condition.levels.contains(level) != condition.passesOtherLevels;
}

Condition bothOf(const Condition& first, const Condition& second) {
    Condition both{.column = first.column,
                   .low = std::max(first.low, second.low),
                   .high = std::min(first.high, second.high),
                   .passesOtherLevels = first.passesOtherLevels && second.passesOtherLevels,
                   .passesGaps = first.passesGaps && second.passesGaps};
    for (const Condition* condition : {&first, &second}) {
        for (const std::string& level : condition->levels) {
            const bool passes = passesLevel(first, level) && passesLevel(second, level);
            if (passes != both.passesOtherLevels) {
                both.levels.insert(level);
            }
        }
    }
    return both;
}

Message listOfLevels(std::span<const std::string_view> levels) {
    std::string allButLast;
    for (const std::string_view level : levels.first(levels.size() - 1)) {
        allButLast.append(allButLast.empty() ? "" : ", ").append(level);
    }
    return levels.size() == 1 ? Message::verbatim(levels.front())
                              : Message::tr("%1 or %2").with(allButLast, levels.back());
}

/// Names the levels that pass or those that fail, whichever are fewer. Empty if only gaps pass.
Message describeLevels(const Condition& condition, const Column& column) {
    // A rare level may be a person's name, and a rule may end up in a report.
    constexpr int leastRowsToName = 10;
    std::vector<std::string_view> passing;
    std::vector<std::string_view> failing;
    bool rareLevelPasses = false;
    for (int level = 0; level < column.levelCount(); ++level) {
        const bool passes = passesLevel(condition, column.levelName(level));
        (passes ? passing : failing).push_back(column.levelName(level));
        rareLevelPasses = rareLevelPasses || (passes && column.levelRows(level) < leastRowsToName);
    }
    if (passing.empty()) {
        return {};
    }
    if (failing.empty()) {
        return Message::tr("%1 is not missing").with(column.name());
    }
    const bool namesFailing = condition.passesOtherLevels && (failing.size() < passing.size() || rareLevelPasses);
    return namesFailing ? Message::tr("%1 is not %2").with(column.name(), listOfLevels(failing))
                        : Message::tr("%1 is %2").with(column.name(), listOfLevels(passing));
}

/// 500000 and not 5e+05.
std::string plainText(double value) {
    const bool isWhole = value == std::floor(value) && std::abs(value) < 1e15;
    return isWhole ? fixedText(value, 0) : exactText(value);
}

/// Empty if only gaps pass.
Message describeRange(const Condition& condition, const Column& column) {
    const auto text = [&](double value) {
        return column.type() == ColumnType::Date ? formatDate(value) : plainText(value);
    };
    if (condition.low >= condition.high) {
        return {};
    }
    if (std::isinf(condition.low) && std::isinf(condition.high)) {
        return Message::tr("%1 is not missing").with(column.name());
    }
    if (std::isinf(condition.low)) {
        return Message::tr("%1 < %2").with(column.name(), text(condition.high));
    }
    if (std::isinf(condition.high)) {
        return Message::tr("%1 ≥ %2").with(column.name(), text(condition.low));
    }
    return Message::tr("%2 ≤ %1 < %3").with(column.name(), text(condition.low), text(condition.high));
}

Message describeCondition(const Condition& condition, const Column& column) {
    Message values = column.isNumeric() ? describeRange(condition, column) : describeLevels(condition, column);
    if (values.empty()) {
        return Message::tr("%1 is missing").with(column.name());
    }
    return condition.passesGaps && column.summary().gaps > 0 ? Message::tr("%1 (or missing)").with(values) : values;
}

} // namespace

bool Condition::holdsFor(const Column& cells, int row) const {
    if (cells.isGap(row)) {
        return passesGaps;
    }
    if (!cells.isNumeric()) {
        return passesLevel(*this, cells.levelName(cells.level(row)));
    }
    const double value = cells.number(row);
    return value >= low && value < high;
}

Rule Rule::with(const Condition& condition) const {
    Rule narrower = *this;
    const auto same = std::ranges::find(narrower.conditions, condition.column, &Condition::column);
    if (same == narrower.conditions.end()) {
        narrower.conditions.push_back(condition);
    } else {
        *same = bothOf(*same, condition);
    }
    return narrower;
}

bool Rule::holdsFor(const Table& table, int row) const {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        return condition.holdsFor(table.column(condition.column), row);
    });
}

Message Rule::describe(const Table& table) const {
    Message whole;
    for (const Condition& condition : conditions) {
        const Message part = describeCondition(condition, table.column(condition.column));
        whole = whole.empty() ? part : Message::tr("%1 and %2").with(whole, part);
    }
    return whole.empty() ? Message::tr("All rows") : whole;
}

double roundestBetween(double below, double above) {
    if (below < 0 && above >= 0) {
        return 0;
    }
    constexpr int mostDigits = 15;
    const auto highestPower = static_cast<int>(std::ceil(std::log10(std::max(std::abs(below), std::abs(above)))));
    for (int power = highestPower; power > highestPower - mostDigits; --power) {
        // Dividing by a whole power of ten gives the double nearest to the decimal, which multiplying by 0.1 does not.
        const double scale = std::pow(10.0, std::abs(power));
        const double rounded = power >= 0 ? std::floor(above / scale) * scale : std::floor(above * scale) / scale;
        if (rounded > below && rounded <= above) {
            return rounded;
        }
    }
    return above;
}

} // namespace tabscope
