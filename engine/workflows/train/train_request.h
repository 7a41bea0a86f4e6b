#pragma once

#include "engine/workflows/train/train.h"

namespace tabscope {

/// Throws an Error if the request's parts contradict each other.
void checkRequest(const TrainRequest& request, const TargetCoding& target);

/// The preset's candidates. A pretrained encoder fixes the options that shape it.
std::vector<Options> candidatesFor(const TrainRequest& request, const TableShape& shape);
/// For a request with a pretrained encoder, the candidates that start without it; otherwise none. They take the folds
/// and the scaling from `pretrained`, the options of a candidate that starts from it.
std::vector<Options> candidatesWithoutEncoder(const TrainRequest& request, const TableShape& shape,
                                              const Options& pretrained);

/// For `TableShape`, if `trainingShare` of the rows whose targets are `actual` are trained on.
bool hasRareClass(const TargetCoding& target, std::span<const double> actual, double trainingShare);

} // namespace tabscope
