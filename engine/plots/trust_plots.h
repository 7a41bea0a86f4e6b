#pragma once

#include "engine/plots/bars.h"

namespace tabscope {
class TrainedModel;
struct TrustReport;
} // namespace tabscope

namespace tabscope::plots {

/// The evidence for each trust check, in the order of CheckKind. The caption is the check's finding.
std::vector<Bars> trustBars(const TrainedModel& model, const TrustReport& report);

} // namespace tabscope::plots
