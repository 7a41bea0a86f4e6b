#pragma once

#include "engine/models/predictor.h"
#include "engine/nn/weights.h"

#include <memory>

namespace tabscope::node {

class Network;

std::unique_ptr<Predictor> makePredictor(const Network& network, const Weights& weights);

} // namespace tabscope::node
