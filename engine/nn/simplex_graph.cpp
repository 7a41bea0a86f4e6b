#include "engine/nn/simplex_graph.h"

#include "engine/kernels/simplex.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

/// count x 1: 1, 2, 3 …
Symbol ordinals(Graph& graph, int count) {
    std::vector<float> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 1.0F);
    return perFeature(graph, numbers.data(), count);
}

/// Shifts the scores so that the largest is 0, and clamps them at -1. The threshold is never below -1, so clamping
/// changes no weight, and it keeps the running sums accurate.
Symbol centred(Symbol scores) {
    return scores.graph->clamp(scores - scores.graph->largest(scores, 0), -1, 0);
}

/// The p for which p^power − (1 − p)^power = power · distance, by bisection.
float exactGate(double distance, double power) {
    double low = 0;
    double high = 1;
    for (int step = 0; step < 28; ++step) {
        const double middle = (low + high) / 2;
        (std::pow(middle, power) - std::pow(1 - middle, power) < power * distance ? low : high) = middle;
    }
    return static_cast<float>((low + high) / 2);
}

/// A general α has no closed form, but its gate is one smooth curve, which a table follows to about 1e-6.
Symbol writeTabulatedGates(Symbol distances, double alpha) {
    constexpr int intervalsEachWay = 2048;
    constexpr double logisticReach = 16;
    const double reach = std::min(1 / (alpha - 1), logisticReach);
    std::vector<float> open;
    for (int index = -intervalsEachWay; index <= intervalsEachWay + 1; ++index) {
        open.push_back(exactGate(reach * index / intervalsEachWay, alpha - 1));
    }
    Graph& graph = *distances.graph;
    const Symbol table = graph.constant(open, {std::ssize(open)});
    const Symbol position = graph.clamp(distances * (intervalsEachWay / reach), -intervalsEachWay, intervalsEachWay);
    const Symbol below = graph.apply(Graph::Unary::Floor, position);
    const Symbol place = graph.convert(below, Element::Integer) + intervalsEachWay;
    const Symbol low = graph.take(table, place);
    return low + (position - below) * (graph.take(table, place + 1) - low);
}

} // namespace

Symbol writeSparsemax(Symbol scores, int count) {
    Graph& graph = *scores.graph;
    scores = centred(scores);
    // For each k, the threshold if just the k highest scores were kept.
    const Symbol thresholds = (graph.runningSum(graph.sortDescending(scores, count)) - 1) / ordinals(graph, count);
    const Symbol weights = relu(scores - graph.largest(thresholds, 0));
    return weights / graph.sum(weights, 0);
}

Symbol writeEntmax15(Symbol scores, int count) {
    Graph& graph = *scores.graph;
    scores = centred(scores * 0.5);
    const Symbol sorted = graph.sortDescending(scores, count);
    const Symbol kept = ordinals(graph, count);
    const Symbol sums = graph.runningSum(sorted);
    const Symbol means = sums / kept;
    const Symbol deviations = graph.runningSum(sorted * sorted) - sums * means;
    const Symbol thresholds = means - squareRoot(relu((1 - deviations) / kept));
    // The thresholds rise while they stay below their own score; the scores after that are below them all.
    const Symbol excess = relu(scores - graph.largest(graph.apply(Graph::Binary::Least, thresholds, sorted), 0));
    const Symbol weights = excess * excess;
    return weights / graph.sum(weights, 0);
}

Symbol writeGates(Symbol distances, float alpha) {
    Graph& graph = *distances.graph;
    if (alpha == kernels::entmaxAlpha) {
        const Symbol clamped = graph.clamp(distances, -2, 2);
        return clamped * squareRoot(8 - clamped * clamped) * 0.125 + 0.5;
    }
    if (alpha == kernels::sparsemaxAlpha) {
        return graph.clamp(distances * 0.5 + 0.5, 0, 1);
    }
    return alpha == kernels::softmaxAlpha ? graph.apply(Graph::Unary::Logistic, distances)
                                          : writeTabulatedGates(distances, alpha);
}

} // namespace tabscope
