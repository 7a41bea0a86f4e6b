#include "engine/models/tabnet/plan_tensors.h"

#include "engine/kernels/elementwise.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace tabscope::tabnet {
namespace {

constexpr int mostDepth = 4;
constexpr int tradeOffValues = 4;

/// Averaging weights adds rounding noise, so a stored 0 or 1 may be slightly off.
bool isSet(float flag) {
    return flag > 0.5F;
}

/// 1 x rows: 1 for the rows that go right, else 0.
Symbol writeGoesRight(const ReadingPlan::Branch& branch, Symbol positions) {
    Graph& graph = *positions.graph;
    const Symbol position = graph.slice(positions, 0, branch.field, 1);
    if (!branch.byLevel) {
        return graph.clamp(graph.apply(Graph::Unary::Floor, position - branch.threshold) + 1, 0, 1);
    }
    std::vector<float> goesRight(ReadingPlan::mostLevels);
    for (int level = 0; level < ReadingPlan::mostLevels; ++level) {
        goesRight[level] = branch.rightLevels[level] ? 1 : 0;
    }
    return graph.take(graph.constant(goesRight, {ReadingPlan::mostLevels}), graph.convert(position, Element::Integer));
}

} // namespace

PlanTensors::PlanTensors(TensorLayout& layout, const InputSchema& schema, int steps)
    : schema_(schema),
      steps_(steps),
      depth_(std::min(steps, mostDepth)),
      columns_(layout.add("plan.columns", {nodes(), schema.columns}, TensorRole::Statistic)),
      fields_(layout.add("plan.fields", {nodes()}, TensorRole::Statistic)),
      thresholds_(layout.add("plan.thresholds", {nodes()}, TensorRole::Statistic)),
      levels_(layout.add("plan.levels", {nodes(), ReadingPlan::mostLevels}, TensorRole::Statistic)),
      tradeOffs_(layout.add("plan.trade_offs", {ReadingPlan::mostTradeOffs, tradeOffValues}, TensorRole::Statistic)) {}

void PlanTensors::store(const ReadingPlan& plan, Weights& weights) const {
    float* statistics = weights.statistics.data();
    std::fill(statistics + columns_, statistics + tradeOffs_ + ReadingPlan::mostTradeOffs * tradeOffValues, 0.0F);
    for (int node = 0; node < std::ssize(plan.nodes); ++node) {
        const auto& [columns, branch] = plan.nodes[node];
        for (const int column : columns) {
            statistics[columns_ + node * schema_.columns + column] = 1;
        }
        statistics[fields_ + node] = static_cast<float>(branch.field + 1);
        statistics[thresholds_ + node] = branch.threshold;
        for (int level = 0; level < ReadingPlan::mostLevels; ++level) {
            statistics[levels_ + node * ReadingPlan::mostLevels + level] = branch.rightLevels[level] ? 1 : 0;
        }
    }
    float* stored = statistics + tradeOffs_;
    for (const ReadingPlan::TradeOff& point : plan.tradeOffs) {
        const std::array values{point.readCost, point.columnsRead, point.relativeError, point.isChosen ? 1.0F : 0.0F};
        stored = std::ranges::copy(values, stored).out;
    }
}

ReadingPlan::Branch PlanTensors::loadBranch(const float* statistics, int node) const {
    const float field = std::round(statistics[fields_ + node]) - 1;
    const bool hasChildren = ReadingPlan::childOf(node, true) < nodes();
    if (!hasChildren || field < 0 || field >= static_cast<float>(schema_.fields.size())) {
        return {};
    }
    const Field& described = schema_.fields[static_cast<int>(field)];
    const bool byLevel = described.kind == FieldKind::Category;
    if (byLevel && described.levels > ReadingPlan::mostLevels) {
        return {};
    }
    ReadingPlan::Branch branch{static_cast<int>(field), byLevel, statistics[thresholds_ + node]};
    for (int level = 0; level < ReadingPlan::mostLevels; ++level) {
        branch.rightLevels[level] = isSet(statistics[levels_ + node * ReadingPlan::mostLevels + level]);
    }
    return branch;
}

void PlanTensors::load(const Weights& weights, ReadingPlan& plan) const {
    const float* statistics = weights.statistics.data();
    plan.nodes.resize(nodes());
    for (int node = 0; node < nodes(); ++node) {
        auto& [columns, branch] = plan.nodes[node];
        columns.clear();
        for (int column = 0; column < schema_.columns; ++column) {
            if (isSet(statistics[columns_ + node * schema_.columns + column])) {
                columns.push_back(column);
            }
        }
        branch = loadBranch(statistics, node);
    }
    // The first step must have something to attend to. This is also how a network without a plan yet reads.
    if (std::vector<int>& first = plan.nodes.front().columns; first.empty()) {
        first.resize(schema_.columns);
        std::iota(first.begin(), first.end(), 0);
    }
    plan.tradeOffs.clear();
    for (int point = 0; point < ReadingPlan::mostTradeOffs; ++point) {
        if (const float* stored = statistics + tradeOffs_ + point * tradeOffValues; isSet(stored[1])) {
            plan.tradeOffs.push_back({stored[0], stored[1], stored[2], isSet(stored[3])});
        }
    }
}

void PlanTensors::markOpen(const ReadingPlan& plan, const Batch& batch, Block open) const {
    kernels::fill(open, 0);
    for (int at = 0; at < open.rows; ++at) {
        const std::span<const Cell> row = batch.inputs.row(batch.rows[at]);
        for (int node = 0, step = 0; node >= 0; node = plan.next(node, row), ++step) {
            for (const int column : plan.nodes[node].columns) {
                for (int later = step; later < steps_; ++later) {
                    open[later * schema_.columns + column][at] = 1;
                }
            }
        }
    }
}

std::vector<Symbol> PlanTensors::writeOpen(const ReadingPlan& plan, Symbol positions) const {
    Graph& graph = *positions.graph;
    // For each node that can be reached, 1 x rows: 1 for the rows that pass through it.
    std::vector<std::optional<Symbol>> passes(nodes());
    const Symbol zeros = graph.slice(positions, 0, 0, 1) * 0;
    passes.front() = zeros + 1;
    std::vector<Symbol> open;
    Symbol read = zeros;
    for (int step = 0; step < steps_; ++step) {
        const int firstNode = step < depth_ ? (1 << step) - 1 : nodes();
        for (int node = firstNode; node < std::min(2 * firstNode + 1, nodes()); ++node) {
            if (!passes[node]) {
                continue;
            }
            const auto& [columns, branch] = plan.nodes[node];
            std::vector<float> reads(schema_.columns);
            for (const int column : columns) {
                reads[column] = 1;
            }
            read = graph.clamp(read + perFeature(graph, reads.data(), schema_.columns) * *passes[node], 0, 1);
            if (branch.field >= 0) {
                const Symbol right = *passes[node] * writeGoesRight(branch, positions);
                passes[ReadingPlan::childOf(node, true)] = right;
                passes[ReadingPlan::childOf(node, false)] = *passes[node] - right;
            }
        }
        open.push_back(read);
    }
    return open;
}

} // namespace tabscope::tabnet
