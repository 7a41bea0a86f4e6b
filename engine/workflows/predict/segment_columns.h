#pragma once

#include "engine/workflows/explain/segments.h"
#include "engine/workflows/predict/predict.h"

namespace tabscope {

/// `segment` and `segment_rule`, by the segments that the model's masks show on the rows of `data`.
ExtraColumns segmentColumns(const ExplainData& data, RunContext& context);

/// The same, by the segments of the table that is being scored. Of a long table, a sample of the rows finds them.
ExtraColumns segmentColumns(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                            RunContext& context);

} // namespace tabscope
