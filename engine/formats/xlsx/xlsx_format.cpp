#include "engine/formats/xlsx/xlsx_format.h"

#include "engine/formats/records/row_reader.h"
#include "engine/formats/signatures.h"
#include "engine/formats/xlsx/merged_cells.h"
#include "engine/table/values/text.h"

namespace tabscope {
namespace {

constexpr std::string_view mergedCellsKey = "read:merged-cells";
constexpr std::string_view notesSheetKey = "read:notes-sheet";

/// A cover sheet has a few lines of text, nearly all of them a single cell.
bool holdsOnlyNotes(SheetReader& sheet) {
    constexpr std::size_t longestNotes = 40;
    std::size_t rows = 0;
    std::size_t rowsOfData = 0;
    for (const SheetRow* row = nullptr; rows <= longestNotes && (row = sheet.peek(rows)) != nullptr; ++rows) {
        rowsOfData += row->cells.size() > 1 || row->cells.front().isNumber ? 1 : 0;
    }
    return rows <= longestNotes && rowsOfData * 3 < std::max<std::size_t>(rows, 1);
}

class SheetSource : public RecordSource {
public:
    SheetSource(const TableSource& source, const ReadSettings& settings)
        : archive_(source), workbook_(readWorkbook(archive_)) {
        sheet_ = settings.sheet ? sheetNamed(*settings.sheet) : firstFilledSheet();
        reader_ = readerOf(sheet_);
        if (!settings.sheet && !settings.undone.contains(notesSheetKey) && holdsOnlyNotes(*reader_)) {
            passOverNotes();
        }
        if (!settings.undone.contains(mergedCellsKey)) {
            merged_ = MergedCells(archive_, sheet_.part);
        }
    }

    bool next(Record& record) override {
        const SheetRow* coming = reader_->peek();
        if (coming == nullptr) {
            return false;
        }
        record.line = line_;
        record.lastLine = std::max(line_, coming->number - 1);
        row_ = coming->number <= line_ ? reader_->take() : SheetRow(); // Or else one record for the empty rows.
        if (!row_.cells.empty()) {
            merged_.fill(row_);
        }
        const std::size_t width = row_.cells.empty() ? 1 : row_.cells.back().column + 1;
        record.hidden = row_.hidden;
        record.fields.assign(width, {});
        record.numberCells.assign(width, false);
        for (const SheetCell& cell : row_.cells) {
            record.fields[cell.column] = cell.text;
            record.numberCells[cell.column] = cell.isNumber;
        }
        line_ = record.lastLine + 1;
        return true;
    }

    double progress() const override { return reader_->progress(); }

    ReadReport report() const override {
        ReadReport report{.dialect = {.format = "xlsx", .sheet = sheet_.name}};
        std::ranges::transform(workbook_.sheets, std::back_inserter(report.dialect.sheets), &Workbook::Sheet::name);
        if (!notesSheet_.empty()) {
            report.checks.push_back({Message::tr("The first sheet, “%1”, holds only notes.").with(notesSheet_),
                                     Message::tr("The sheet “%1” was read instead.").with(sheet_.name),
                                     std::string(notesSheetKey)});
        }
        if (merged_.filled() > 0) {
            report.checks.push_back(
                {Message::tr("The sheet has cells that are merged over several rows, such as in row %1.")
                     .with(merged_.firstFilledRow()),
                 Message::tr("Each of those rows was given the merged cell's value."), std::string(mergedCellsKey)});
        }
        if (reader_->uncalculated() > 0) {
            report.warnings.push_back(
                counted(reader_->uncalculated(),
                        Message::tr("%1 formula was saved without its value and counts as missing. Open the workbook "
                                    "in a spreadsheet program and save it again."),
                        Message::tr("%1 formulas were saved without their values and count as missing. Open the "
                                    "workbook in a spreadsheet program and save it again.")));
        }
        return report;
    }

private:
    std::unique_ptr<SheetReader> readerOf(const Workbook::Sheet& sheet) const {
        return std::make_unique<SheetReader>(archive_, workbook_, sheet.part);
    }

    std::vector<Workbook::Sheet> visibleSheetsFirst() const {
        std::vector<Workbook::Sheet> sheets = workbook_.sheets;
        std::ranges::stable_sort(sheets, {}, &Workbook::Sheet::hidden);
        return sheets;
    }

    Workbook::Sheet sheetNamed(const std::string& wanted) const {
        std::string names;
        for (const Workbook::Sheet& sheet : visibleSheetsFirst()) {
            if (folded(sheet.name) == folded(wanted)) {
                return sheet;
            }
            names += (names.empty() ? "“" : ", “") + sheet.name + "”";
        }
        throw Error(Message::tr("The workbook has no sheet “%1”. It has: %2.").with(wanted, names));
    }

    Workbook::Sheet firstFilledSheet() const {
        for (const Workbook::Sheet& sheet : visibleSheetsFirst()) {
            if (readerOf(sheet)->peek() != nullptr) {
                return sheet;
            }
        }
        return workbook_.sheets.front();
    }

    void passOverNotes() {
        for (const Workbook::Sheet& sheet : workbook_.sheets) {
            if (sheet.hidden) {
                continue;
            }
            if (std::unique_ptr<SheetReader> reader = readerOf(sheet); !holdsOnlyNotes(*reader)) {
                notesSheet_ = sheet_.name;
                sheet_ = sheet;
                reader_ = std::move(reader);
                return;
            }
        }
    }

    Archive archive_;
    Workbook workbook_;
    Workbook::Sheet sheet_;
    std::string notesSheet_; ///< The sheet that was passed over, if any.
    std::unique_ptr<SheetReader> reader_;
    MergedCells merged_;
    SheetRow row_;
    std::int64_t line_ = 1;
};

} // namespace

TableFormat xlsxFormat() {
    return {.accepts = [](const TableSource& source) { return startsWith(source, "PK\x03\x04"); },
            .open = [](const TableSource& source, const ReadSettings& settings) -> std::unique_ptr<BatchReader> {
                return std::make_unique<RowReader>(source.name(), std::make_unique<SheetSource>(source, settings),
                                                   settings);
            }};
}

} // namespace tabscope
