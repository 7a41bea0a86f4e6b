#include "engine/core/atomic_file.h"
#include "engine/core/message.h"
#include "engine/formats/writers.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <xlsxwriter.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <fstream>

namespace tabscope {
namespace {

/// A private folder for the library's working files, removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder() {
        std::error_code ignored;
        std::string pattern = (std::filesystem::temp_directory_path(ignored) / "tabscope-XXXXXX").string();
        if (::mkdtemp(pattern.data()) == nullptr) {
            throw Error(Message::tr("Cannot create the temporary folder “%1”.").with(pattern));
        }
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

/// The decimals of a plain number that a cell can show just as it was typed. Codes such as 0042 are not.
std::optional<int> plainDecimals(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const std::string_view whole = text.substr(0, text.find('.'));
    const std::string_view fraction = text.substr(std::min(text.size(), whole.size() + 1));
    const bool plain = !whole.empty() && std::ranges::all_of(whole, isDigit) &&
                       std::ranges::all_of(fraction, isDigit) && !text.ends_with('.') &&
                       (whole.size() == 1 || whole.front() != '0');
    constexpr std::size_t exactDigits = 15;
    const bool exact = fraction.empty() ? whole.size() <= exactDigits : text.size() <= 24;
    return plain && exact ? std::optional(static_cast<int>(fraction.size())) : std::nullopt;
}

class XlsxWriter : public TableWriter {
public:
    explicit XlsxWriter(const std::filesystem::path& path) : path_(path), file_(path) {
        std::string folder = scratch_.path().string();
        lxw_workbook_options options{};
        options.constant_memory = 1;
        options.tmpdir = folder.data();
        workbook_.reset(workbook_new_opt(packedPath().c_str(), &options));
        sheet_ = workbook_ ? workbook_add_worksheet(workbook_.get(), nullptr) : nullptr;
        check(sheet_ != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        bold_ = workbook_add_format(workbook_.get());
        format_set_bold(bold_);
        worksheet_freeze_panes(sheet_, 1, 0);
    }

    void text(std::string_view text) override {
        if (const std::optional<int> decimals = row_ > 0 ? plainDecimals(text) : std::nullopt) {
            // The general format would drop final zeros, and show long numbers with an exponent.
            const bool needsFormat = *decimals > 0 ? text.ends_with('0') : text.size() > 11;
            write(parseNumber(text, DecimalMark::Point), needsFormat ? fixedFormat(*decimals) : nullptr);
        } else if (const lxw_col_t column = nextColumn(); !text.empty()) {
            if (row_ == 0) {
                const double width = std::clamp(static_cast<double>(text.size()) + 3, 11.0, 40.0);
                worksheet_set_column(sheet_, column, column, width, nullptr);
            }
            check(worksheet_write_string(sheet_, row_, column, std::string(text).c_str(), row_ == 0 ? bold_ : nullptr));
        }
    }

    void number(double number) override { write(number, nullptr); }
    void number(float number) override { write(parseNumber(formatNumber(number), DecimalMark::Point), nullptr); }

    void endRow() override {
        ++row_;
        column_ = 0;
    }

    void commit() override {
        // The library does not notice when its working file fails to grow.
        check(std::fflush(sheet_->optimize_tmpfile) != 0 || std::ferror(sheet_->optimize_tmpfile) != 0
                  ? LXW_ERROR_CREATING_TMPFILE
                  : LXW_NO_ERROR);
        check(workbook_close(workbook_.release()));
        std::ifstream packed(packedPath(), std::ios::binary);
        std::vector<char> block(std::size_t{1} << 18U);
        while (packed.read(block.data(), std::ssize(block)).gcount() > 0) {
            file_.write({block.data(), static_cast<std::size_t>(packed.gcount())});
        }
        check(packed.eof() ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
        file_.commit();
    }

private:
    /// Only closing frees a workbook's working file.
    struct Close {
        void operator()(lxw_workbook* workbook) const { workbook_close(workbook); }
    };

    std::filesystem::path packedPath() const { return scratch_.path() / "table.xlsx"; }

    lxw_col_t nextColumn() {
        if (row_ >= LXW_ROW_MAX || column_ >= LXW_COL_MAX) {
            throw Error(Message::tr("A workbook holds at most %1 rows and %2 columns. Export to CSV instead.")
                            .with(LXW_ROW_MAX, LXW_COL_MAX));
        }
        return column_++;
    }

    void write(double number, lxw_format* format) {
        if (const lxw_col_t column = nextColumn(); std::isfinite(number)) {
            check(worksheet_write_number(sheet_, row_, column, number, format));
        }
    }

    lxw_format* fixedFormat(int decimals) {
        lxw_format*& format = fixedFormats_.at(decimals);
        if (format == nullptr) {
            format = workbook_add_format(workbook_.get());
            format_set_num_format(format, (decimals > 0 ? "0." + std::string(decimals, '0') : "0").c_str());
        }
        return format;
    }

    void check(lxw_error status) const {
        if (status == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
            throw Error(Message::tr("Row %1 has more text in one cell than a workbook holds. Export to CSV instead.")
                            .with(row_));
        }
        if (status != LXW_NO_ERROR) {
            throw Error(Message::tr("Cannot write “%1”: %2").with(path_.string(), lxw_strerror(status)));
        }
    }

    std::filesystem::path path_;
    AtomicFile file_;
    ScratchFolder scratch_;
    std::unique_ptr<lxw_workbook, Close> workbook_;
    lxw_worksheet* sheet_ = nullptr;
    lxw_format* bold_ = nullptr;
    std::array<lxw_format*, 24> fixedFormats_{};
    lxw_row_t row_ = 0;
    lxw_col_t column_ = 0;
};

} // namespace

std::unique_ptr<TableWriter> openXlsxWriter(const std::filesystem::path& path) {
    return std::make_unique<XlsxWriter>(path);
}

} // namespace tabscope
