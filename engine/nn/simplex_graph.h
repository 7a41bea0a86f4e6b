#pragma once

#include "engine/nn/graph.h"

namespace tabscope {

// The maps onto the simplex, as graphs. They sort, where the kernels iterate: that needs no loop.

/// scores: count x rows.
Symbol writeSparsemax(Symbol scores, int count);
Symbol writeEntmax15(Symbol scores, int count);
/// For each distance u, the first weight of α-entmax on the scores [u, 0].
Symbol writeGates(Symbol distances, float alpha);

} // namespace tabscope
