#pragma once

#include "engine/features/preprocessor.h"
#include "engine/models/network_graph.h"
#include "engine/onnx/onnx_graph.h"

namespace tabscope::io {

// What Preprocessor does, as a graph.

/// The graph's inputs, by the names of their columns.
using DeclaredInputs = std::map<std::string, Symbol, std::less<>>;

/// Declares an input for each column, under the name that `names` has in its place.
DeclaredInputs declareInputs(OnnxGraph& graph, const Preprocessor& preprocessor, std::span<const std::string> names);

/// Returns rows x columns of doubles: the numbers, and the levels' numbers. The inputs may have been declared for
/// another target's preprocessor. Throws a UsageError if that takes a column in another type.
Symbol writeInputs(OnnxGraph& graph, const Preprocessor& preprocessor, const DeclaredInputs& inputs);

/// From those, as columns x rows, to what a model reads.
NetworkGraph writeCells(OnnxGraph& graph, const Preprocessor& preprocessor, Symbol columns);

} // namespace tabscope::io
