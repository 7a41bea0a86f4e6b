#pragma once

#include "engine/onnx/onnx_graph.h"

namespace tabscope {
class TrainedModel;
}

namespace tabscope::io {

/// All that a caller needs to feed the graph and to read its outputs. The keys are in docs/reference/onnx.md.
void writeMetadata(OnnxGraph& graph, const TrainedModel& model, std::span<const std::string> inputNames);

} // namespace tabscope::io
