#include "engine/formats/xls/xls_format.h"

#include "engine/formats/records/byte_source.h"
#include "engine/formats/records/spool.h"
#include "engine/formats/records/unicode.h"
#include "engine/formats/sheets/sheet_source.h"
#include "engine/formats/signatures.h"
#include "engine/formats/xls/child_output.h"
#include "engine/formats/xls/xls_outline.h"
#include "engine/table/limits.h"
#include "engine/table/values/numbers.h"

#include <freexl.h>

#include <algorithm>
#include <utility>

namespace tabscope {
namespace {

/// What the child process writes before each cell's text.
struct XlsCellHead {
    int row = 0;
    int column = 0;
    int isNumber = 0;
    std::uint32_t length = 0;
};

void writeXlsCell(int row, int column, const FreeXL_CellValue& cell, std::FILE* output) {
    const bool isNumber = cell.type == FREEXL_CELL_INT || cell.type == FREEXL_CELL_DOUBLE;
    const std::string text =
        isNumber ? formatNumber(cell.type == FREEXL_CELL_INT ? cell.value.int_value : cell.value.double_value)
                 : cell.value.text_value;
    const XlsCellHead head{row, column, isNumber ? 1 : 0, static_cast<std::uint32_t>(text.size())};
    std::fwrite(&head, sizeof head, 1, output);
    std::fwrite(text.data(), 1, text.size(), output);
}

/// FreeXL writes past its buffers on damaged files, so this runs in a child process, whose end frees the workbook.
void writeXlsCells(const std::filesystem::path& path, std::size_t sheet, std::FILE* output) {
    const void* book = nullptr;
    unsigned rows = 0;
    unsigned short columns = 0;
    if (freexl_open(path.c_str(), &book) != FREEXL_OK || freexl_select_active_worksheet(book, sheet) != FREEXL_OK) {
        return;
    }
    freexl_worksheet_dimensions(book, &rows, &columns);
    for (int row = 0; row < static_cast<int>(rows); ++row) {
        for (int column = 0; column < columns; ++column) {
            FreeXL_CellValue cell{};
            if (freexl_get_cell_value(book, row, column, &cell) == FREEXL_OK && cell.type != FREEXL_CELL_NULL) {
                writeXlsCell(row, column, cell, output);
            }
        }
    }
}

struct XlsFile {
    std::string name;
    XlsOutline outline;
    TableSource simplified;
};

class XlsSheet : public Sheet {
public:
    XlsSheet(const XlsFile& file, std::size_t index)
        : Sheet({file.name, sizeOf(file.simplified)}),
          file_(file),
          outline_(file.outline.sheets[index]),
          child_([&](std::FILE* output) { writeXlsCells(file.simplified.readablePath(), index, output); }) {}

    double progress() const override {
        return static_cast<double>(cells_) / std::max(1.0, static_cast<double>(outline_.cells));
    }
    std::vector<MergedRange> mergedRanges() const override { return outline_.merged; }

private:
    bool readMore() override {
        if (cells_ == outline_.cells) {
            endRow(row_ + 1, false);
            return false;
        }
        XlsCellHead head;
        require(child_.read({reinterpret_cast<char*>(&head), sizeof head}) && head.length <= limits::cellBytes);
        std::string text(head.length, '\0');
        require(child_.read(text));
        ++cells_;
        if (head.row != row_) {
            endRow(std::exchange(row_, head.row) + 1, false);
        }
        if (SheetCell cell = cellOf(head, text); !cell.text.empty()) {
            addCell(std::move(cell));
        }
        return true;
    }

    SheetCell cellOf(const XlsCellHead& head, const std::string& text) const {
        const XlsOutline::Place place{head.row, head.column};
        if (const auto own = outline_.texts.find(place); own != outline_.texts.end()) {
            return {head.column, own->second};
        }
        if (const auto shared = outline_.sharedTexts.find(place); shared != outline_.sharedTexts.end()) {
            require(shared->second < file_.outline.sharedStrings.size());
            return {head.column, file_.outline.sharedStrings[shared->second]};
        }
        if (head.isNumber == 0) {
            return {head.column, validUtf8(text)};
        }
        const auto found = outline_.styles.find(place);
        const CellStyle style = found != outline_.styles.end() ? found->second : CellStyle();
        return {head.column, spellNumberCell(text, style, file_.outline.datesFrom1904), true};
    }

    void require(bool arrived) const {
        if (!arrived) {
            throw Error(Message::tr("The workbook “%1” is damaged, or uses a part of the old xls format that cannot be "
                                    "read. Save it as xlsx or CSV.")
                            .with(file_.name));
        }
    }

    const XlsFile& file_;
    const XlsOutline::Sheet& outline_;
    ChildOutput child_;
    std::int64_t cells_ = 0;
    int row_ = 0;
};

class XlsBook : public Book {
public:
    explicit XlsBook(const TableSource& source) : file_{source.name()} {
        if (sizeOf(source) > limits::xlsBytes) {
            throw Error(
                Message::tr("“%1” is larger than the limit of %2 MB for an xls workbook. Save it as xlsx or CSV.")
                    .with(file_.name, limits::xlsBytes >> 20U));
        }
        std::string bytes = allBytes(source);
        file_.outline = outlineAndSimplify(file_.name, bytes);
        Spool spool(file_.name);
        spool.write(bytes);
        file_.simplified = spool.finishAsFile();
    }

    std::vector<Entry> sheets() const override {
        std::vector<Entry> entries(file_.outline.sheets.size());
        std::ranges::transform(file_.outline.sheets, entries.begin(), &XlsOutline::Sheet::entry);
        return entries;
    }

    std::unique_ptr<Sheet> open(std::size_t index) const override { return std::make_unique<XlsSheet>(file_, index); }

private:
    XlsFile file_;
};

} // namespace

TableFormat xlsFormat() {
    return {.accepts = [](const TableSource& source) { return startsWith(source, "\xD0\xCF\x11\xE0"); },
            .open = [](const TableSource& source, const ReadSettings& settings,
                       RunContext&) { return readBook("xls", std::make_unique<XlsBook>(source), source, settings); }};
}

} // namespace tabscope
