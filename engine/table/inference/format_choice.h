#pragma once

#include "engine/table/inference/evidence.h"
#include "engine/table/table.h"

namespace tabscope {

template <class Choice>
struct FormatChoice {
    Choice chosen = Choice::Unknown;
    bool proven = false;    ///< By the cells, the rest of the file or the user.
    bool ambiguous = false; ///< The choice changes some values, and the cells do not settle it.
    bool guessed = false;   ///< Nor does anything else, so the user must be told.
};

FormatChoice<DecimalMark> chooseDecimalMark(const NumberEvidence& numbers, const ColumnSettings& settings);
FormatChoice<DateOrder> chooseDateOrder(const DateEvidence& dates, const ColumnSettings& settings);

} // namespace tabscope
