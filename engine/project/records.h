#pragma once

#include "engine/core/function_ref.h"
#include "engine/project/project.h"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace tabscope {

// The blobs of a project. Each is an archive with its own checksum; `source` names it in an Error.

/// The name and settings of a run or of the draft. It is kept small, because every change rewrites it.
struct RunRecord {
    std::string name;
    std::int64_t created = 0;
    Recipe recipe;
    std::optional<double> threshold; ///< Replaces the model's.
};

/// Tables without a file, and encoders, by the fingerprint of their bytes.
using Attachments = std::map<std::string, std::shared_ptr<const std::string>>;
using AttachmentReader = FunctionRef<std::shared_ptr<const std::string>(const std::string& key)>;

/// Paths are also kept relative to the project's `folder`, so that the project and its data may move together.
std::string recordToBytes(const RunRecord& record, const std::filesystem::path& folder, Attachments& attachments);
RunRecord recordFromBytes(std::string_view bytes, const std::string& source, const std::filesystem::path& folder,
                          AttachmentReader attachment);

std::string scoredFileToBytes(const ScoredFile& file, const std::filesystem::path& folder, Attachments& attachments);
ScoredFile scoredFileFromBytes(std::string_view bytes, const std::string& source, const std::filesystem::path& folder,
                               AttachmentReader attachment);

nlohmann::json trainSettingsJson(const TrainSettings& settings);
TrainSettings readTrainSettings(const nlohmann::json& json);

/// Without the model.
std::string resultToBytes(const TrainResult& result);
TrainResult resultFromBytes(std::string_view bytes, const std::string& source, const TrainedModel& model);

std::string tuningToBytes(const Tuning& tuning);
Tuning tuningFromBytes(std::string_view bytes, const std::string& source);

std::string checkpointToBytes(const Checkpoint& checkpoint);
Checkpoint checkpointFromBytes(std::string_view bytes, const std::string& source);

} // namespace tabscope
