#pragma once

#include "engine/features/preprocessor.h"
#include "engine/models/network_graph.h"
#include "engine/onnx/onnx_graph.h"

namespace tabscope::io {

// What Preprocessor does, as a graph.

/// Declares an input for each column, and returns rows x columns of doubles: the numbers, and the levels' numbers.
Symbol writeInputs(OnnxGraph& graph, const Preprocessor& preprocessor, std::span<const std::string> names);

/// From those, as columns x rows, to what a model reads.
NetworkGraph writeCells(OnnxGraph& graph, const Preprocessor& preprocessor, Symbol columns);

} // namespace tabscope::io
