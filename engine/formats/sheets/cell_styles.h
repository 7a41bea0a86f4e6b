#pragma once

#include <string>
#include <string_view>

namespace tabscope {

/// What a cell's number format says about the meaning of its number.
struct CellStyle {
    enum class Kind { Number, Date, TimeOfDay };
    Kind kind = Kind::Number;
    int paddedDigits = 0; ///< For formats such as 00000, which show codes with their leading zeros.

    bool operator==(const CellStyle&) const = default;
};
CellStyle styleOfFormat(std::string_view format);
/// For the formats that Excel knows by number.
CellStyle builtInStyle(int format);

/// A number cell as text: an ISO date, a time, or the digits that a spreadsheet would show in full.
std::string spellNumberCell(std::string_view digits, const CellStyle& style = {}, bool datesFrom1904 = false);
/// A time of day or a duration, as 07:30:00 or 45:10:05.25.
std::string clockText(double days);

} // namespace tabscope
