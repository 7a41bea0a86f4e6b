#pragma once

#include "engine/formats/sheets/cell_styles.h"
#include "engine/formats/sheets/sheet.h"

#include <map>

namespace tabscope {

/// All about a workbook that FreeXL 1.0 does not know or gets wrong. By itself it leaves formulas empty, reads #N/A
/// as 1, takes 0.0 "items" for a time, stops at an empty or long shared string, and then reports success.
struct XlsOutline {
    using Place = std::pair<int, int>; ///< Row and column, from 0.

    struct Sheet {
        Book::Entry entry;
        std::int64_t cells = 0;                   ///< How many FreeXL must hand out.
        std::map<Place, CellStyle> styles;        ///< Of the numbers that are dates, times or codes.
        std::map<Place, std::string> texts;       ///< In place of FreeXL's values.
        std::map<Place, std::size_t> sharedTexts; ///< Likewise, as places in `sharedStrings`.
        std::vector<MergedRange> merged;
    };

    std::vector<Sheet> sheets;
    std::vector<std::string> sharedStrings;
    bool datesFrom1904 = false;
};

/// Outlines an xls file, and simplifies it in place so that FreeXL finds only plain numbers and texts.
XlsOutline outlineAndSimplify(const std::string& name, std::string& file);

} // namespace tabscope
