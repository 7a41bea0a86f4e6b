#pragma once

#include "engine/core/function_ref.h"
#include "engine/core/matrix.h"

namespace tabscope {

/// Returns the value at a point, and overwrites the gradient.
using SmoothFunction = FunctionRef<double(const Matrix& point, Matrix& gradient)>;
/// Multiplies a direction by a rough inverse of the function's curvature.
using Preconditioner = FunctionRef<void(Matrix& direction)>;

/// Moves `point` towards the minimum of a smooth, convex, positive function by limited-memory BFGS.
void minimise(SmoothFunction function, Preconditioner precondition, Matrix& point, int mostEvaluations);

} // namespace tabscope
