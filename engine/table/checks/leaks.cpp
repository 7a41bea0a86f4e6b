#include "engine/table/checks/leaks.h"

#include "engine/core/even_sample.h"
#include "engine/core/number_text.h"
#include "engine/core/parallel.h"
#include "engine/table/checks/one_column_rules.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// With fewer rows, an ordinary good predictor may be right in all of them.
constexpr int fewestRowsToBeCertain = 50;

std::string percentText(double share) {
    // Rounded down, so that only a column without a miss gets 100%.
    return roundedText(std::floor(1000 * share + 1e-9) / 10, 3);
}

/// How well one column tells the classes.
struct ClassEvidence {
    RuleScore byValues;
    RuleScore byGaps;
    int values = 0;
    /// Numbers with no placeholder, such as the 0 of a refund that was never paid, on a large share of the rows.
    bool isMeasurement = false;
};

ClassEvidence classEvidence(const Column& column, const Outcomes& outcomes) {
    constexpr int mostClassesForRanges = 30;
    constexpr double leastShareOfPlaceholder = 0.25;
    std::vector<int> cells = valueNumbers(column, outcomes.rows);
    std::vector<int> filled(cells.size());
    std::ranges::transform(cells, filled.begin(), [](int cell) { return cell >= 0 ? 1 : 0; });
    const std::vector<int> counts = tallyOf(cells);
    const bool hasGaps = std::ranges::find(cells, -1) != cells.end();

    ClassEvidence evidence{.byGaps = scoreLevels(filled, outcomes),
                           .values = static_cast<int>(counts.size()) + (hasGaps ? 1 : 0)};
    evidence.isMeasurement =
        column.isNumeric() && !counts.empty() && std::ranges::max(counts) < leastShareOfPlaceholder * outcomes.size();
    for (int& cell : cells) {
        ++cell; // A gap is a value of its own, below all others.
    }
    if (!column.isNumeric() || evidence.values <= 2 * outcomes.classes) {
        evidence.byValues = scoreLevels(cells, outcomes);
    } else if (outcomes.classes <= mostClassesForRanges) {
        evidence.byValues = scoreRanges(cells, outcomes, outcomes.classes + (hasGaps ? 1 : 0));
    }
    return evidence;
}

bool isAlmostAlwaysRight(const RuleScore& score) {
    constexpr double largestBalancedError = 0.1; // With two classes, 95% of each.
    constexpr double leastAgreement = 0.96;
    constexpr double largestErrorWithRareClass = 0.35;
    return score.balancedError <= largestBalancedError ||
           (score.agreement >= leastAgreement && score.error <= largestErrorWithRareClass);
}

/// Of more than two classes, one whose rows alone have a value in the column. Returns the first of those rows.
std::optional<int> classToldByGaps(const Column& column, const Outcomes& outcomes) {
    constexpr int fewestRowsOfClass = 20;
    constexpr double leastShare = 0.9;
    std::vector<int> rows(outcomes.classes);
    std::vector<int> filled(outcomes.classes);
    for (int index = 0; index < outcomes.size(); ++index) {
        const auto label = static_cast<int>(outcomes.values[index]);
        ++rows[label];
        filled[label] += column.isGap(outcomes.rows[index]) ? 0 : 1;
    }
    const auto label = std::ranges::max_element(filled) - filled.begin();
    const int allFilled = std::accumulate(filled.begin(), filled.end(), 0);
    if (filled[label] < fewestRowsOfClass || filled[label] < leastShare * std::max(rows[label], allFilled) ||
        outcomes.size() - allFilled < filled[label] / 2) {
        return std::nullopt;
    }
    return outcomes.rows[std::ranges::find(outcomes.values, static_cast<double>(label)) - outcomes.values.begin()];
}

std::optional<Leak> leakOfClasses(const Column& column, const Column& target, const Outcomes& outcomes,
                                  const ClassEvidence& evidence, bool targetIsEasy) {
    constexpr double largestErrorOfCopy = 0.01;
    if (isAlmostAlwaysRight(evidence.byGaps)) {
        return Leak{.seen = Message::tr("Whether “%1” is filled in gives the target “%2” away in %3% of the rows.")
                                .with(column.name(), target.name(), percentText(evidence.byGaps.agreement)),
                    .isCertain = true};
    }
    if (isAlmostAlwaysRight(evidence.byValues)) {
        const bool mirrorsClasses = evidence.values <= outcomes.classes + 1;
        // Many levels may be a finer division of the classes, as products are of product groups.
        const bool isFinerDivision = !column.isNumeric() && evidence.values > 5 * outcomes.classes;
        // The classes may really follow from a measurement, as a pass follows from a mark.
        const bool mayBeCause = evidence.isMeasurement || isFinerDivision;
        const bool standsOut = !targetIsEasy || evidence.byValues.balancedError <= largestErrorOfCopy;
        return Leak{.seen = Message::tr("“%1” alone gives the target “%2” away in %3% of the rows.")
                                .with(column.name(), target.name(), percentText(evidence.byValues.agreement)),
                    .isCertain = mirrorsClasses || (standsOut && !mayBeCause)};
    }
    if (const auto row = outcomes.classes > 2 ? classToldByGaps(column, outcomes) : std::nullopt) {
        return Leak{
            .seen = Message::tr(
                        "“%1” is filled in almost only where the target “%2” is “%3”, which looks like a misspelling.")
                        .with(column.name(), target.name(), target.text(*row)),
            .isCertain = !targetIsEasy};
    }
    return std::nullopt;
}

