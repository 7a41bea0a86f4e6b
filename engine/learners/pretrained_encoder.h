#pragma once

#include "engine/features/preprocessor.h"
#include "engine/training/ensemble.h"

#include <string>

namespace tabscope {

/// An encoder that was trained without labels. A model that starts from it reads the same columns in the same way.
struct PretrainedEncoder {
    std::string kind; ///< The key of its ModelKind.
    Preprocessor preprocessor;
    PretrainedWeights weights;
    int rows = 0;                  ///< How many it learned from.
    std::string fingerprint;       ///< Of their table.
    Rows heldBack;                 ///< The table's other rows.
    std::vector<Message> warnings; ///< About columns that were set aside. They are not saved.
};

} // namespace tabscope
