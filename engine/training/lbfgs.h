#pragma once

#include "engine/core/function_ref.h"
#include "engine/core/matrix.h"

namespace tabscope {

/// Returns the value at a point, and overwrites the gradient.
using Objective = FunctionRef<double(const Matrix& point, Matrix& gradient)>;
/// Multiplies a direction by a rough inverse of the objective's curvature.
using Preconditioner = FunctionRef<void(Matrix& direction)>;

/// Moves `point` towards the minimum of a smooth, convex, positive objective by limited-memory BFGS.
void minimise(Objective objective, Preconditioner precondition, Matrix& point, int mostEvaluations);

} // namespace tabscope
