#pragma once

#include "engine/core/message.h"

namespace tabscope {

/// "1234567.5" as "1,234,567.5", for English text. Anything after the whole digits stays as it is.
std::string withCommas(std::string number);

/// The message with each of its counts, at any depth, written by `spell`.
Message withCountsSpelled(const Message& message, FunctionRef<std::string(long long count)> spell);

} // namespace tabscope
