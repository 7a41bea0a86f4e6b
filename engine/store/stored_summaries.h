#pragma once

#include "engine/core/archive.h"
#include "engine/learners/row_sketch.h"
#include "engine/learners/trained_rows.h"
#include "engine/scoring/validation_summary.h"

namespace tabscope::io {

// How scores and messages are stored, and the summaries that stand in for a model's training rows.

Json messageJson(const Message& message);
Message readMessage(const Json& json);

Json scoreJson(const Score& score);
Score readScore(const Json& json);

Json store(ArchiveWriter& blocks, const ValidationSummary& summary);
ValidationSummary loadValidationSummary(ArchiveReader& blocks, const Json& json, int classes);

Json store(ArchiveWriter& blocks, const RowSketch& sketch);
RowSketch loadRowSketch(ArchiveReader& blocks, const Json& json);

Json store(ArchiveWriter& blocks, const TrainedRows& filter);
TrainedRows loadTrainedRows(ArchiveReader& blocks, const Json& json);

Json store(ArchiveWriter& blocks, const Inputs& inputs);
Inputs loadInputs(ArchiveReader& blocks, const Json& json, const InputSchema& schema);

Json orNull(std::optional<double> number);
std::optional<double> numberOrNull(const Json& json);

Json listOf(const auto& items, const auto& convert) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

auto readList(const Json& list, const auto& read) {
    std::vector<decltype(read(list))> items;
    for (const Json& item : elements(list)) {
        items.push_back(read(item));
    }
    return items;
}

} // namespace tabscope::io
