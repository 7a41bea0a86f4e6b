#include "engine/core/atomic_file.h"
#include "engine/core/message.h"
#include "engine/formats/records/spool.h"
#include "engine/formats/writers.h"
#include "engine/formats/xlsx/cell_values.h"
#include "engine/formats/xlsx/workbook_parts.h"
#include "engine/table/table.h"
#include "engine/table/values/numbers.h"

#include <zip.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <utility>

namespace tabscope {
namespace {

constexpr int mostSheetRows = 1'048'576;
constexpr int mostSheetColumns = 16'384;
constexpr int mostCellCharacters = 32'767;
constexpr std::size_t sheetBlockBytes = std::size_t{1} << 18U;

void requireTemporaryFile(bool written, const char* cause = nullptr) {
    if (!written) {
        const std::string why = cause != nullptr ? cause : std::strerror(errno);
        throw Error(Message::tr("Cannot write the workbook's working files in the temporary folder “%1”: %2. Make room "
                                "there, set TMPDIR to another folder, or export to CSV.")
                        .with(temporaryFolder().string(), Message::cause(why)));
    }
}

/// A private folder for working files, removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder() {
        std::string pattern = (temporaryFolder() / "tabscope-XXXXXX").string();
        requireTemporaryFile(::mkdtemp(pattern.data()) != nullptr);
        path_ = pattern;
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

struct CloseSheetFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using SheetFile = std::unique_ptr<std::FILE, CloseSheetFile>;

/// The file has no name, so nothing is left of it however the process ends.
SheetFile openSheetFile() {
    const ScratchFolder folder;
    SheetFile file(std::fopen((folder.path() / "sheet.xml").c_str(), "w+be"));
    requireTemporaryFile(file != nullptr);
    return file;
}

/// libzip turns to Zip64 by itself for a part of over 4 GiB.
void packWorkbook(const std::filesystem::path& path, std::span<const WorkbookPart> parts, SheetFile sheet) {
    constexpr int quickCompression = 4;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(path.c_str(), ZIP_CREATE, nullptr), zip_discard);
    requireTemporaryFile(archive != nullptr);
    const auto check = [&](bool succeeded) {
        requireTemporaryFile(succeeded, succeeded ? "" : zip_strerror(archive.get()));
    };
    const auto add = [&](const char* name, zip_source_t* source) {
        const zip_int64_t index = source != nullptr ? zip_file_add(archive.get(), name, source, 0) : -1;
        if (index < 0) {
            zip_source_free(source);
        }
        check(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, quickCompression) == 0);
    };
    for (const WorkbookPart& part : parts) {
        add(part.name.c_str(), zip_source_buffer(archive.get(), part.xml.data(), part.xml.size(), 0));
    }
    check(std::fseek(sheet.get(), 0, SEEK_SET) == 0);
    add(sheetPartName, zip_source_filep(archive.get(), sheet.release(), 0, -1));
    check(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // Closing has freed it.
}

/// A, B, …, Z, AA, …
std::string columnLetters(int column) {
    std::string letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    }
    return letters;
}

/// In UTF-16 units, as spreadsheets count.
std::ptrdiff_t cellLength(std::string_view text) {
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    const auto startsPair = [](unsigned char byte) { return byte >= 0xF0U; };
    return std::ranges::count_if(text, startsCharacter) + std::ranges::count_if(text, startsPair);
}

/// Writes the sheet's XML itself, because libxlsxwriter rounds numbers to 16 digits, formats them in the process's
/// locale, and does not notice when a write fails.
class XlsxWriter : public TableWriter {
public:
    explicit XlsxWriter(const std::filesystem::path& path) : file_(path), sheet_(openSheetFile()) {}

    void text(std::string_view text) override { write(text, row_ > 0 ? workbookNumber(text) : std::nullopt); }
    void cell(const Column& column, int row) override { write(column.text(row), workbookNumber(column, row)); }
    void number(double number) override { writeComputed(number); }
    void number(float number) override { writeComputed(number); }

