#include "engine/onnx/onnx_graph.h"

#include "engine/core/message.h"
#include "engine/core/version.h"

#include <onnx/onnx_pb.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numeric>
#include <utility>

namespace tabscope::io {
namespace {

static_assert(std::endian::native == std::endian::little, "ONNX stores tensors little-endian.");

constexpr int irVersion = 8;
constexpr int opset = 17;
constexpr int machineLearningOpset = 2;
constexpr const char* machineLearningDomain = "ai.onnx.ml";

onnx::TensorProto::DataType dataType(Element element) {
    constexpr std::array types{onnx::TensorProto::FLOAT, onnx::TensorProto::DOUBLE, onnx::TensorProto::INT64,
                               onnx::TensorProto::BOOL, onnx::TensorProto::STRING};
    return types[static_cast<std::size_t>(element)];
}

void declare(onnx::ValueInfoProto& info, const std::string& name, Element element) {
    info.set_name(name);
    info.mutable_type()->mutable_tensor_type()->set_elem_type(dataType(element));
}

void setShape(onnx::ValueInfoProto& info, const Graph::Shape& shape) {
    onnx::TensorShapeProto& stored = *info.mutable_type()->mutable_tensor_type()->mutable_shape();
    for (const std::int64_t length : shape) {
        length == Graph::rows ? stored.add_dim()->set_dim_param("rows") : stored.add_dim()->set_dim_value(length);
    }
}

void setAttribute(onnx::AttributeProto& stored, const std::string& name, const OnnxGraph::Attribute& value) {
    stored.set_name(name);
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        stored.set_type(onnx::AttributeProto::INT);
        stored.set_i(*number);
    } else if (const auto* numbers = std::get_if<std::vector<std::int64_t>>(&value)) {
        stored.set_type(onnx::AttributeProto::INTS);
        stored.mutable_ints()->Add(numbers->begin(), numbers->end());
    } else {
        stored.set_type(onnx::AttributeProto::STRINGS);
        for (const std::string& text : std::get<std::vector<std::string>>(value)) {
            stored.add_strings(text);
        }
    }
}

} // namespace

struct OnnxGraph::State {
    onnx::ModelProto model;
    onnx::GraphProto* current = model.mutable_graph(); ///< The main graph, or the body of a loop.
    std::string prefix = "/";
    std::vector<std::string> names; ///< By a Symbol's id.
    /// So that equal constants, such as the matrices that TabNet's steps share, are stored once.
    std::map<std::tuple<Element, Shape, std::string_view>, Symbol> constants;
    bool usesMachineLearning = false;

    onnx::NodeProto& lastNode() const { return *current->mutable_node(current->node_size() - 1); }
};

OnnxGraph::OnnxGraph(std::span<const std::string> reserved) : state_(std::make_unique<State>()) {
    while (std::ranges::any_of(reserved, [&](const std::string& name) { return name.starts_with(state_->prefix); })) {
        state_->prefix += '/';
    }
}

OnnxGraph::~OnnxGraph() = default;

Symbol OnnxGraph::newSymbol(Element element) {
    const auto id = static_cast<int>(state_->names.size());
    state_->names.push_back(state_->prefix + std::to_string(id));
    return {this, id, element};
}

Symbol OnnxGraph::input(const std::string& name, Element element, const std::string& description) {
    const Symbol symbol = newSymbol(element);
    state_->names.back() = name;
    onnx::ValueInfoProto& info = *state_->current->add_input();
    declare(info, name, element);
    setShape(info, {rows, 1});
    info.set_doc_string(description);
    return symbol;
}

void OnnxGraph::output(const std::string& name, Symbol value, const Shape& shape, const std::string& description) {
    node("Identity", {value}, value.element);
    state_->lastNode().set_output(0, name);
    onnx::ValueInfoProto& info = *state_->current->add_output();
    declare(info, name, value.element);
    setShape(info, shape);
    info.set_doc_string(description);
}

void OnnxGraph::setMetadata(const std::string& key, const std::string& value) {
    onnx::StringStringEntryProto& entry = *state_->model.add_metadata_props();
    entry.set_key(key);
    entry.set_value(value);
}

