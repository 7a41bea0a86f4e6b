#include "engine/formats/xlsx/sheet_source.h"

#include "engine/formats/xlsx/workbook.h"
#include "engine/formats/xlsx/xml_reader.h"
#include "engine/table/values/text.h"

#include <charconv>
#include <deque>
#include <utility>

namespace tabscope {
namespace {

constexpr int mostColumns = 16384;

struct SheetRow {
    std::int64_t number = 0;
    std::vector<std::pair<int, std::string>> cells; ///< The filled ones, by column.
};

/// From 0, for a reference such as AB12; -1 if it names no column.
int columnOf(std::string_view reference) {
    int column = 0;
    for (std::size_t at = 0; at < reference.size() && isLetter(reference[at]) && column <= mostColumns; ++at) {
        column = column * 26 + ((reference[at] | 0x20) - 'a' + 1);
    }
    return column - 1;
}

class SheetReader : public XmlReader {
public:
    SheetReader(const Archive& archive, const Workbook& workbook, const std::string& part)
        : XmlReader(archive, part), name_(archive.name()), workbook_(workbook) {}

    /// The next row that has cells; null at the end.
    const SheetRow* peek() {
        while (rows_.empty() && advance()) {
        }
        return rows_.empty() ? nullptr : &rows_.front();
    }
    SheetRow take() {
        SheetRow row = std::move(rows_.front());
        rows_.pop_front();
        return row;
    }

    std::int64_t uncalculated = 0; ///< Formulas that were saved without a value.

private:
    void open(const XmlTag& tag) override {
        value_.open(tag.name);
        if (tag.name == "row") {
            row_.number = std::max<std::int64_t>(tag.integer("r", 0), row_.number + 1);
            column_ = -1;
        } else if (tag.name == "c") {
            column_ = std::max(columnOf(tag["r"]), column_ + 1);
            type_ = tag["t"];
            style_ = tag.integer("s", 0);
            hasFormula_ = false;
        }
        hasFormula_ = hasFormula_ || tag.name == "f";
    }

    void text(std::string_view characters) override { value_.add(characters); }

    void close(std::string_view name) override {
        value_.close(name);
        if (name == "c") {
            const std::string value = value_.take();
            if (column_ < 0 || column_ >= mostColumns) {
                throw damagedWorkbook(name_);
            }
            if (std::string cell = value.empty() ? "" : spell(value); !cell.empty()) {
                row_.cells.emplace_back(column_, std::move(cell));
            }
            uncalculated += hasFormula_ && value.empty() && type_ != "str" ? 1 : 0;
        } else if (name == "row" && !row_.cells.empty()) {
            rows_.push_back({row_.number, std::exchange(row_.cells, {})});
        }
    }

    std::string spell(const std::string& value) const {
        if (type_ == "s") {
            int index = -1;
            std::from_chars(value.data(), value.data() + value.size(), index);
            if (index < 0 || index >= workbook_.strings.size()) {
                throw damagedWorkbook(name_);
            }
            return std::string(workbook_.strings[index]);
        }
        if (type_ == "b") {
            return value == "0" ? "FALSE" : "TRUE";
        }
        return type_.empty() || type_ == "n" ? workbook_.spell(value, style_) : value;
    }

    std::string name_;
    const Workbook& workbook_;
    std::deque<SheetRow> rows_;
    SheetRow row_;
    RichText value_;
    std::string type_;
    int column_ = -1;
    int style_ = 0;
    bool hasFormula_ = false;
};

class SheetSource : public RecordSource {
public:
    SheetSource(const TableSource& source, const std::optional<std::string>& wanted)
        : archive_(source), workbook_(readWorkbook(archive_)) {
        std::vector<Workbook::Sheet> sheets = workbook_.sheets;
        std::ranges::stable_sort(sheets, {}, &Workbook::Sheet::hidden);
        for (const Workbook::Sheet& sheet : sheets) {
            if (!wanted || folded(sheet.name) == folded(*wanted)) {
                sheet_ = sheet.name;
                reader_ = std::make_unique<SheetReader>(archive_, workbook_, sheet.part);
                if (reader_->peek() != nullptr) {
                    return;
                }
            }
        }
        if (!reader_) {
            std::string names;
            for (const Workbook::Sheet& sheet : sheets) {
                names += (names.empty() ? "“" : ", “") + sheet.name + "”";
            }
            throw Error(Message::tr("The workbook has no sheet “%1”. It has: %2.").with(*wanted, names));
        }
    }

    bool next(Record& record) override {
        const SheetRow* coming = reader_->peek();
        if (coming == nullptr) {
            return false;
        }
        record.line = line_;
        record.lastLine = std::max(line_, coming->number - 1);
        record.fields.assign(1, {});
        if (coming->number <= line_) {
            row_ = reader_->take();
            for (const auto& [column, text] : row_.cells) {
                record.fields.resize(std::max<std::size_t>(record.fields.size(), column + 1));
                record.fields[column] = text;
            }
        }
        line_ = record.lastLine + 1;
        return true;
    }

    double progress() const override { return reader_->progress(); }

    void describe(Dialect& dialect) const override {
        dialect.sheet = sheet_;
        dialect.sheets.resize(workbook_.sheets.size());
        std::ranges::transform(workbook_.sheets, dialect.sheets.begin(), &Workbook::Sheet::name);
    }

    std::vector<Message> warnings() const override {
        if (reader_->uncalculated == 0) {
            return {};
        }
        return {Message::tr("Formulas that were saved without their values count as missing: %1. Open the workbook "
                            "in a spreadsheet program and save it again.")
                    .with(reader_->uncalculated)};
    }

private:
    Archive archive_;
    Workbook workbook_;
    std::string sheet_;
    std::unique_ptr<SheetReader> reader_;
    SheetRow row_;
    std::int64_t line_ = 1;
};

} // namespace

std::unique_ptr<RecordSource> openSheet(const TableSource& source, const std::optional<std::string>& sheet) {
    return std::make_unique<SheetSource>(source, sheet);
}

} // namespace tabscope
