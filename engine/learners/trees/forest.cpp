#include "engine/learners/trees/forest.h"

#include "engine/core/pieces.h"
#include "engine/core/stored_matrix.h"
#include "engine/models/network_graph.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

/// So few that their cells stay in the first cache while they pass through all the trees.
constexpr int rowsPerDescent = 64;

/// 1 where `values` is below `limit`, and 0 elsewhere.
Symbol isBelow(Symbol values, Symbol limit) {
    Graph& graph = *values.graph;
    return 0 - graph.apply(Graph::Unary::Floor, graph.clamp(values - limit, -1, 0));
}

/// A constant with one entry for each item.
template <class Number, class Item, class Member>
Symbol listOfEach(Graph& graph, const std::vector<Item>& items, Member Item::* member) {
    std::vector<Number> values(items.size());
    std::ranges::transform(items, values.begin(), member);
    return graph.constant(std::span<const Number>(values), {std::ssize(values)});
}

} // namespace

Forest::Forest(Vector start, TreeNodes nodes, const InputSchema& schema)
    : start_(std::move(start)), nodes_(std::move(nodes)), fields_(static_cast<int>(schema.fields.size())) {
    io::require(start_.size() > 0 && start_.allFinite() && nodes_.fields.size() == nodes_.values.size() &&
                std::ranges::all_of(nodes_.values, [](float value) { return std::abs(value) < unbounded; }));
    steps_.reserve(nodes_.fields.size());
    while (steps_.size() < nodes_.fields.size()) {
        trees_.push_back(linkTree(schema));
    }
    io::require(!trees_.empty() && std::ssize(trees_) % start_.size() == 0);
}

Forest::Tree Forest::linkTree(const InputSchema& schema) {
    constexpr int deepest = 32;
    Tree tree{.root = static_cast<int>(steps_.size())};
    int end = tree.root + 1;
    int levelEnd = end;
    for (int node = tree.root; node < end; ++node) {
        if (node == levelEnd) {
            levelEnd = end;
            ++tree.depth;
        }
        io::require(node < std::ssize(nodes_.fields) && tree.depth <= deepest);
        const int field = nodes_.fields[node];
        const float value = nodes_.values[node];
        if (field == TreeNodes::leaf) {
            steps_.push_back({.next = node});
            continue;
        }
        io::require(field >= 0 && field < fields_);
        const bool isCategory = schema.fields[field].kind == FieldKind::Category;
        steps_.push_back(isCategory ? Step{field, value - 0.5F, value + 0.5F, end}
                                    : Step{field, -unbounded, value, end});
        end += 2;
    }
    return tree;
}

std::shared_ptr<const Forest> Forest::load(io::ArchiveReader& blocks, const io::Json& json, const InputSchema& schema,
                                           int outputs) {
    const auto start = io::loadMatrix<Matrix>(blocks, json.at("start"));
    io::require(start.size() == outputs);
    TreeNodes nodes;
    nodes.fields = blocks.load<int>(json.at("fields"));
    nodes.values = blocks.load<float>(json.at("values"));
    return std::make_shared<Forest>(start.reshaped(), std::move(nodes), schema);
}

io::Json Forest::save(io::ArchiveWriter& blocks) const {
    return {{"start", io::storeMatrix(blocks, start_)},
            {"fields", blocks.store(nodes_.fields)},
            {"values", blocks.store(nodes_.values)}};
}

std::shared_ptr<const Forest> Forest::mean(std::span<const Forest> forests, const InputSchema& schema) {
    const float share = 1.0F / static_cast<float>(forests.size());
    Vector start = Vector::Zero(forests.front().start_.size());
    TreeNodes all;
    for (const Forest& forest : forests) {
        start += share * forest.start_;
        const auto& [fields, values] = forest.nodes_;
        for (std::size_t node = 0; node < fields.size(); ++node) {
            all.fields.push_back(fields[node]);
            all.values.push_back(fields[node] == TreeNodes::leaf ? share * values[node] : values[node]);
        }
    }
    return std::make_shared<Forest>(std::move(start), std::move(all), schema);
}