std::string OnnxGraph::bytes(const std::string& description) {
    onnx::ModelProto& model = state_->model;
    model.set_ir_version(irVersion);
    model.set_producer_name("TabScope");
    model.set_producer_version(std::string(version()));
    model.set_doc_string(description);
    model.mutable_graph()->set_name("tabscope");
    model.clear_opset_import();
    const auto import = [&](const char* domain, int number) {
        onnx::OperatorSetIdProto& imported = *model.add_opset_import();
        imported.set_domain(domain);
        imported.set_version(number);
    };
    import("", opset);
    if (state_->usesMachineLearning) {
        import(machineLearningDomain, machineLearningOpset);
    }
    if (std::cmp_greater(model.ByteSizeLong(), std::numeric_limits<int>::max())) {
        throw Error(Message::tr("An ONNX file holds at most 2 GB, and this model needs more. Train a smaller one, or "
                                "one with fewer members."));
    }
    return model.SerializeAsString();
}

Symbol OnnxGraph::node(const std::string& type, const std::vector<Symbol>& inputs, Element result,
                       const Attributes& attributes) {
    onnx::NodeProto& added = *state_->current->add_node();
    added.set_op_type(type);
    if (type == "LabelEncoder") {
        added.set_domain(machineLearningDomain);
        state_->usesMachineLearning = true;
    }
    for (const Symbol& operand : inputs) {
        added.add_input(state_->names[operand.id]);
    }
    for (const auto& [name, value] : attributes) {
        setAttribute(*added.add_attribute(), name, value);
    }
    const Symbol symbol = newSymbol(result);
    added.add_output(state_->names.back());
    return symbol;
}

std::vector<Symbol> OnnxGraph::loop(Symbol count, FunctionRef<std::vector<Symbol>(Symbol)> body) {
    onnx::GraphProto inner;
    inner.set_name("loop");
    const auto declareScalar = [&](onnx::ValueInfoProto& info, Symbol symbol) {
        declare(info, state_->names[symbol.id], symbol.element);
        setShape(info, {});
        return symbol;
    };
    onnx::GraphProto* outer = std::exchange(state_->current, &inner);
    const Symbol turn = declareScalar(*inner.add_input(), newSymbol(Element::Integer));
    const Symbol going = declareScalar(*inner.add_input(), newSymbol(Element::Boolean));
    declareScalar(*inner.add_output(), node("Identity", {going}, Element::Boolean));
    const std::vector<Symbol> results = body(turn);
    state_->current = outer;

    onnx::NodeProto& added = *outer->add_node();
    added.set_op_type("Loop");
    added.add_input(state_->names[count.id]);
    added.add_input(state_->names[scalar(1, Element::Boolean).id]);
    std::vector<Symbol> stacked;
    for (const Symbol& result : results) {
        declare(*inner.add_output(), state_->names[result.id], result.element);
        stacked.push_back(newSymbol(result.element));
        added.add_output(state_->names.back());
    }
    onnx::AttributeProto& attribute = *added.add_attribute();
    attribute.set_name("body");
    attribute.set_type(onnx::AttributeProto::GRAPH);
    attribute.mutable_g()->Swap(&inner);
    return stacked;
}

Symbol OnnxGraph::store(std::span<const std::byte> values, Element element, const Shape& shape) {
    const std::string_view raw(reinterpret_cast<const char*>(values.data()), values.size());
    if (const auto found = state_->constants.find({element, shape, raw}); found != state_->constants.end()) {
        return found->second;
    }
    const Symbol symbol = newSymbol(element);
    onnx::TensorProto& tensor = *state_->model.mutable_graph()->add_initializer();
    tensor.set_name(state_->names.back());
    tensor.set_data_type(dataType(element));
    tensor.mutable_dims()->Add(shape.begin(), shape.end());
    tensor.set_raw_data(raw.data(), raw.size());
    state_->constants.emplace(std::tuple(element, shape, std::string_view(tensor.raw_data())), symbol);
    return symbol;
}

Symbol OnnxGraph::constant(std::span<const float> values, const Shape& shape) {
    return store(std::as_bytes(values), Element::Float, shape);
}

Symbol OnnxGraph::constant(std::span<const double> values, const Shape& shape) {
    return store(std::as_bytes(values), Element::Double, shape);
}

Symbol OnnxGraph::constant(std::span<const std::int64_t> values, const Shape& shape) {
    return store(std::as_bytes(values), Element::Integer, shape);
}

Symbol OnnxGraph::constant(std::span<const std::string> texts) {
    const Symbol symbol = newSymbol(Element::Text);
    onnx::TensorProto& tensor = *state_->model.mutable_graph()->add_initializer();
    tensor.set_name(state_->names.back());
    tensor.set_data_type(dataType(Element::Text));
    tensor.add_dims(std::ssize(texts));
    for (const std::string& text : texts) {
        tensor.add_string_data(text);
    }
    return symbol;
}

