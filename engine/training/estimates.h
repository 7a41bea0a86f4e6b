#pragma once

#include "engine/core/options.h"
#include "engine/models/model.h"

namespace tabscope {

/// The bytes that training `members` members of a model side by side takes, without the table.
double trainingBytes(const Model& model, const Options& options, int trainingRows, int members);

/// Throws an Error that names the option to lower, if that is more than `available`.
void refuseIfTooLarge(const Model& model, const Options& options, int trainingRows, int members, double available);

} // namespace tabscope
