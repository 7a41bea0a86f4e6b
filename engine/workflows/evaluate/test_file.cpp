#include "engine/workflows/evaluate/test_file.h"

namespace tabscope {

ReadSettings testFileSettings(const ReadSettings& training) {
    return {.format = training.format, .mergeSpellings = training.mergeSpellings, .undone = training.undone};
}

} // namespace tabscope
