#pragma once

#include "engine/formats/sheets/cell_styles.h"
#include "engine/formats/sheets/zip_archive.h"
#include "engine/table/cells.h"

namespace tabscope {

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

    std::string spell(std::string_view digits, int style) const;
};

Workbook readWorkbook(const Archive& archive);

} // namespace tabscope
