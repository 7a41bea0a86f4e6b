#pragma once

#include "engine/models/node/network.h"

namespace tabscope::node {

/// NODE as a graph, from the encoded columns to the outputs. `layers` hold their choices for inference.
Symbol writeLayers(const Network& network, std::span<const std::vector<TreeBlock>> layers, const float* parameters,
                   Symbol encoded);

} // namespace tabscope::node
