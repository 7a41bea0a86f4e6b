#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tabscope {

class Graph;

enum class Element { Float, Double, Integer, Boolean, Text };

/// A tensor that a Graph will compute. Like a Block, it has the table's rows on its last axis.
struct Symbol {
    Graph* graph = nullptr;
    int id = 0;
    Element element = Element::Float;
};

/// Records a computation, so that a layer can describe itself without knowing the format that it is exported to.
/// Tensors are row-major, and operands broadcast as in NumPy.
class Graph {
public:
    using Shape = std::vector<std::int64_t>;
    enum class Unary { Floor, Root, Logistic, Relu, Exponential };
    enum class Binary { Add, Subtract, Multiply, Divide, Least, MatrixProduct };
    /// In a Shape for `reshape`: however many rows there are.
    static constexpr std::int64_t rows = -1;

    virtual ~Graph() = default;

    virtual Symbol constant(std::span<const float> values, const Shape& shape) = 0;
    virtual Symbol constant(std::span<const std::int64_t> values, const Shape& shape) = 0;
    virtual Symbol scalar(double value, Element element) = 0;

    virtual Symbol apply(Unary function, Symbol operand) = 0;
    virtual Symbol apply(Binary function, Symbol left, Symbol right) = 0;
    virtual Symbol clamp(Symbol values, double low, double high) = 0;
    /// Converting to an integer type drops the fraction.
    virtual Symbol convert(Symbol values, Element element) = 0;

    virtual Symbol reshape(Symbol values, const Shape& shape) = 0;
    virtual Symbol transpose(Symbol values, const Shape& axes) = 0;
    virtual Symbol slice(Symbol values, int axis, int first, int count) = 0;
    virtual Symbol join(const std::vector<Symbol>& parts, int axis) = 0;
    /// `table[indices]`, along the first axis.
    virtual Symbol take(Symbol table, Symbol indices) = 0;

    // These two keep the reduced axis, with a length of 1.
    virtual Symbol sum(Symbol values, int axis) = 0;
    virtual Symbol largest(Symbol values, int axis) = 0;
    // These three work along the first axis. `count` is its length.
    virtual Symbol softmax(Symbol values) = 0;
    virtual Symbol sortDescending(Symbol values, int count) = 0;
    virtual Symbol runningSum(Symbol values) = 0;
};

/// In arithmetic with a Symbol, a plain number is converted to that Symbol's element type.
Symbol operator+(Symbol left, Symbol right);
Symbol operator+(Symbol left, double right);
Symbol operator-(Symbol left, Symbol right);
Symbol operator-(Symbol left, double right);
Symbol operator-(double left, Symbol right);
Symbol operator*(Symbol left, Symbol right);
Symbol operator*(Symbol left, double right);
Symbol operator/(Symbol left, Symbol right);
Symbol operator/(Symbol left, double right);
Symbol matrixProduct(Symbol left, Symbol right);
Symbol squareRoot(Symbol values);
Symbol relu(Symbol values);

/// count x 1: a constant for each feature, whatever the row.
Symbol perFeature(Graph& graph, const float* values, int count);
/// The entries of `table` at some places along its first axis.
Symbol pick(Symbol table, std::span<const std::int64_t> places);

} // namespace tabscope
