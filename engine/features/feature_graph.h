#pragma once

#include "engine/nn/graph.h"

#include <optional>
#include <string>

namespace tabscope {

/// A Graph with the further operations that feature steps need.
class FeatureGraph : public Graph {
public:
    using Graph::constant;
    virtual Symbol constant(std::span<const double> values, const Shape& shape) = 0;

    virtual Symbol absolute(Symbol values) = 0;
    virtual Symbol round(Symbol values) = 0;
    virtual Symbol modulo(Symbol integers, Symbol divisor) = 0;
    virtual Symbol less(Symbol left, Symbol right) = 0;
    virtual Symbol equal(Symbol left, Symbol right) = 0;
    virtual Symbol choose(Symbol condition, Symbol ifTrue, Symbol ifFalse) = 0;
    /// `table[i][places[i][j]]`
    virtual Symbol takeFromRows(Symbol table, Symbol places) = 0;
    /// The number that goes with each text's key, or 0 if it is no key. There must be at least one key.
    virtual Symbol lookUp(Symbol texts, const std::vector<std::string>& keys, const Shape& numbers) = 0;
    /// Each integer's place among the keys, counted from 1, or 0 if it is no key. There must be at least one key.
    virtual Symbol placeAmong(Symbol integers, const Shape& keys) = 0;
};

/// How a column is fed to an exported graph.
struct GraphInput {
    Element element = Element::Float;
    std::string description;
};

/// Collects fields in the order in which they are cheapest to compute, and then puts them into the schema's.
class GraphFields {
public:
    GraphFields(Graph& graph, std::size_t fieldCount) : graph_(graph), places_(fieldCount) {}

    /// The tensors are fields x rows. Categories have no values.
    void add(const std::vector<std::int64_t>& fields, Symbol positions, std::optional<Symbol> values = {});

    // All fields x rows: the two parts of each Cell.
    Symbol positions() const { return pick(graph_.join(positions_, 0), places_); }
    Symbol values() const { return pick(graph_.join(values_, 0), places_); }

private:
    Graph& graph_;
    std::vector<std::int64_t> places_;
    std::int64_t count_ = 0;
    std::vector<Symbol> positions_;
    std::vector<Symbol> values_;
};

} // namespace tabscope