void Forest::descend(const Tree& tree, const Inputs& inputs, RowSpan rows, std::span<int> leaves) const {
    std::ranges::fill(leaves, tree.root);
    for (int level = 0; level < tree.depth; ++level) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Step& step = steps_[leaves[index]];
            const float position = inputs.row(rows[index])[step.field].position;
            leaves[index] = step.next + static_cast<int>(position < step.low) + static_cast<int>(position >= step.high);
        }
    }
}

void Forest::clearSmallLeaves(const Inputs& inputs, RowSpan rows, int fewestRows) {
    std::vector<int> arrivals(steps_.size());
    std::array<int, rowsPerDescent> leaves{};
    for (std::size_t first = 0; first < rows.size(); first += rowsPerDescent) {
        const RowSpan block = rows.subspan(first, std::min(leaves.size(), rows.size() - first));
        for (const Tree& tree : trees_) {
            descend(tree, inputs, block, leaves);
            for (std::size_t index = 0; index < block.size(); ++index) {
                ++arrivals[leaves[index]];
            }
        }
    }
    for (std::size_t node = 0; node < arrivals.size(); ++node) {
        if (nodes_.fields[node] == TreeNodes::leaf && arrivals[node] < fewestRows) {
            nodes_.values[node] = 0;
        }
    }
}

Matrix Forest::outputs(const Inputs& inputs, RowSpan rows) const {
    Matrix outputs = start_.transpose().replicate(std::ssize(rows), 1);
    parallelRuns(static_cast<int>(rows.size()), rowsPerDescent, [&](Range run) {
        std::array<int, rowsPerDescent> leaves{};
        for (int tree = 0; tree < std::ssize(trees_); ++tree) {
            descend(trees_[tree], inputs, rows.subspan(run.first, run.count), leaves);
            const Eigen::Index output = tree % start_.size();
            for (int index = 0; index < run.count; ++index) {
                outputs(run.first + index, output) += nodes_.values[leaves[index]];
            }
        }
    });
    return outputs;
}

double Forest::operationsPerRow() const {
    constexpr double operationsInTimeOfStep = 200;
    double steps = 0;
    for (const Tree& tree : trees_) {
        steps += tree.depth + 1;
    }
    return operationsInTimeOfStep * steps;
}

void Forest::writeGraph(NetworkGraph& network) const {
    Graph& graph = *network.positions.graph;
    const std::int64_t outputs = start_.size();
    const Symbol fields = listOfEach<std::int64_t>(graph, steps_, &Step::field);
    const Symbol lows = listOfEach<float>(graph, steps_, &Step::low);
    const Symbol highs = listOfEach<float>(graph, steps_, &Step::high);
    const Symbol nexts = listOfEach<std::int64_t>(graph, steps_, &Step::next);

    // The cells lie row after row, so a row's number times the fields is where its own begin.
    const Symbol cells = graph.reshape(graph.transpose(network.positions, {1, 0}), {Graph::rows});
    const Symbol ones = graph.reshape(graph.slice(network.positions, 0, 0, 1) * 0 + 1, {Graph::rows});
    const Symbol rowStarts = (graph.convert(graph.runningSum(ones), Element::Integer) - 1) * fields_;

    const Symbol roots = graph.reshape(listOfEach<std::int64_t>(graph, trees_, &Tree::root), {std::ssize(trees_), 1});
    Symbol nodes = roots + rowStarts * 0; // trees x rows
    const int depth = std::ranges::max(trees_, {}, &Tree::depth).depth;
    for (int level = 0; level < depth; ++level) {
        const Symbol positions = graph.take(cells, graph.take(fields, nodes) + rowStarts);
        const Symbol isInside =
            isBelow(positions, graph.take(highs, nodes)) - isBelow(positions, graph.take(lows, nodes));
        nodes = graph.take(nexts, nodes) + graph.convert(1 - isInside, Element::Integer);
    }
    const Symbol values = graph.constant(std::span<const float>(nodes_.values), {std::ssize(nodes_.values)});
    const Symbol byRound =
        graph.reshape(graph.take(values, nodes), {std::ssize(trees_) / outputs, outputs, Graph::rows});
    network.outputs = graph.reshape(graph.sum(byRound, 0), {outputs, Graph::rows}) +
                      perFeature(graph, start_.data(), static_cast<int>(outputs));
}

} // namespace tabscope
