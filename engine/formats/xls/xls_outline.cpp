#include "engine/formats/xls/xls_outline.h"

#include "engine/formats/records/unicode.h"
#include "engine/formats/sheets/zip_archive.h"
#include "engine/formats/xls/compound_file.h"
#include "engine/formats/xls/shared_strings.h"
#include "engine/table/limits.h"

#include <algorithm>

namespace tabscope {
namespace {

enum class Biff : std::uint16_t {
    Padding = 0x0000,
    Formula = 0x0006,
    End = 0x000A,
    DateMode = 0x0022,
    Password = 0x002F,
    Continued = 0x003C,
    SheetEntry = 0x0085,
    PackedNumbers = 0x00BD,
    RichLabel = 0x00D6,
    Style = 0x00E0,
    MergedCells = 0x00E5,
    SharedStrings = 0x00FC,
    SharedLabel = 0x00FD,
    Ignored = 0x00FF, ///< An index that no reader needs.
    Dimensions = 0x0200,
    Number = 0x0203,
    Label = 0x0204,
    FlagOrError = 0x0205,
    FormulaText = 0x0207,
    PackedNumber = 0x027E,
    Format = 0x041E,
    Begin = 0x0809,
};

/// Walks the records of the workbook's stream: first those of the whole book, then those of each sheet.
class XlsOutliner {
public:
    XlsOutliner(const std::string& name, std::string& stream)
        : name_(name), stream_(stream), budget_(name, std::ssize(stream)) {}

    XlsOutline run() {
        constexpr std::uint16_t excel97 = 0x0600;
        moveTo(0);
        hasUnicode_ = word(0) == excel97;
        while (advance() != Biff::End) {
            takeBookRecord();
        }
        for (std::size_t index = 0; index < sheetStarts_.size(); ++index) {
            sheet_ = &outline_.sheets[index];
            takeSheet(sheetStarts_[index]);
        }
        return std::move(outline_);
    }

private:
    static constexpr std::size_t headBytes = 4;

    void moveTo(std::size_t start) {
        start_ = start;
        type_ = numberAt<Biff>(stream_, start);
        body_ = std::string_view(stream_).substr(start + headBytes, numberAt<std::uint16_t>(stream_, start + 2));
        budget_.spend(headBytes); // Many sheets may claim the same records.
    }

    std::size_t nextStart() const { return start_ + headBytes + body_.size(); }

    Biff advance() {
        moveTo(nextStart());
        return type_;
    }

    int byte(std::size_t offset) const { return numberAt<std::uint8_t>(body_, offset); }
    int word(std::size_t offset) const { return numberAt<std::uint16_t>(body_, offset); }
    void putWord(std::size_t place, int value) {
        stream_.at(place) = static_cast<char>(value % 256);
        stream_.at(place + 1) = static_cast<char>(value / 256);
    }
    void retype(Biff type) { putWord(start_, static_cast<int>(type)); }

    /// Text from before Excel 97 is taken for Latin-1. Text that runs on into another record is cut off.
    std::string textAt(std::size_t offset, std::size_t length) const {
        const bool wide = hasUnicode_ && byte(offset++) % 2 != 0;
        std::u16string units;
        for (; units.size() < length && offset < body_.size(); offset += wide ? 2 : 1) {
            units += static_cast<char16_t>(wide ? word(offset) : byte(offset));
        }
        return toUtf8(units);
    }

    void takeBookRecord() {
        if (type_ == Biff::Password) {
            throw lockedWorkbook(name_);
        }
        if (type_ == Biff::DateMode) {
            outline_.datesFrom1904 = word(0) != 0;
        } else if (type_ == Biff::SheetEntry && sheetStarts_.size() < limits::sheets) {
            sheetStarts_.push_back(numberAt<std::uint32_t>(body_, 0));
            outline_.sheets.push_back({.entry = {textAt(7, byte(6)), byte(4) % 4 != 0}});
        } else if (type_ == Biff::Format) {
            formats_[word(0)] = styleOfFormat(hasUnicode_ ? textAt(4, word(2)) : textAt(3, byte(2)));
            retype(Biff::Ignored);
        } else if (type_ == Biff::SharedStrings) {
            takeSharedStrings();
        } else if (type_ == Biff::Style) {
            styles_.push_back(formats_.contains(word(2)) ? formats_[word(2)] : builtInStyle(word(2)));
            retype(Biff::Ignored);
        }
    }

    void takeSharedStrings() {
        std::vector records{body_};
        retype(Biff::Ignored);
        while (numberAt<Biff>(stream_, nextStart()) == Biff::Continued) {
            advance();
            records.push_back(body_);
            retype(Biff::Ignored);
        }
        outline_.sharedStrings = readSharedStrings(records);
    }

    void takeSheet(std::size_t start) {
        constexpr int worksheet = 0x0010;
        moveTo(start);
        const bool holdsCells = word(2) == worksheet;
        dimensionsAt_ = 0;
        extent_ = {0, 0};
        // A chart has its own Begin and End inside a sheet, and its numbers look like cells.
        for (int charts = 0; advance() != Biff::End || charts > 0;) {
            charts += type_ == Biff::Begin ? 1 : 0;
            if (charts > 0 || !holdsCells) {
                charts -= type_ == Biff::End ? 1 : 0;
                retype(Biff::Ignored);
            } else {
                takeSheetRecord();
            }
        }
        stateExtent();
    }