std::vector<std::optional<Leak>> leaksOfClasses(const Table& table, const Column& target, std::span<const int> inputs,
                                                const Outcomes& outcomes) {
    constexpr int fewestRowsOutsideLargestClass = 6; // Any column may set fewer apart by luck.
    constexpr double largestErrorOfGoodPredictor = 0.4;
    const std::vector<int> classSizes = tallyOf(std::vector<int>(outcomes.values.begin(), outcomes.values.end()));
    std::vector<std::optional<Leak>> leaks(inputs.size());
    if (outcomes.size() - std::ranges::max(classSizes) < fewestRowsOutsideLargestClass) {
        return leaks;
    }
    const auto count = static_cast<int>(inputs.size());
    std::vector<ClassEvidence> evidence(count);
    parallelFor(count, [&](int index) { evidence[index] = classEvidence(table.column(inputs[index]), outcomes); });
    // Where ordinary columns also predict well, as in telling species apart, the best one is less of a surprise.
    const bool targetIsEasy = std::ranges::any_of(evidence, [&](const ClassEvidence& each) {
        return each.byValues.error <= largestErrorOfGoodPredictor && !isAlmostAlwaysRight(each.byValues);
    });
    parallelFor(count, [&](int index) {
        leaks[index] = leakOfClasses(table.column(inputs[index]), target, outcomes, evidence[index], targetIsEasy);
    });
    return leaks;
}

double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// The share of the rows in which the target is a fixed multiple of the cell, as with another currency or with tax.
/// Rows at the target's median are not counted, since two unrelated columns may both be mostly 0 or mostly 1.
double shareInProportion(std::span<const double> cells, const std::vector<double>& targets) {
    constexpr double tolerance = 0.001;
    constexpr std::size_t fewestRatios = 20;
    const double usual = medianOf(targets);
    std::vector<double> ratios;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (targets[index] != usual && targets[index] != 0) {
            ratios.push_back(cells[index] / targets[index]);
        }
    }
    if (ratios.size() < fewestRatios) {
        return 0;
    }
    // Measured against the target's spread, or any two large and nearly constant columns would be in proportion.
    std::vector<double> deviations(targets.size());
    std::ranges::transform(targets, deviations.begin(), [&](double value) { return std::abs(value / usual - 1); });
    const double spread = usual == 0 ? 1 : medianOf(deviations);
    const double ratio = medianOf(ratios);
    const double slack = std::abs(ratio) * std::min(tolerance, spread / 100);
    const auto matching = std::ranges::count_if(ratios, [&](double each) { return std::abs(each - ratio) <= slack; });
    return ratio == 0 ? 0 : static_cast<double>(matching) / static_cast<double>(ratios.size());
}

/// One minus the square of Spearman's correlation.
double unexplainedByRank(std::span<const double> cells, std::span<const double> targets) {
    const std::vector<double> first = ranksOf(cells);
    const std::vector<double> second = ranksOf(targets);
    double products = 0;
    double firstSquares = 0;
    double secondSquares = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        products += (first[index] - 0.5) * (second[index] - 0.5);
        firstSquares += (first[index] - 0.5) * (first[index] - 0.5);
        secondSquares += (second[index] - 0.5) * (second[index] - 0.5);
    }
    return products == 0 ? 1 : 1 - products * products / (firstSquares * secondSquares);
}

std::optional<Leak> leakOfQuantity(const Column& column, const Column& target, const Outcomes& outcomes) {
    constexpr double leastShareInProportion = 0.95;
    constexpr double mostUnexplained = 0.002;
    const Message determines =
        Message::tr("“%1” alone determines the target “%2” almost exactly.").with(column.name(), target.name());
    if (!column.isNumeric()) {
        const bool leaks = 1 - shareExplained(outcomes, valueNumbers(column, outcomes.rows)) < mostUnexplained;
        return leaks ? std::optional(Leak{.seen = determines}) : std::nullopt;
    }
    std::vector<double> cells;
    std::vector<double> targets;
    for (const int row : outcomes.rows) {
        if (const double cell = column.number(row); !std::isnan(cell)) {
            cells.push_back(cell);
            targets.push_back(target.number(row));
        }
    }
    if (2 * std::ssize(cells) < outcomes.size()) {
        return std::nullopt;
    }
    if (const double share = shareInProportion(cells, targets); share >= leastShareInProportion) {
        return Leak{.seen = Message::tr("“%1” is the target “%2”, or a fixed multiple of it, in %3% of the rows.")
                                .with(column.name(), target.name(), percentText(share)),
                    .isCertain = true};
    }
    // Not certain, since a target may really follow from one input.
    if (unexplainedByRank(cells, targets) < mostUnexplained) {
        return Leak{.seen = determines};
    }
    return std::nullopt;
}

} // namespace

std::vector<Leak> findLeaks(const Table& table, int target, std::span<const int> inputs, RowSpan rows) {
    constexpr int fewestRows = 20;
    constexpr int judgedRows = 10'000;
    const Outcomes outcomes = outcomesOf(table.column(target), evenSample(rows, judgedRows));
    if (outcomes.size() < fewestRows) {
        return {};
    }
    std::vector<std::optional<Leak>> found(inputs.size());
    if (outcomes.classes > 0) {
        found = leaksOfClasses(table, table.column(target), inputs, outcomes);
    } else {
        parallelFor(static_cast<int>(inputs.size()), [&](int index) {
            found[index] = leakOfQuantity(table.column(inputs[index]), table.column(target), outcomes);
        });
    }
    std::vector<Leak> leaks;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (const std::optional<Leak>& leak = found[index]; leak && inputs[index] != target) {
            leaks.push_back({inputs[index], leak->seen, leak->isCertain && outcomes.size() >= fewestRowsToBeCertain});
        }
    }
    return leaks;
}

} // namespace tabscope
