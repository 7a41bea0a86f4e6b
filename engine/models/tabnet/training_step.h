#pragma once

#include "engine/models/model.h"

namespace tabscope::tabnet {

class Network;

std::unique_ptr<Workspace> makeTrainingStep(const Network& network, int batchRows);
double trainingStepBytes(const Network& network, int batchRows);

} // namespace tabscope::tabnet
