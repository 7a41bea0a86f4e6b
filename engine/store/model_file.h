#pragma once

#include "engine/learners/pretrained_encoder.h"
#include "engine/learners/trained_model.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace tabscope {

// Saving is atomic: after an error the old file is still there. Loading throws an Error for a file that is damaged,
// of another kind or from a newer version. The formats are in docs/reference/file-formats.md.

inline constexpr std::string_view modelExtension = ".tsmodel";
inline constexpr std::string_view encoderExtension = ".tsencoder";

void saveModel(const TrainedModel& model, const std::filesystem::path& path);
TrainedModel loadModel(const std::filesystem::path& path);
/// Judges by the file's first bytes. False if it cannot be read.
bool isModelFile(const std::filesystem::path& path);

void saveEncoder(const PretrainedEncoder& encoder, const std::filesystem::path& path);
PretrainedEncoder loadEncoder(const std::filesystem::path& path);

/// A model for sharing holds nothing about any one row. In a project, its counts at other thresholds stay exact.
enum class SavedFor { Sharing, Project };

// The same in memory. `source` names the bytes in messages.
std::string modelToBytes(const TrainedModel& model, SavedFor purpose = SavedFor::Sharing);
TrainedModel modelFromBytes(std::string_view bytes, const std::string& source);
std::string encoderToBytes(const PretrainedEncoder& encoder);
PretrainedEncoder encoderFromBytes(std::string_view bytes, const std::string& source);

} // namespace tabscope
