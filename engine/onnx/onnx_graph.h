#pragma once

#include "engine/core/function_ref.h"
#include "engine/features/feature_graph.h"

#include <map>
#include <memory>
#include <string>
#include <variant>

namespace tabscope::io {

/// A Graph that becomes an ONNX model of opset 17. Its source is the only file that sees ONNX and Protobuf.
class OnnxGraph final : public FeatureGraph {
public:
    using Attribute = std::variant<std::int64_t, std::vector<std::int64_t>, std::vector<std::string>>;
    using Attributes = std::map<std::string, Attribute>;

    /// No tensor within the graph will have one of the `reserved` names, which are for its inputs and outputs.
    explicit OnnxGraph(std::span<const std::string> reserved);
    ~OnnxGraph() override;

    /// rows x 1
    Symbol input(const std::string& name, Element element, const std::string& description);
    void output(const std::string& name, Symbol value, const Shape& shape, const std::string& description);
    void setMetadata(const std::string& key, const std::string& value);
    /// The file's contents. Throws an Error if the model is too large for the format.
    std::string bytes(const std::string& description);

    /// Any of ONNX's operators, with one result.
    Symbol node(const std::string& type, const std::vector<Symbol>& inputs, Element result,
                const Attributes& attributes = {});
    /// Runs `body` on the integers below `count`, and stacks each of its results along a new first axis.
    std::vector<Symbol> loop(Symbol count, FunctionRef<std::vector<Symbol>(Symbol turn)> body);
    /// A list of integers, such as a shape.
    Symbol list(const Shape& values) { return constant(values, {std::ssize(values)}); }
    Symbol constant(std::span<const std::string> texts);

    Symbol constant(std::span<const float> values, const Shape& shape) override;
    Symbol constant(std::span<const std::int64_t> values, const Shape& shape) override;
    Symbol scalar(double value, Element element) override;
    Symbol apply(Unary function, Symbol operand) override;
    Symbol apply(Binary function, Symbol left, Symbol right) override;
    Symbol clamp(Symbol values, double low, double high) override;
    Symbol convert(Symbol values, Element element) override;
    Symbol reshape(Symbol values, const Shape& shape) override;
    Symbol transpose(Symbol values, const Shape& axes) override;
    Symbol slice(Symbol values, int axis, int first, int count) override;
    Symbol join(const std::vector<Symbol>& parts, int axis) override;
    Symbol take(Symbol table, Symbol indices) override;
    Symbol sum(Symbol values, int axis) override;
    Symbol largest(Symbol values, int axis) override;
    Symbol softmax(Symbol values) override;
    Symbol sortDescending(Symbol values, int count) override;
    Symbol runningSum(Symbol values) override;

    Symbol constant(std::span<const double> values, const Shape& shape) override;
    Symbol absolute(Symbol values) override;
    Symbol round(Symbol values) override;
    Symbol modulo(Symbol integers, Symbol divisor) override;
    Symbol less(Symbol left, Symbol right) override;
    Symbol equal(Symbol left, Symbol right) override;
    Symbol choose(Symbol condition, Symbol ifTrue, Symbol ifFalse) override;
    Symbol takeFromRows(Symbol table, Symbol places) override;
    Symbol lookUp(Symbol texts, const std::vector<std::string>& keys, const Shape& numbers) override;
    Symbol placeAmong(Symbol integers, const Shape& keys) override;

private:
    struct State;

    Symbol newSymbol(Element element);
    Symbol store(std::span<const std::byte> values, Element element, const Shape& shape);

    std::unique_ptr<State> state_;
};

} // namespace tabscope::io
