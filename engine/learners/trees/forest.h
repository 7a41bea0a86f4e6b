#pragma once

#include "engine/learners/learner.h"

namespace tabscope {

/// Decision trees as plain data, each breadth first. Tree i adds to output i modulo the number of outputs.
/// The order alone links the nodes: a tree's k-th split has the nodes 2k + 1 and 2k + 2 as its children.
struct TreeNodes {
    static constexpr int leaf = -1;

    std::vector<int> fields; ///< The field that each node tests, or `leaf`.
    /// A leaf's value. A split sends a row to its first child if a number's position is below this value, or if a
    /// category has this level.
    std::vector<float> values;
};

/// A sum of trees over the cells' positions.
class Forest final : public FittedLearner {
public:
    /// `start` has the outputs before any tree. Throws an Error unless the nodes are whole trees over these fields.
    Forest(Vector start, TreeNodes nodes, const InputSchema& schema);
    static std::shared_ptr<const Forest> load(io::ArchiveReader& blocks, const io::Json& json,
                                              const InputSchema& schema, int outputs);
    /// The mean of the forests' outputs.
    static std::shared_ptr<const Forest> mean(std::span<const Forest> forests, const InputSchema& schema);

    /// Sets to 0 each leaf that fewer than `fewestRows` of these rows reach, since it would tell their targets.
    void clearSmallLeaves(const Inputs& inputs, RowSpan rows, int fewestRows);

    Matrix outputs(const Inputs& inputs, RowSpan rows) const override;
    void writeGraph(NetworkGraph& network) const override;
    double operationsPerRow() const override;
    io::Json save(io::ArchiveWriter& blocks) const override;

private:
    static constexpr float unbounded = 1e9F;

    /// A row moves to the node `next` if its position is in [low, high), and else to the one after. A leaf leads to
    /// itself, so that all rows can take the same number of steps, with no branches.
    struct Step {
        int field = 0;
        float low = -unbounded;
        float high = unbounded;
        int next = 0;
    };
    struct Tree {
        int root = 0;
        int depth = 0;
    };

    /// Links the tree that starts at the first node without a step.
    Tree linkTree(const InputSchema& schema);
    /// Gives the leaf that each row reaches.
    void descend(const Tree& tree, const Inputs& inputs, RowSpan rows, std::span<int> leaves) const;

    Vector start_;
    TreeNodes nodes_;
    std::vector<Step> steps_; ///< One for each node.
    std::vector<Tree> trees_;
    int fields_;
};

} // namespace tabscope
