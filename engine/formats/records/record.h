#pragma once

#include "engine/formats/read_table.h"

#include <span>

namespace tabscope {

using Fields = std::span<const std::string_view>;

/// One line of a file split into fields, or several lines if a quoted field spans them. The text is borrowed.
struct Record {
    std::vector<std::string_view> fields;
    std::int64_t line = 0;
    std::int64_t lastLine = 0;
    bool startsQuoted = false;
    bool hidden = false;           ///< The sheet does not show this row.
    std::vector<bool> numberCells; ///< In a sheet, which fields are stored as numbers and not as text.
};

/// A Record that owns its text.
class KeptRecord {
public:
    explicit KeptRecord(const Record& record);

    const Record& operator*() const { return record_; }
    const Record* operator->() const { return &record_; }

private:
    std::shared_ptr<const std::string> text_;
    Record record_;
};

/// The lines of a text file, or the rows of a sheet.
class RecordSource {
public:
    virtual ~RecordSource() = default;

    /// False at the end. The fields hold until the next call.
    virtual bool next(Record& record) = 0;
    virtual double progress() const = 0;
    /// What is known so far of the file's format, with the warnings and checks about it.
    virtual ReadReport report() const = 0;
};

/// How many of the fields are not empty.
int countFilled(Fields fields);
/// Whether a record is empty, or only draws a line, as in "-----" or "```".
bool isBlank(Fields fields);
/// Whether two records differ at most in the spaces around their fields.
bool sameFields(Fields one, Fields other);
/// Whether the text is a number or a date.
bool isValue(std::string_view text);
/// Whether a line is of the form "sep=;", by which a file tells a spreadsheet its delimiter.
bool isSeparatorLine(std::string_view line);

} // namespace tabscope
