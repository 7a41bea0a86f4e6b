#pragma once

#include "engine/workflows/decide/slices.h"
#include "engine/workflows/report/report_sections.h"

namespace tabscope {

/// Gains, lift and, with costs, profit. Empty unless the model has two classes.
Html worthSection(const Report& report);

/// Empty if the report has no rows to test on.
std::optional<SliceReport> weakSlicesOf(const Report& report, RunContext& context);
Html slicesSection(const Report& report, const SliceReport& slices);

} // namespace tabscope
