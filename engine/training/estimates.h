#pragma once

#include "engine/core/options.h"
#include "engine/models/model.h"
#include "engine/models/registry.h"

namespace tabscope {

/// The bytes that training `members` members of a model side by side takes, without the table.
double trainingBytes(const Model& model, const Options& options, int trainingRows, int members);

/// Throws an Error that names the option to lower, if that is more than `available`.
void refuseIfTooLarge(const Model& model, const Options& options, int trainingRows, int members, double available);

/// A rough time for training all candidates to their full length on this machine.
double estimateSeconds(const ModelKind& kind, const std::vector<Options>& candidates, const TableShape& shape);

} // namespace tabscope
