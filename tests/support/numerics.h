#pragma once

#include "engine/core/matrix.h"
#include "engine/core/random.h"
#include "engine/nn/inputs.h"
#include "engine/objectives/objective.h"
#include "engine/objectives/targets.h"

#include <QString>

/// Fails unless two matrices agree to `tolerance` of the expected one's largest value.
#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const QString mismatch = tabscope::test::describeMismatch(actual, expected, tolerance);                        \
        QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));                                                            \
    } while (false)

namespace tabscope::test {

/// Empty if they agree. Values that are all below 0.001 are compared as if the largest were that.
QString describeMismatch(const Matrix& actual, const Matrix& expected, float tolerance);

Matrix normalMatrix(int rows, int columns, Random& random);

/// Prepared rows of `numbers` number columns and one category. The target follows from columns 0 and 1, and the
/// category.
struct ToyData {
    ToyData(int rows, int numbers, int classes, std::uint64_t seed = 1);

    InputSchema schema;
    Inputs inputs;
    Targets targets;
};

} // namespace tabscope::test
