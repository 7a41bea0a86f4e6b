#pragma once

#include "engine/formats/records/byte_source.h"
#include "engine/formats/records/record.h"

namespace tabscope {

/// The records of delimited text, whose encoding and syntax are detected unless `settings` give them.
std::unique_ptr<RecordSource> openDelimited(const std::string& name, std::unique_ptr<ByteSource> bytes,
                                            const ReadSettings& settings);

/// Whether a line is of the form "sep=;", by which a file tells a spreadsheet its delimiter.
bool isSeparatorLine(std::string_view line);

} // namespace tabscope
