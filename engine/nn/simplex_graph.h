#pragma once

#include "engine/nn/graph.h"

namespace tabscope {

// Softmax, sparsemax and entmax as export graphs. Unlike the kernels they sort the scores, so that they need no loop.

/// scores: count x rows.
Symbol writeSparsemax(Symbol scores, int count);
Symbol writeEntmax15(Symbol scores, int count);
/// For each distance u, the first weight of α-entmax on the scores [u, 0].
Symbol writeGates(Symbol distances, float alpha);

} // namespace tabscope
