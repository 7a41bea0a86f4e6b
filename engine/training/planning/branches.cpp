#include "engine/training/planning/branches.h"

#include "engine/core/bin_split.h"
#include "engine/training/planning/group_gains.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr int rankBins = 128;
/// A branch makes the plan harder to follow, so it must be worth this many columns for the table's average row.
constexpr double leastSaving = 0.08;

struct BranchChoice {
    ReadingPlan::Branch branch;
    double gain = 0;
};

int rankBin(float rank) {
    return std::min(static_cast<int>(rank * rankBins), rankBins - 1);
}

class BranchSearch {
public:
    BranchSearch(const Scouts& scouts, const UsefulColumns& useful, const Matrix& terms, const PlanLeaf& leaf)
        : scouts_(scouts), useful_(useful), leaf_(leaf), terms_(terms(leaf.entries, Eigen::all)) {}

    BranchChoice best() const {
        BranchChoice best;
        const std::vector<Field>& fields = scouts_.schema().fields;
        for (int field = 0; field < std::ssize(fields); ++field) {
            const bool hasTooManyLevels =
                fields[field].kind == FieldKind::Category && fields[field].levels > ReadingPlan::mostLevels;
            if (hasTooManyLevels || !std::ranges::binary_search(useful_.columns, fields[field].column)) {
                continue;
            }
            if (const BranchChoice choice = bestOn(field); choice.gain > best.gain) {
                best = choice;
            }
        }
        return best;
    }

private:
    /// What some rows save by skipping each column that is not worth its cost to them. They cannot skip a switch.
    double saving(const GroupSum& group, int newSwitch) const {
        double total = 0;
        for (int place = 0; place < std::ssize(useful_.columns); ++place) {
            const int column = useful_.columns[place];
            if (column != newSwitch && std::ranges::count(leaf_.switches, column) == 0) {
                total += std::max(useful_.columnCost * group.rows - gainOfGroup(group.sum, place), 0.0);
            }
        }
        return total;
    }

    BranchChoice bestOn(int field) const {
        const Field& described = scouts_.schema().fields[field];
        const bool byLevel = described.kind == FieldKind::Category;
        std::vector<int> binOfEntry;
        for (const int entry : leaf_.entries) {
            const float position = scouts_.cells(entry)[field].position;
            binOfEntry.push_back(byLevel ? static_cast<int>(position) : rankBin(position));
        }
        const std::vector<GroupSum> bins = sumByBin(terms_, binOfEntry, byLevel ? described.levels : rankBins);

        const double unbranched =
            saving({terms_.cast<double>().colwise().sum().transpose(), static_cast<double>(terms_.rows())}, -1);
        const auto gainOf = [&](const GroupSum& left, const GroupSum& right) {
            return saving(left, described.column) + saving(right, described.column) - unbranched;
        };
        const double leastEntries = std::max(100.0, 0.05 * scouts_.entries());
        const BinSplit split = (byLevel ? bestUnorderedSplit : bestOrderedSplit)(bins, leastEntries, gainOf);
        if (split.goesRight.empty()) {
            return {};
        }
        ReadingPlan::Branch branch{field, byLevel, byLevel ? 0 : thresholdOf(field, split)};
        for (int level = 0; byLevel && level < described.levels; ++level) {
            branch.rightLevels[level] = split.goesRight[level];
        }
        return {branch, split.gain};
    }

    /// Midway between the two sides, so that rounding sends no common value the other way.
    float thresholdOf(int field, const BinSplit& split) const {
        float highestLeft = 0;
        float lowestRight = 1;
        for (const int entry : leaf_.entries) {
            if (const float rank = scouts_.cells(entry)[field].position; split.goesRight[rankBin(rank)]) {
                lowestRight = std::min(lowestRight, rank);
            } else {
                highestLeft = std::max(highestLeft, rank);
            }
        }
        return (highestLeft + lowestRight) / 2;
    }

    const Scouts& scouts_;
    const UsefulColumns& useful_;
    const PlanLeaf& leaf_;
    Matrix terms_;
};

PlanLeaf childLeaf(const Scouts& scouts, const PlanLeaf& parent, const ReadingPlan::Branch& branch, bool right) {
    PlanLeaf child{ReadingPlan::childOf(parent.node, right), parent.entries, parent.switches};
    std::erase_if(child.entries, [&](int entry) { return branch.goesRight(scouts.cells(entry)) != right; });
    child.switches.push_back(scouts.schema().fields[branch.field].column);
    return child;
}

} // namespace

std::vector<PlanLeaf> growBranches(const Scouts& scouts, const UsefulColumns& useful, ReadingPlan& plan) {
    const Matrix terms = gainTerms(useful.gains, useful.columns, useful.confirmedShare);
    std::vector<PlanLeaf> leaves;
    std::vector<PlanLeaf> waiting{{0, allRows(scouts.entries())}};
    while (!waiting.empty()) {
        PlanLeaf leaf = std::move(waiting.back());
        waiting.pop_back();
        const bool hasRoom = ReadingPlan::childOf(leaf.node, true) < std::ssize(plan.nodes);
        const BranchChoice choice = hasRoom ? BranchSearch(scouts, useful, terms, leaf).best() : BranchChoice();
        if (choice.gain <= leastSaving * useful.columnCost * scouts.entries()) {
            leaves.push_back(std::move(leaf));
            continue;
        }
        plan.nodes[leaf.node].branch = choice.branch;
        waiting.push_back(childLeaf(scouts, leaf, choice.branch, false));
        waiting.push_back(childLeaf(scouts, leaf, choice.branch, true));
    }
    return leaves;
}

} // namespace tabscope
