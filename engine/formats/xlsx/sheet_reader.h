#pragma once

#include "engine/formats/xlsx/workbook.h"
#include "engine/formats/xlsx/xml_reader.h"

#include <deque>

namespace tabscope {

struct SheetCell {
    int column = 0; ///< From 0.
    std::string text;
    bool isNumber = false;
};

struct SheetRow {
    std::int64_t number = 0; ///< From 1.
    bool hidden = false;
    std::vector<SheetCell> cells; ///< The filled ones.
};

/// From 0, for a reference such as AB12; -1 if it names no column.
int columnOf(std::string_view reference);

/// Streams the rows of a sheet that have cells.
class SheetReader : public XmlReader {
public:
    SheetReader(const Archive& archive, const Workbook& workbook, const std::string& part);

    /// The row that `take` returns next, or one `ahead` of it; null past the end.
    const SheetRow* peek(std::size_t ahead = 0);
    SheetRow take();
    /// How many formulas so far were saved without a value.
    std::int64_t uncalculated() const { return uncalculated_; }

private:
    void open(const XmlTag& tag) override;
    void text(std::string_view characters) override { value_.add(characters); }
    void close(std::string_view name) override;
    bool isNumberCell() const { return type_.empty() || type_ == "n"; }
    std::string spell(const std::string& value) const;

    std::string name_;
    const Workbook& workbook_;
    std::deque<SheetRow> rows_;
    SheetRow row_;
    RichText value_;
    std::string type_;
    int column_ = -1;
    int style_ = 0;
    bool hasFormula_ = false;
    std::int64_t uncalculated_ = 0;
};

} // namespace tabscope
