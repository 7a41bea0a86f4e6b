#include "engine/explain/drivers/column_drivers.h"

#include "engine/core/random.h"
#include "engine/core/run_context.h"
#include "engine/explain/importance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

/// What the model predicts with each of one column's groups.
struct GroupOutputs {
    int column = 0;
    std::vector<ValueGroup> groups;
    Eigen::VectorXd shares; ///< Of the rows.
    Eigen::MatrixXd means;  ///< groups x the outputs that were asked for.

    Eigen::MatrixXd deviations() const { return means.rowwise() - shares.transpose() * means; }
    double strength() const { return (shares.transpose() * deviations().cwiseAbs()).sum(); }
    bool movesAnything() const { return means.colwise().minCoeff() != means.colwise().maxCoeff(); }
};

/// Some groups against all others.
struct Contrast {
    std::vector<int> groups;
    int output = 0; ///< A column of GroupOutputs::means.
    double effect = 0;
    double merit = 0;
};

GroupOutputs groupColumn(const DriverRows& rows, int column) {
    GroupOutputs result{column, groupValues(rows.table, column, rows.tableRows)};
    result.shares.resize(std::ssize(result.groups));
    std::ranges::transform(result.groups, result.shares.begin(),
                           [](const ValueGroup& group) { return static_cast<double>(group.rows.size()); });
    result.shares /= result.shares.sum();
    return result;
}

/// Scores the same `sampleSize` rows for every group, so that the groups differ by the column alone.
void scoreGroups(const Subject& subject, const Inputs& inputs, int sampleSize, std::span<const int> outputs,
                 std::vector<GroupOutputs>& columns, RunContext& context) {
    Rows sample = sampleRows(allRows(inputs.rows()), sampleSize);
    Random(0).shuffle(sample); // In a sorted table, the first rows would otherwise get each band's lowest values.
    const auto count = std::ssize(sample);
    const std::vector<ColumnFields> fields = fieldsByColumn(subject.schema);
    const auto scoreColumn = [&](int index, int /*one*/) {
        GroupOutputs& column = columns[index];
        RowVariants variants(inputs.fields());
        for (const ValueGroup& group : column.groups) {
            for (int place = 0; place < count; ++place) {
                const int donor = group.rows[(2 * place + 1) * std::ssize(group.rows) / (2 * count)];
                fields[column.column].copy(inputs.row(donor), variants.add(inputs.row(sample[place])));
            }
        }
        const Predictions predictions = subject.predict(variants.inputs());
        column.means.resize(std::ssize(column.groups), std::ssize(outputs));
        for (int group = 0; group < column.means.rows(); ++group) {
            for (int output = 0; output < column.means.cols(); ++output) {
                const auto values = predictions.col(outputs[output]).segment(group * count, count);
                // Summed in order: Eigen's order depends on the address, and equal predictions must give equal means.
                column.means(group, output) =
                    std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(count);
            }
        }
    };
    forEachPiece(static_cast<int>(columns.size()), 1, context, Message::tr("Finding the main drivers"), scoreColumn);
}

/// The sets of groups that a short phrase can name: the gaps, a run of bands, and the highest or lowest few levels.
std::vector<std::vector<int>> nameableSets(const GroupOutputs& column, int output) {
    constexpr std::ptrdiff_t mostLevels = 3;
    const auto isOfKind = [&](int group, ValueGroup::Kind kind) {
        return group < std::ssize(column.groups) && column.groups[group].kind == kind;
    };
    std::vector<std::vector<int>> sets;
    for (int first = 0; first < std::ssize(column.groups); ++first) {
        if (isOfKind(first, ValueGroup::Kind::Gaps)) {
            sets.push_back({first});
        }
        for (std::vector<int> run{first}; isOfKind(run.back(), ValueGroup::Kind::Band); run.push_back(run.back() + 1)) {
            sets.push_back(run);
        }
    }
    std::vector<int> levels = largestFirst(column.means.col(output));
    std::erase_if(levels, [&](int group) { return !isOfKind(group, ValueGroup::Kind::Level); });
    // "Contract is Monthly" says the same as a list of all the other contracts.
    const std::ptrdiff_t longest = std::min({mostLevels, std::ssize(levels), std::ssize(column.groups) / 2});
    for (std::ptrdiff_t count = 1; count <= longest; ++count) {
        sets.emplace_back(levels.begin(), levels.begin() + count);
        sets.emplace_back(levels.end() - count, levels.end());
    }
    return sets;
}

/// The contrast that accounts for most of the variance among the groups.
Contrast bestContrast(const GroupOutputs& column) {
    // A set and its complement are equally good. The one that raises the prediction is the more direct answer.
    constexpr double bonusForRaising = 1.05;
    const bool isOneOfSeveral = column.means.cols() > 1;
    const Eigen::MatrixXd deviations = column.deviations();
    Contrast best;
    for (int output = 0; output < deviations.cols(); ++output) {
        for (const std::vector<int>& set : nameableSets(column, output)) {
            if (set.size() == column.groups.size()) {
                continue;
            }
            const double share = column.shares(set).sum();
            const double variance = share * (1 - share);
            const double effect = column.shares(set).dot(deviations(set, output)) / variance;
            const double preference = effect > 0 ? bonusForRaising : (isOneOfSeveral ? 0.5 : 1);
            if (const double merit = preference * std::abs(effect) * std::sqrt(variance); merit > best.merit) {
                best = {set, output, effect, merit};
            }
        }
    }
    return best;
}

void sortByStrength(std::vector<GroupOutputs>& columns) {
    std::ranges::stable_sort(columns, std::greater(), &GroupOutputs::strength);
}

} // namespace

std::vector<ColumnDriver> measureDrivers(const Subject& subject, const DriverRows& rows, std::span<const int> outputs,
                                         RunContext& context) {
    constexpr std::size_t mostColumns = 100;
    constexpr int rowsForScreening = 8;
    constexpr double usualGroups = 6;
    std::vector<GroupOutputs> columns(subject.columns());
    forEachPiece(subject.columns(), 1, context, Message::tr("Grouping the values"),
                 [&](int column, int /*one*/) { columns[column] = groupColumn(rows, column); });
    std::erase_if(columns, [](const GroupOutputs& column) { return column.groups.size() < 2; });
    if (columns.size() > mostColumns) {
        scoreGroups(subject, rows.inputs, rowsForScreening, outputs, columns, context);
        sortByStrength(columns);
        columns.resize(mostColumns);
    }
    const double affordable = subject.affordableRows(1) / (usualGroups * static_cast<double>(columns.size() + 1));
    scoreGroups(subject, rows.inputs, static_cast<int>(std::clamp(affordable, 64.0, 512.0)), outputs, columns, context);
    sortByStrength(columns);

    std::vector<ColumnDriver> drivers;
    for (const GroupOutputs& column : columns) {
        const Contrast contrast = bestContrast(column);
        if (column.movesAnything() && !contrast.groups.empty()) {
            drivers.push_back({.column = column.column,
                               .output = outputs[contrast.output],
                               .values = joinGroups(column.groups, contrast.groups),
                               .effect = contrast.effect,
                               .strength = column.strength(),
                               .groups = column.groups,
                               .outputs = column.means.col(contrast.output),
                               .average = column.shares.dot(column.means.col(contrast.output))});
        }
    }
    return drivers;
}

} // namespace tabscope
