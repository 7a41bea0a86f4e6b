#pragma once

#include "engine/nn/inputs.h"

#include <bitset>
#include <span>
#include <vector>

namespace tabscope {

/// Which columns a model reads for a row, step by step. It is a small binary tree: each node reads some columns, and
/// may then branch on a cell that has been read. No other cell can therefore affect a prediction.
struct ReadingPlan {
    /// A category with more levels is never branched on.
    static constexpr int mostLevels = 64;
    static constexpr int mostTradeOffs = 16;

    struct Branch {
        int field = -1; ///< -1 where the plan ends.
        bool byLevel = false;
        float threshold = 0; ///< A number whose rank is at least this goes right.
        std::bitset<mostLevels> rightLevels;

        bool goesRight(std::span<const Cell> row) const {
            const float position = row[field].position;
            return byLevel ? rightLevels[static_cast<std::size_t>(position)] : position >= threshold;
        }
    };

    struct Node {
        std::vector<int> columns; ///< Read here for the first time.
        Branch branch;
    };

    /// What one value of the option `read_cost` gives on validation rows.
    struct TradeOff {
        float readCost = 0;
        float columnsRead = 0;   ///< The mean over rows.
        float relativeError = 0; ///< Over the error with every column read.
        bool isChosen = false;   ///< Whether this is the plan's own cost.
    };

    std::vector<Node> nodes;         ///< The children of node n are 2n + 1 and 2n + 2.
    std::vector<TradeOff> tradeOffs; ///< By rising cost.

    static int childOf(int node, bool right) { return 2 * node + (right ? 2 : 1); }

    /// The node of a row's next step, or -1 if it reads nothing more.
    int next(int node, std::span<const Cell> row) const {
        const Branch& branch = nodes[node].branch;
        return branch.field < 0 ? -1 : childOf(node, branch.goesRight(row));
    }
};

} // namespace tabscope