    void takeSheetRecord() {
        constexpr std::size_t packedNumberBytes = 6;
        switch (type_) {
        case Biff::Dimensions:
            dimensionsAt_ = start_ + headBytes;
            return;
        case Biff::Number:
        case Biff::PackedNumber:
            return takeNumber(word(2), word(4));
        case Biff::PackedNumbers:
            for (std::size_t at = 4; at + packedNumberBytes < body_.size(); at += packedNumberBytes) {
                takeNumber(word(2) + static_cast<int>(at / packedNumberBytes), word(at));
            }
            return;
        case Biff::SharedLabel:
            return takeSharedLabel();
        case Biff::Label:
        case Biff::RichLabel:
            retype(word(6) > 0 ? Biff::Label : Biff::Ignored);
            return word(6) > 0 ? takeCell(word(2)) : void();
        case Biff::FlagOrError:
            takeCell(word(2));
            sheet_->texts[lastCell_] = flagOrError(byte(7) != 0, byte(6));
            return;
        case Biff::Formula:
            return takeFormula();
        case Biff::FormulaText:
            sheet_->texts[lastCell_] = textAt(2, word(0));
            return;
        case Biff::MergedCells:
            return takeMergedCells();
        default:
            return;
        }
    }

    void takeCell(int column) {
        ++sheet_->cells;
        lastCell_ = {word(0), column};
        extent_ = {std::max(extent_.first, word(0) + 1), std::max(extent_.second, column + 1)};
    }

    void takeNumber(int column, std::size_t style) {
        takeCell(column);
        if (style < styles_.size() && styles_[style] != CellStyle()) {
            sheet_->styles[lastCell_] = styles_[style];
        }
    }

    /// A packed number has the same length, so FreeXL hands out the cell without looking for its text.
    void takeSharedLabel() {
        retype(Biff::PackedNumber);
        takeCell(word(2));
        sheet_->sharedTexts[lastCell_] = numberAt<std::uint32_t>(body_, 6);
    }

    static std::string flagOrError(bool isError, int flag) {
        if (isError) {
            return "#N/A";
        }
        return flag != 0 ? "TRUE" : "FALSE";
    }

    /// A formula starts like a number. A result of another kind is marked as a NaN.
    void takeFormula() {
        enum Result { Flag = 1, Failure = 2 };
        retype(Biff::Number);
        takeNumber(word(2), word(4));
        if (word(12) == 0xFFFF) {
            const int kind = byte(6);
            sheet_->texts[lastCell_] = kind == Flag || kind == Failure ? flagOrError(kind == Failure, byte(8)) : "";
        }
    }

    void takeMergedCells() {
        constexpr std::size_t rangeBytes = 8;
        for (std::size_t at = 2; at + rangeBytes <= body_.size(); at += rangeBytes) {
            sheet_->merged.push_back({word(at + 4), word(at) + 1, word(at + 2) + 1});
        }
    }

    /// FreeXL allocates every cell within the stated extent, which also covers cells that are only coloured.
    void stateExtent() {
        constexpr std::size_t bytesPerCell = 16;
        constexpr int wordValues = 0x10000;
        const auto [rows, columns] = extent_;
        budget_.spend(bytesPerCell * rows * columns);
        if (dimensionsAt_ > 0 && hasUnicode_) {
            putWord(dimensionsAt_ + 4, rows % wordValues);
            putWord(dimensionsAt_ + 6, rows / wordValues);
            putWord(dimensionsAt_ + 10, columns);
        } else if (dimensionsAt_ > 0) {
            putWord(dimensionsAt_ + 2, rows);
            putWord(dimensionsAt_ + 6, columns);
        }
    }

    const std::string& name_;
    std::string& stream_;
    SheetBudget budget_;
    XlsOutline outline_;
    bool hasUnicode_ = true;
    std::map<int, CellStyle> formats_;
    std::vector<CellStyle> styles_;
    std::vector<std::size_t> sheetStarts_;

    std::size_t start_ = 0; ///< Of the present record.
    Biff type_ = Biff::Begin;
    std::string_view body_;

    XlsOutline::Sheet* sheet_ = nullptr;
    std::size_t dimensionsAt_ = 0;
    XlsOutline::Place extent_;
    XlsOutline::Place lastCell_;
};

CompoundFile::Pieces workbookStream(const std::string& name, const CompoundFile& file) {
    for (const std::u16string_view stream : {u"Workbook", u"Book"}) {
        if (std::optional<CompoundFile::Pieces> pieces = file.stream(stream)) {
            return *std::move(pieces);
        }
    }
    if (file.stream(u"EncryptedPackage")) {
        throw lockedWorkbook(name);
    }
    throw Error(Message::tr("“%1” is an Office document, but not a workbook.").with(name));
}

} // namespace

XlsOutline outlineAndSimplify(const std::string& name, std::string& file) try {
    const CompoundFile::Pieces pieces = workbookStream(name, CompoundFile(file));
    std::string stream = CompoundFile::join(pieces);
    XlsOutline outline = XlsOutliner(name, stream).run();
    if (outline.sheets.empty()) {
        throw damagedWorkbook(name);
    }
    for (std::size_t copied = 0; const std::span<char> piece : pieces) {
        copied += stream.copy(piece.data(), piece.size(), copied);
    }
    return outline;
} catch (const std::out_of_range&) {
    throw damagedWorkbook(name);
}

} // namespace tabscope