Symbol OnnxGraph::scalar(double value, Element element) {
    const auto stored = [&](auto converted) { return store(std::as_bytes(std::span(&converted, 1)), element, {}); };
    switch (element) {
    case Element::Float:
        return stored(static_cast<float>(value));
    case Element::Integer:
        return stored(static_cast<std::int64_t>(value));
    case Element::Boolean:
        return stored(static_cast<std::uint8_t>(value != 0));
    default:
        return stored(value);
    }
}

Symbol OnnxGraph::apply(Unary function, Symbol operand) {
    constexpr std::array types{"Floor", "Sqrt", "Sigmoid", "Relu", "Exp"};
    return node(types[static_cast<std::size_t>(function)], {operand}, operand.element);
}

Symbol OnnxGraph::apply(Binary function, Symbol left, Symbol right) {
    constexpr std::array types{"Add", "Sub", "Mul", "Div", "Min", "MatMul"};
    return node(types[static_cast<std::size_t>(function)], {left, right}, left.element);
}

Symbol OnnxGraph::clamp(Symbol values, double low, double high) {
    return node("Clip", {values, scalar(low, values.element), scalar(high, values.element)}, values.element);
}

Symbol OnnxGraph::convert(Symbol values, Element element) {
    return values.element == element ? values
                                     : node("Cast", {values}, element, {{"to", std::int64_t{dataType(element)}}});
}

Symbol OnnxGraph::reshape(Symbol values, const Shape& shape) {
    return node("Reshape", {values, list(shape)}, values.element);
}

Symbol OnnxGraph::transpose(Symbol values, const Shape& axes) {
    return node("Transpose", {values}, values.element, {{"perm", axes}});
}

Symbol OnnxGraph::slice(Symbol values, int axis, int first, int count) {
    return node("Slice", {values, list({first}), list({first + count}), list({axis})}, values.element);
}

Symbol OnnxGraph::join(const std::vector<Symbol>& parts, int axis) {
    return node("Concat", parts, parts.front().element, {{"axis", axis}});
}

Symbol OnnxGraph::take(Symbol table, Symbol indices) {
    return node("Gather", {table, indices}, table.element);
}

Symbol OnnxGraph::sum(Symbol values, int axis) {
    return node("ReduceSum", {values, list({axis})}, values.element);
}

Symbol OnnxGraph::largest(Symbol values, int axis) {
    return node("ReduceMax", {values}, values.element, {{"axes", Shape{axis}}});
}

Symbol OnnxGraph::softmax(Symbol values) {
    return node("Softmax", {values}, values.element, {{"axis", 0}});
}

Symbol OnnxGraph::sortDescending(Symbol values, int count) {
    const Symbol sorted = node("TopK", {values, list({count})}, values.element, {{"axis", 0}});
    const Symbol order = newSymbol(Element::Integer);
    state_->lastNode().add_output(state_->names[order.id]);
    return sorted;
}

Symbol OnnxGraph::runningSum(Symbol values) {
    return node("CumSum", {values, scalar(0, Element::Integer)}, values.element);
}

Symbol OnnxGraph::absolute(Symbol values) {
    return node("Abs", {values}, values.element);
}

Symbol OnnxGraph::round(Symbol values) {
    return node("Round", {values}, values.element);
}

Symbol OnnxGraph::modulo(Symbol integers, Symbol divisor) {
    return node("Mod", {integers, divisor}, Element::Integer);
}

Symbol OnnxGraph::less(Symbol left, Symbol right) {
    return node("Less", {left, right}, Element::Boolean);
}

Symbol OnnxGraph::equal(Symbol left, Symbol right) {
    return node("Equal", {left, right}, Element::Boolean);
}

Symbol OnnxGraph::choose(Symbol condition, Symbol ifTrue, Symbol ifFalse) {
    return node("Where", {condition, ifTrue, ifFalse}, ifTrue.element);
}

Symbol OnnxGraph::takeFromRows(Symbol table, Symbol places) {
    return node("GatherElements", {table, places}, table.element, {{"axis", 1}});
}

Symbol OnnxGraph::lookUp(Symbol texts, const std::vector<std::string>& keys, const Shape& numbers) {
    return node("LabelEncoder", {texts}, Element::Integer,
                {{"keys_strings", keys}, {"values_int64s", numbers}, {"default_int64", 0}});
}

Symbol OnnxGraph::placeAmong(Symbol integers, const Shape& keys) {
    Shape places(keys.size());
    std::iota(places.begin(), places.end(), 1);
    return node("LabelEncoder", {integers}, Element::Integer,
                {{"keys_int64s", keys}, {"values_int64s", places}, {"default_int64", 0}});
}

} // namespace tabscope::io
