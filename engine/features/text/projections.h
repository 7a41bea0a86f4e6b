#pragma once

#include "engine/core/matrix.h"
#include "engine/features/text/vocabulary.h"

namespace tabscope {

// The ways to reduce a text's sparse vector to a few dense values. A projection is values x terms.

using TermVector = std::vector<TermWeight>;

Vector project(const Matrix& projection, const TermVector& text);

/// A ridge regression of `signals` (texts x signals) for each fold, fitted on the texts of the other folds.
std::vector<Matrix> regressOutOfFold(std::span<const TermVector> texts, int terms, const Matrix& signals,
                                     std::span<const int> folds);

/// The directions in which the texts differ most (latent semantic analysis), for when there is no target.
Matrix findTopics(std::span<const TermVector> texts, int terms);

} // namespace tabscope
