#pragma once

#include "engine/scoring/metrics.h"

#include <QString>

#include <array>

namespace tabscope::ui {

/// A score as it is usually written: accuracies as percentages, and a dash if there is none.
QString formatScore(Metric metric, std::optional<double> value);
/// The two scores that people look at first.
std::array<Metric, 2> headlineMetrics(int classes);

} // namespace tabscope::ui
