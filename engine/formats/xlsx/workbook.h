#pragma once

#include "engine/formats/xlsx/zip_archive.h"
#include "engine/table/cells.h"

namespace tabscope {

/// What a cell's number format says about the meaning of its number.
struct CellStyle {
    enum class Kind { Number, Date, TimeOfDay };
    Kind kind = Kind::Number;
    int paddedDigits = 0; ///< For formats such as 00000, which show codes with their leading zeros.
};
CellStyle styleOfFormat(std::string_view format);

/// The parts of a workbook that its sheets share.
struct Workbook {
    struct Sheet {
        std::string name;
        std::string part;
        bool hidden = false;
    };
    std::vector<Sheet> sheets;
    bool datesFrom1904 = false;
    Cells strings;
    std::vector<CellStyle> styles;

    /// A number cell as text: an ISO date, a time, or the digits that a spreadsheet would show in full.
    std::string spell(std::string_view digits, int style) const;
};

Workbook readWorkbook(const Archive& archive);

} // namespace tabscope
