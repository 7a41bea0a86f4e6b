#include "engine/formats/sheets/sheet_source.h"

#include "engine/formats/records/byte_source.h"
#include "engine/formats/records/row_reader.h"
#include "engine/formats/sheets/merged_cells.h"
#include "engine/table/values/text.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr std::string_view mergedCellsKey = "read:merged-cells";
constexpr std::string_view notesSheetKey = "read:notes-sheet";

/// A cover sheet has a few lines of text, nearly all of them a single cell.
bool holdsOnlyNotes(Sheet& sheet) {
    constexpr std::size_t longestNotes = 40;
    std::size_t rows = 0;
    std::size_t rowsOfData = 0;
    for (const SheetRow* row = nullptr; rows <= longestNotes && (row = sheet.peek(rows)) != nullptr; ++rows) {
        rowsOfData += row->cells.size() > 1 || row->cells.front().isNumber ? 1 : 0;
    }
    return rows <= longestNotes && rowsOfData * 3 < std::max<std::size_t>(rows, 1);
}

/// Gives each column of a sheet its field in the records. The two are equal until a cell turns up far to the right,
/// as in column XFD. From then on new columns take the next free field, so that the void does not become columns.
class FieldPlaces {
public:
    int of(int column) {
        constexpr int widestVoid = 300;
        if (column < inPlace_) {
            return column;
        }
        if (moved_.empty() && column <= inPlace_ + widestVoid) {
            inPlace_ = column + 1;
            return column;
        }
        return moved_.try_emplace(column, inPlace_ + static_cast<int>(moved_.size())).first->second;
    }

private:
    int inPlace_ = 0;
    std::map<int, int> moved_;
};

class SheetSource : public RecordSource {
public:
    SheetSource(const char* format, std::unique_ptr<Book> book, const TableSource& source, const ReadSettings& settings)
        : format_(format), book_(std::move(book)), entries_(book_->sheets()), budget_(source.name(), sizeOf(source)) {
        if (settings.sheet) {
            chosen_ = sheetNamed(*settings.sheet);
            sheet_ = book_->open(chosen_);
        } else {
            openFirstFilledSheet();
            if (!settings.undone.contains(notesSheetKey) && holdsOnlyNotes(*sheet_)) {
                passOverNotes();
            }
        }
        if (!settings.undone.contains(mergedCellsKey)) {
            merged_.emplace(sheet_->mergedRanges());
        }
    }

    bool next(Record& record) override {
        const SheetRow* coming = sheet_->peek();
        if (coming == nullptr) {
            return false;
        }
        record.line = line_;
        record.lastLine = std::max(line_, coming->number - 1);
        row_ = coming->number <= line_ ? sheet_->take() : SheetRow(); // Or else one record for the empty rows.
        if (merged_ && !row_.cells.empty()) {
            merged_->fill(row_, budget_);
        }
        putRowInto(record);
        line_ = record.lastLine + 1;
        return true;
    }

    double progress() const override { return sheet_->progress(); }

    ReadReport report() const override {
        const std::string& name = entries_[chosen_].name;
        ReadReport report{.dialect = {.format = format_, .sheet = name}};
        std::ranges::transform(entries_, std::back_inserter(report.dialect.sheets), &Book::Entry::name);
        if (!notesSheet_.empty()) {
            report.checks.push_back({Message::tr("The first sheet, “%1”, holds only notes.").with(notesSheet_),
                                     Message::tr("The sheet “%1” was read instead.").with(name),
                                     std::string(notesSheetKey)});
        }
        if (merged_ && merged_->filled() > 0) {
            report.checks.push_back(
                {Message::tr("The sheet has cells that are merged over several rows, such as in row %1.")
                     .with(merged_->firstFilledRow()),
                 Message::tr("Each of those rows was given the merged cell's value."), std::string(mergedCellsKey)});
        }
        if (sheet_->uncalculated() > 0) {
            report.warnings.push_back(
                counted(sheet_->uncalculated(),
                        Message::tr("%1 formula was saved without its value and counts as missing. Open the workbook "
                                    "in a spreadsheet program and save it again."),
                        Message::tr("%1 formulas were saved without their values and count as missing. Open the "
                                    "workbook in a spreadsheet program and save it again.")));
        }
        return report;
    }

private:
    void putRowInto(Record& record) {
        int width = 1;
        std::size_t bytes = 0;
        for (SheetCell& cell : row_.cells) {
            cell.column = places_.of(cell.column);
            width = std::max(width, cell.column + 1);
            bytes += cell.text.size();
        }
        budget_.spend(bytes + width);
        record.hidden = row_.hidden;
        record.fields.assign(width, {});
        record.numberCells.assign(width, false);
        for (const SheetCell& cell : row_.cells) {
            record.fields[cell.column] = cell.text;
            record.numberCells[cell.column] = cell.isNumber;
        }
    }

    Rows visibleSheetsFirst() const {
        Rows sheets = allRows(static_cast<int>(entries_.size()));
        std::ranges::stable_sort(sheets, {}, [this](int sheet) { return entries_[sheet].hidden; });
        return sheets;
    }

    /// In some formats, opening a sheet takes a pass over the whole file.
    Rows sheetsToTry() const {
        constexpr std::size_t mostTried = 32;
        Rows sheets = visibleSheetsFirst();
        sheets.resize(std::min(sheets.size(), mostTried));
        return sheets;
    }

    int sheetNamed(const std::string& wanted) const {
        std::string names;
        for (const int sheet : visibleSheetsFirst()) {
            if (folded(entries_[sheet].name) == folded(wanted)) {
                return sheet;
            }
            names += (names.empty() ? "“" : ", “") + entries_[sheet].name + "”";
        }
        throw Error(Message::tr("The workbook has no sheet “%1”. It has: %2.").with(wanted, names));
    }

    void openFirstFilledSheet() {
        for (const int sheet : sheetsToTry()) {
            chosen_ = sheet;
            sheet_ = book_->open(sheet);
            if (sheet_->peek() != nullptr) {
                return;
            }
        }
    }

    void passOverNotes() {
        for (const int sheet : sheetsToTry()) {
            if (entries_[sheet].hidden || sheet == chosen_) {
                continue;
            }
            if (std::unique_ptr<Sheet> other = book_->open(sheet); !holdsOnlyNotes(*other)) {
                notesSheet_ = entries_[chosen_].name;
                chosen_ = sheet;
                sheet_ = std::move(other);
                return;
            }
        }
    }

    const char* format_;
    std::unique_ptr<Book> book_;
    std::vector<Book::Entry> entries_;
    SheetBudget budget_;
    int chosen_ = 0;
    std::string notesSheet_; ///< The sheet that was passed over, if any.
    std::unique_ptr<Sheet> sheet_;
    std::optional<MergedCells> merged_;
    FieldPlaces places_;
    SheetRow row_;
    std::int64_t line_ = 1;
};

} // namespace

std::unique_ptr<BatchReader> readBook(const char* format, std::unique_ptr<Book> book, const TableSource& source,
                                      const ReadSettings& settings) {
    auto records = std::make_unique<SheetSource>(format, std::move(book), source, settings);
    return std::make_unique<RowReader>(source.name(), std::move(records), settings);
}

} // namespace tabscope