    void endRow() override {
        rows_.append("<row r=\"").append(std::to_string(++row_)).append("\">").append(cells_).append("</row>");
        cells_.clear();
        column_ = 0;
        if (rows_.size() >= sheetBlockBytes) {
            flush();
        }
    }

    void commit() override {
        rows_ += sheetPartEnd;
        flush();
        const ScratchFolder folder;
        const std::filesystem::path path = folder.path() / "table.xlsx";
        packWorkbook(path, partsAroundSheet(numberFormats_), std::move(sheet_));
        std::ifstream packed(path, std::ios::binary);
        std::vector<char> block(sheetBlockBytes);
        while (packed.read(block.data(), std::ssize(block)).gcount() > 0) {
            file_.write({block.data(), static_cast<std::size_t>(packed.gcount())});
        }
        requireTemporaryFile(packed.eof());
        file_.commit();
    }

private:
    void writeComputed(auto number) {
        write({}, std::isfinite(number) ? std::optional(WorkbookNumber{formatNumber(number)}) : std::nullopt);
    }

    /// Writes the number if there is one, and otherwise the text.
    void write(std::string_view text, const std::optional<WorkbookNumber>& number) {
        if (row_ >= mostSheetRows || column_ >= mostSheetColumns) {
            throw Error(Message::tr("A workbook holds at most %1 rows and %2 columns. Export to CSV instead.")
                            .with(mostSheetRows, mostSheetColumns));
        }
        if (std::ssize(text) > mostCellCharacters && cellLength(text) > mostCellCharacters) {
            throw Error(Message::tr("Row %1 has more text in one cell than a workbook holds. Export to CSV instead.")
                            .with(row_));
        }
        if (number) {
            openCell(styleOf(number->format), std::max(text.size(), number->format.size()));
            cells_.append("><v>").append(number->digits).append("</v></c>");
        } else if (!text.empty()) {
            openCell(row_ == 0 ? boldStyle : 0, text.size());
            cells_ += R"( t="inlineStr"><is>)";
            appendTextElement(cells_, text);
            cells_ += "</is></c>";
        }
        ++column_;
    }

    void openCell(int style, std::size_t width) {
        widths_.resize(std::max<std::size_t>(widths_.size(), column_ + 1));
        widths_[column_] = std::max(widths_[column_], width);
        cells_.append("<c r=\"").append(columnLetters(column_)).append(std::to_string(row_ + 1)).append("\"");
        if (style != 0) {
            cells_.append(" s=\"").append(std::to_string(style)).append("\"");
        }
    }

    int styleOf(const std::string& format) {
        if (format.empty()) {
            return 0;
        }
        const auto index = std::ranges::find(numberFormats_, format) - numberFormats_.begin();
        if (index == std::ssize(numberFormats_)) {
            numberFormats_.push_back(format);
        }
        return firstNumberStyle + static_cast<int>(index);
    }

    /// The columns' widths stand before the rows, so the first block of rows decides them.
    void flush() {
        if (!std::exchange(started_, true)) {
            rows_.insert(0, sheetPartStart(widths_));
        }
        requireTemporaryFile(std::fwrite(rows_.data(), 1, rows_.size(), sheet_.get()) == rows_.size() &&
                             std::fflush(sheet_.get()) == 0);
        rows_.clear();
    }

    AtomicFile file_;
    SheetFile sheet_;
    std::string cells_; ///< Of the current row.
    std::string rows_;  ///< Not yet in the file.
    std::vector<std::size_t> widths_;
    std::vector<std::string> numberFormats_;
    bool started_ = false;
    int row_ = 0;
    int column_ = 0;
};

} // namespace

std::unique_ptr<TableWriter> openXlsxWriter(const std::filesystem::path& path) {
    return std::make_unique<XlsxWriter>(path);
}

} // namespace tabscope
