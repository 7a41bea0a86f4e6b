#include "engine/training/planning/plan_reading.h"

#include "engine/objectives/objective.h"
#include "engine/training/planning/branches.h"
#include "engine/training/planning/group_gains.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

/// The multiples of the chosen cost at which the trade-off is recorded.
constexpr std::array costMultiples{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

/// What one leaf reads at one cost.
struct Selection {
    std::vector<int> columns;
    double loss = 0;
};

/// Drops a leaf's weakest columns, and returns what is left at each of `costMultiples`.
std::vector<Selection> selectColumns(const Scouts& scouts, const UsefulColumns& useful, const PlanLeaf& leaf) {
    std::vector<Selection> selections;
    std::vector<int> columns = useful.columns;
    ColumnGains gains = scouts.gains(leaf.entries, columns);
    while (selections.size() < costMultiples.size()) {
        const double cost = costMultiples[selections.size()] * useful.columnCost;
        const Eigen::VectorXd terms =
            gainTerms(gains, columns, useful.confirmedShare).cast<double>().colwise().sum().transpose();
        std::vector<std::pair<double, int>> weak;
        for (int place = 0; place < std::ssize(columns); ++place) {
            const int column = columns[place];
            const double gain = gainOfGroup(terms, place) / static_cast<double>(leaf.entries.size());
            if (gain < cost && std::ranges::count(leaf.switches, column) == 0) {
                weak.emplace_back(gain, column);
            }
        }
        if (weak.empty() || columns.size() == 1) {
            selections.push_back({columns, gains.loss});
            continue;
        }
        std::ranges::sort(weak);
        weak.resize(std::min(weak.size(), std::max<std::size_t>(1, columns.size() / 8)));
        for (const auto& [gain, column] : weak) {
            std::erase(columns, column);
        }
        gains = scouts.gains(leaf.entries, columns);
    }
    return selections;
}

/// Given each leaf's columns, moves every column up to the first node whose rows all read it, and removes branches
/// whose sides read the same.
void readEarly(ReadingPlan& plan) {
    for (int node = static_cast<int>(plan.nodes.size()) - 1; node >= 0; --node) {
        auto& [shared, branch] = plan.nodes[node];
        if (branch.field < 0) {
            continue;
        }
        ReadingPlan::Node& left = plan.nodes[ReadingPlan::childOf(node, false)];
        ReadingPlan::Node& right = plan.nodes[ReadingPlan::childOf(node, true)];
        std::ranges::set_intersection(left.columns, right.columns, std::back_inserter(shared));
        bool sidesDiffer = false;
        for (ReadingPlan::Node* child : {&left, &right}) {
            for (const int column : shared) {
                std::erase(child->columns, column);
            }
            sidesDiffer = sidesDiffer || !child->columns.empty() || child->branch.field >= 0;
        }
        if (!sidesDiffer) {
            branch = {};
        }
    }
}

float relativeError(const Objective& objective, double loss, double lossWithAll) {
    const double errorWithAll = objective.errorOf(lossWithAll);
    return errorWithAll > 0 ? static_cast<float>(objective.errorOf(loss) / errorWithAll) : 1;
}

} // namespace

ReadingPlan planReading(const Scouts& scouts, int depth, double readCost) {
    const UsefulColumns useful = findUsefulColumns(scouts, readCost);
    ReadingPlan plan{std::vector<ReadingPlan::Node>((1 << depth) - 1)};
    std::array<double, costMultiples.size()> meanColumns{};
    std::array<double, costMultiples.size()> meanLosses{};
    for (const PlanLeaf& leaf : growBranches(scouts, useful, plan)) {
        const std::vector<Selection> selections = selectColumns(scouts, useful, leaf);
        const double share = static_cast<double>(leaf.entries.size()) / scouts.entries();
        for (std::size_t point = 0; point < selections.size(); ++point) {
            meanColumns[point] += share * static_cast<double>(selections[point].columns.size());
            meanLosses[point] += share * selections[point].loss;
            if (costMultiples[point] == 1) {
                plan.nodes[leaf.node].columns = selections[point].columns;
            }
        }
    }
    readEarly(plan);

    plan.tradeOffs.push_back({0, static_cast<float>(scouts.schema().columns), 1});
    for (std::size_t point = 0; point < costMultiples.size(); ++point) {
        plan.tradeOffs.push_back(
            {static_cast<float>(costMultiples[point] * readCost), static_cast<float>(meanColumns[point]),
             relativeError(scouts.objective(), meanLosses[point], useful.lossWithAll), costMultiples[point] == 1});
    }
    return plan;
}

} // namespace tabscope
