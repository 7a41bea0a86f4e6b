#pragma once

#include "engine/core/names.h"
#include "engine/features/feature_graph.h"

namespace tabscope {

inline constexpr double dayInSeconds = 86'400;

/// A date's place in a cycle is a category of its own.
enum class Cycle { Month, Weekday, Hour, HourOfWeek, DayOfMonth };
inline constexpr Names<Cycle, 5> cycleKeys{{"month", "weekday", "hour", "hour_of_week", "day_of_month"}};

int lengthOf(Cycle cycle);
/// From 0: January, Monday, midnight or the first of the month.
int placeInCycle(double seconds, Cycle cycle);
/// The same as a graph, in whole numbers.
Symbol writePlaceInCycle(FeatureGraph& graph, Symbol seconds, Cycle cycle);

/// Those in which the dates vary. A long cycle also needs enough rows for each of its places. A forecast
/// has no use for months that have not come round.
std::vector<Cycle> cyclesToLearn(std::span<const double> dates, bool forecasts);

} // namespace tabscope
