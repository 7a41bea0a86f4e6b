#pragma once

#include <filesystem>

namespace tabscope {

class TrainedModel;

struct OnnxOptions {
    /// Adds the aggregate mask as an output. Only for a model with attention: see `Predictor::attentionSteps`.
    bool mask = false;
};

/// Writes the model, preprocessing included, as an ONNX graph: see docs/reference/onnx.md. Saving is atomic.
/// Throws a UsageError if the model has no mask to give, and an Error if the file cannot be written.
void exportOnnx(const TrainedModel& model, const std::filesystem::path& path, const OnnxOptions& options = {});

} // namespace tabscope
