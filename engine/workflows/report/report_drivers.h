#pragma once

#include "engine/report/html.h"

#include <span>

namespace tabscope {

struct Driver;
struct ExplainData;
struct Report;

/// The main drivers as a table with bars. It is empty if there are none.
Html driversSection(const Report& report, const ExplainData& data, std::span<const Driver> drivers);

} // namespace tabscope
