#pragma once

#include "engine/explain/trust.h"
#include "engine/workflows/decide/slices.h"
#include "engine/workflows/explain/drivers.h"
#include "engine/workflows/monitor/drift.h"
#include "engine/workflows/report/report_sections.h"

namespace tabscope {

/// The slow analyses, which both the summary and the later sections show.
struct ReportFindings {
    ExplainData data;
    std::vector<Driver> drivers;
    TrustReport trust;
    std::optional<SliceReport> slices; ///< Empty without rows to test on.
    std::optional<DriftReport> drift;  ///< Empty for the training table, and for a few rows.
};

/// The first page, for a manager: what is predicted, how well, what that is worth, what drives it, and its limits.
Html summaryPage(const Report& report, const ReportFindings& findings);

/// The shifted columns, and the scores over time.
Html driftSection(const Report& report, const DriftReport& drift);

} // namespace tabscope
