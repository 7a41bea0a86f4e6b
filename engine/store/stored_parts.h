#pragma once

#include "engine/core/names.h"
#include "engine/core/stored_matrix.h"
#include "engine/learners/trained_model.h"

namespace tabscope::io {

// How the parts that several kinds of archive share are stored. The readers trust nothing.

/// Throws a UsageError for a word that this version does not know.
template <class Enum, std::size_t Count>
Enum named(const Names<Enum, Count>& names, const Json& word) {
    if (const std::optional<Enum> value = names.find(word.get_ref<const std::string&>())) {
        return *value;
    }
    throw UsageError(
        Message::tr("This version of TabScope does not know the setting “%1”.").with(word.get<std::string>()));
}

Json toJson(const Options& options);
Options readOptions(const Json& json);
/// Checked, and with its fallback for each option that is newer than the file.
Options readCompleteOptions(const Json& json, const ModelKind& kind);

Json toJson(const SplitSettings& split);
SplitSettings readSplitSettings(const Json& json);

Json toJson(const ValueFormat& format);
ValueFormat readValueFormat(const Json& json);
ColumnType readColumnType(const Json& json);

std::uint64_t readSeed(const Json& json);
/// Strictly rising row numbers.
Rows loadRows(ArchiveReader& blocks, const Json& json);

/// Under the key "monotone" of `owner`, which it lacks if there are none.
void addMonotone(const MonotoneColumns& monotone, Json& owner);
MonotoneColumns readMonotone(const Json& owner);

Json store(ArchiveWriter& blocks, const Preprocessor& preprocessor);
Preprocessor loadPreprocessor(ArchiveReader& blocks, const Json& json);

Json store(ArchiveWriter& blocks, const Weights& weights, const TensorLayout& layout);
Weights loadWeights(ArchiveReader& blocks, const Json& json, const TensorLayout& layout);

Json store(ArchiveWriter& blocks, const Curve& curve);
Curve loadCurve(ArchiveReader& blocks, const Json& json);

Json toJson(const TargetCoding& target);
TargetCoding readTarget(const Json& json);

Json store(ArchiveWriter& blocks, const ScoredRows& scored);
ScoredRows loadScoredRows(ArchiveReader& blocks, const Json& json, const TargetCoding& target);

} // namespace tabscope::io
