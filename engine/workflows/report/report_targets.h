#pragma once

#include "engine/workflows/report/report_sections.h"

namespace tabscope {

/// The loss, the monotone columns and the scores of the further targets. Empty for a model with none of those to tell.
Html targetsSection(const Report& report, RunContext& context);

} // namespace tabscope
