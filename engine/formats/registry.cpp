#include "engine/formats/signatures.h"
#include "engine/formats/table_format.h"
#include "engine/formats/text/text_format.h"
#include "engine/formats/xlsx/xlsx_format.h"

#include <array>

namespace tabscope {

std::span<const TableFormat> tableFormats() {
    static const std::array formats{
        xlsxFormat(),
        gzipFormat(),
        textFormat(), // Last, since text has no signature.
    };
    return formats;
}

std::unique_ptr<BatchReader> openTable(const TableSource& source, const ReadSettings& settings) {
    for (const TableFormat& format : tableFormats()) {
        if (format.accepts(source)) {
            return format.open(source, settings);
        }
    }
    throw unsupportedFormat(source);
}

} // namespace tabscope
