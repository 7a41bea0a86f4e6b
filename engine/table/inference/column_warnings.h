#pragma once

#include "engine/table/inference/format_choice.h"

namespace tabscope {

std::vector<Message> numberWarnings(const std::string& column, const NumberEvidence& numbers,
                                    const FormatChoice<DecimalMark>& mark, const ValueFormat& format);
std::vector<Message> dateWarnings(const std::string& column, const DateEvidence& dates,
                                  const FormatChoice<DateOrder>& order);
Message unreadableWarning(const std::string& column, ColumnType type, const Sighting& cells);
Message mixedWarning(const std::string& column, std::string_view word);
Message roundedCodesWarning(const std::string& column);

} // namespace tabscope
