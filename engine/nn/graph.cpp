#include "engine/nn/graph.h"

namespace tabscope {

Symbol operator+(Symbol left, Symbol right) {
    return left.graph->apply(Graph::Binary::Add, left, right);
}

Symbol operator+(Symbol left, double right) {
    return left + left.graph->scalar(right, left.element);
}

Symbol operator-(Symbol left, Symbol right) {
    return left.graph->apply(Graph::Binary::Subtract, left, right);
}

Symbol operator-(Symbol left, double right) {
    return left - left.graph->scalar(right, left.element);
}

Symbol operator-(double left, Symbol right) {
    return right.graph->scalar(left, right.element) - right;
}

Symbol operator*(Symbol left, Symbol right) {
    return left.graph->apply(Graph::Binary::Multiply, left, right);
}

Symbol operator*(Symbol left, double right) {
    return left * left.graph->scalar(right, left.element);
}

Symbol operator/(Symbol left, Symbol right) {
    return left.graph->apply(Graph::Binary::Divide, left, right);
}

Symbol operator/(Symbol left, double right) {
    return left / left.graph->scalar(right, left.element);
}

Symbol matrixProduct(Symbol left, Symbol right) {
    return left.graph->apply(Graph::Binary::MatrixProduct, left, right);
}

Symbol squareRoot(Symbol values) {
    return values.graph->apply(Graph::Unary::Root, values);
}

Symbol relu(Symbol values) {
    return values.graph->apply(Graph::Unary::Relu, values);
}

Symbol perFeature(Graph& graph, const float* values, int count) {
    return graph.constant(std::span(values, count), {count, 1});
}

Symbol pick(Symbol table, std::span<const std::int64_t> places) {
    return table.graph->take(table, table.graph->constant(places, {std::ssize(places)}));
}

} // namespace tabscope
