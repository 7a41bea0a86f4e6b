#pragma once

#include "engine/core/options.h"
#include "engine/models/model.h"

namespace tabscope {
class Reconstruction;
}

namespace tabscope::tabnet {

/// TabNet with a decoder that restores hidden cells. Its predictor gives each row's loss, with cells hidden as in
/// training, but the same ones each time.
std::unique_ptr<Model> buildPretrainer(const Options& options, const InputSchema& schema);
std::unique_ptr<Model> buildPretrainerFor(std::unique_ptr<const Reconstruction> task, const Options& options,
                                          const InputSchema& schema);

} // namespace tabscope::tabnet
