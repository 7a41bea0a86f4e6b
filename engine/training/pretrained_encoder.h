#pragma once

#include "engine/data/preprocessor.h"
#include "engine/training/ensemble.h"

#include <string>

namespace tabscope {

/// An encoder that was trained without labels. A model that starts from it reads the same columns in the same way.
struct PretrainedEncoder {
    std::string kind; ///< The key of its ModelKind.
    Preprocessor preprocessor;
    PretrainedWeights weights;
    int rows = 0; ///< How many it learned from.
};

} // namespace tabscope
