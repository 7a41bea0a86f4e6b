#include "engine/formats/records/row_reader.h"

#include "engine/table/limits.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <array>

namespace tabscope {
namespace {

constexpr std::size_t sampledRecords = 300;
constexpr std::size_t sampledCells = 200'000;
constexpr std::size_t longestFooter = 50;

bool startsLikeNote(std::string_view text) {
    static constexpr auto openings =
        std::to_array<std::string_view>({"*", "※", "†", "©", "注", "(注", "出典", "出所",
                                         "source:", "sources:", "note:", "notes:", "quelle:", "generated ", "exported ",
                                         "printed ", "created ", "copyright ", "end of "});
    const std::string start = folded(text.substr(0, 20));
    return std::ranges::any_of(openings, [&](std::string_view opening) { return start.starts_with(opening); });
}

/// Whether a cell that spans lines has as many delimiters as those lines would have as rows.
bool holdsRows(const Record& record, char delimiter, int fields) {
    const std::int64_t expected = (record.lastLine - record.line) * (fields - 1);
    return fields > 1 && std::ranges::any_of(record.fields, [&](std::string_view cell) {
               return std::ranges::count(cell, delimiter) == expected &&
                      (expected > 2 || std::ranges::any_of(cell, isDigit));
           });
}

} // namespace

RowReader::RowReader(std::string name, std::unique_ptr<RecordSource> records, const ReadSettings& settings)
    : name_(std::move(name)), settings_(settings), records_(std::move(records)), dialect_(records_->report().dialect) {
    readSample();
    layout_ = detectLayout(sample_, dialect_.isWorkbook(), settings);
    if (layout_.names.empty()) {
        throw Error(settings.skipLines.value_or(0) > 0
                        ? Message::tr("“%1” has nothing below line %2.").with(name_, *settings.skipLines)
                        : Message::tr("“%1” is empty.").with(name_));
    }
    totals_.emplace(layout_.holdsValues);
    skipTop();
    if (leavesOut(SkipReason::Total)) {
        skipLeadingTotal();
    }
}

bool RowReader::leavesOut(SkipReason reason) const {
    return !settings_.keepAllRows && !settings_.undone.contains(undoKeyOf(reason));
}

void RowReader::readSample() {
    std::size_t filled = 0;
    std::size_t cells = 0;
    while (filled < sampledRecords && (cells < sampledCells || filled < 20)) {
        if (!records_->next(current_)) {
            sampleIsWhole_ = true;
            return;
        }
        const bool blank = isBlank(current_.fields);
        if (blank && !settings_.keepAllRows && sample_.size() > sampledCells) {
            log_.skip(current_, SkipReason::Blank);
            continue;
        }
        sample_.emplace_back(current_);
        if (!blank && current_.line > settings_.skipLines.value_or(0)) {
            ++filled;
            cells += current_.fields.size();
        }
    }
}

void RowReader::skipTop() {
    for (; replayed_ < layout_.start; ++replayed_) {
        const Record& record = *sample_[replayed_];
        if (isBlank(record.fields)) {
            log_.skip(record, SkipReason::Blank);
            continue;
        }
        const bool sure = settings_.skipLines || isComment(record, layout_.fields) || isSeparatorLine(record.fields[0]);
        log_.skip(record, sure ? SkipReason::Preamble : SkipReason::Title);
    }
    dialect_.skipLines = static_cast<int>(sample_[layout_.start]->line - 1);
    dialect_.header = layout_.header;
    replayed_ += layout_.headerRecords;
    for (bool units = layout_.unitsRow && leavesOut(SkipReason::Units); units; ++replayed_) {
        units = isBlank(sample_[replayed_]->fields);
        log_.skip(*sample_[replayed_], units ? SkipReason::Blank : SkipReason::Units);
    }
}

/// Some reports put their total right below the header.
void RowReader::skipLeadingTotal() {
    if (replayed_ == sample_.size()) {
        return;
    }
    Totals below(layout_.holdsValues);
    for (const KeptRecord& record : std::span(sample_).subspan(replayed_ + 1)) {
        if (!isBlank(record->fields) && below.judge(cellsOf(*record)) == Totals::Verdict::Row) {
            below.add(cellsOf(*record));
        }
    }
    if (below.isTotalAbove(cellsOf(*sample_[replayed_]), sampleIsWhole_)) {
        log_.skip(*sample_[replayed_++], SkipReason::Total);
    }
}

const Record* RowReader::next() {
    if (replayed_ < sample_.size()) {
        return &*sample_[replayed_++];
    }
    return records_->next(current_) ? &current_ : nullptr;
}

TableBatch RowReader::read(std::size_t bytes, std::span<const ValueFormat> formats, RunContext& context) {
    constexpr std::size_t reportedBytes = std::size_t{1} << 20U;
    TableBatch batch{.firstRow = rows_};
    columns_.assign(layout_.names.size(), {});
    bytes_ = 0;
    for (std::size_t sinceReport = 0; !finished_ && bytes_ < bytes;) {
        const Record* record = next();
        if (record == nullptr) {
            finish();
            break;
        }
        const std::size_t before = bytes_;
        sort(*record);
        if (sinceReport += bytes_ - before + 1; sinceReport > reportedBytes) {
            sinceReport = 0;
            context.report(Message::tr("Reading %1").with(name_), progress());
            context.checkpoint();
        }
    }
    for (RawColumn& column : columns_) {
        column.cells.shrink();
    }
    for (const int row : log_.takeRaggedRows()) {
        batch.raggedRows.push_back(row - batch.firstRow);
    }
    batch.table = buildTable(layout_.names, std::move(columns_), dialect_, settings_, formats, context);
    return batch;
}

void RowReader::sort(const Record& record) {
    const Fields fields = record.fields;
    if (isBlank(fields) && (!settings_.keepAllRows || std::ssize(fields) < layout_.fields)) {
        log_.skip(record, SkipReason::Blank);
        afterBreak_ = true;
        return;
    }
    if (record.hidden && settings_.undone.contains(undoKeyOf(SkipReason::Hidden))) {
        log_.skip(record, SkipReason::Hidden);
        return;
    }
    if (settings_.keepAllRows) {
        keep(record, cellsOf(record));
        return;
    }
    if (const bool repeated = isRepeatedHeader(fields); repeated || isComment(record, layout_.fields)) {
        if (const SkipReason reason = repeated ? SkipReason::RepeatedHeader : SkipReason::Comment; leavesOut(reason)) {
            log_.skip(record, reason);
        } else {
            releaseHeld();
            keep(record, cellsOf(record));
        }
        return;
    }
    const Totals::Verdict verdict = totals_->judge(cellsOf(record));
    const SkipReason reasonIfLast = verdict == Totals::Verdict::Row ? SkipReason::Footnote : SkipReason::Total;
    const bool mayEndTable = verdict != Totals::Verdict::Row || isNote(record, cellsOf(record));
    if (verdict == Totals::Verdict::Total && leavesOut(SkipReason::Total)) {
        releaseHeld();
        log_.skip(record, SkipReason::Total);
        totals_->startSection();
        afterBreak_ = true;
    } else if (mayEndTable && held_.size() < longestFooter && leavesOut(reasonIfLast)) {
        held_.push_back({KeptRecord(record), reasonIfLast});
    } else {
        releaseHeld();
        keep(record, cellsOf(record));
        afterBreak_ = false;
    }
}

bool RowReader::isRepeatedHeader(Fields fields) const {
    return layout_.header && sameFields(fields, sample_[layout_.start]->fields);
}

bool RowReader::isNote(const Record& record, Fields row) const {
    const bool apart = afterBreak_ || !held_.empty();
    const bool regular = std::ssize(record.fields) >= layout_.fields;
    const std::string_view first = row[0];
    const bool marked =
        first.starts_with('*') || (!first.empty() && isLetter(first[0]) && first.substr(0, 8).find(':') != first.npos);
    if (rows_ == 0 || row.size() < 2 || (regular && !apart && !marked && !row.back().empty())) {
        return false;
    }
    if (first.empty() || isValue(first) || gapSpelling(first) != GapSpelling::None) {
        return false;
    }
    int values = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        values += layout_.holdsValues[column] && isValue(row[column]) ? 1 : 0;
    }
    const int filled = countFilled(row);
    const bool sparse = filled < std::ssize(row);
    if (startsLikeNote(first)) {
        return values == 0 || (apart && sparse);
    }
    if (filled == 1) {
        return apart || layout_.holdsValues[0] || (!regular && first.find(' ') != first.npos) || first.size() > 40;
    }
    const bool expectsValues = std::ranges::count(layout_.holdsValues, true) > 0;
    return apart && (first.ends_with(':') || (values == 0 && expectsValues) || (sparse && layout_.holdsValues[0]));
}

bool RowReader::isRagged(const Record& record, Fields row) const {
    const auto fields = std::ssize(record.fields);
    if (fields < layout_.fields) {
        return !dialect_.isWorkbook();
    }
    // A stray delimiter shifts the cells to the right. If the last was empty, the only sign is an empty surplus field.
    return countFilled(record.fields) > countFilled(row) || (fields > layout_.usualFields && layout_.lastMayBeEmpty);
}

/// One cell for each column, until the next call.
Fields RowReader::cellsOf(const Record& record) {
    Fields fields = record.fields;
    if (std::ssize(fields) < layout_.fields) {
        padded_ = record.fields;
        padded_.resize(layout_.fields);
        fields = padded_;
    }
    return fields.subspan(layout_.firstField, layout_.names.size());
}

void RowReader::releaseHeld() {
    for (const Held& held : held_) {
        // Between rows, a lone text that is not even padded to the table's width is a heading.
        if (held.reason == SkipReason::Footnote && held.record->fields.size() == 1 && layout_.holdsValues[0]) {
            log_.skip(*held.record, held.reason);
        } else {
            keep(*held.record, cellsOf(*held.record));
        }
    }
    held_.clear();
}

/// One very long line would otherwise make every short one as long.
void RowReader::countPadding(const Record& record) {
    ownFields_ += std::ssize(record.fields);
    paddedFields_ += std::max<std::int64_t>(0, layout_.fields - std::ssize(record.fields));
    if (paddedFields_ > limits::freelyPaddedCells && paddedFields_ / limits::paddingRatio > ownFields_) {
        throw Error(Message::tr("“%1” is %2 columns wide, but its rows fill less than one in %3 of them. Remove the "
                                "stray cells or delimiters to the right of the table.")
                        .with(name_, layout_.fields, limits::paddingRatio));
    }
}

void RowReader::keep(const Record& record, Fields row) {
    if (rows_ == limits::rows) {
        throw Error(Message::tr("The table has more than the limit of %1 rows.").with(limits::rows));
    }
    countPadding(record);
    if (record.fields.size() != row.size() && isRagged(record, row)) {
        log_.ragged(record, layout_.fields, rows_);
    }
    if (record.hidden) {
        log_.keptHidden(record);
    }
    if (record.lastLine > record.line && holdsRows(record, dialect_.delimiter, layout_.fields)) {
        log_.swallowing(record);
    }
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (row[column].size() > limits::cellBytes) [[unlikely]] {
            throw Error(Message::tr("Line %1 has a cell longer than the limit of %2 MB, in the column “%3”.")
                            .with(record.line, limits::cellBytes >> 20U, excerpt(layout_.names[column])));
        }
        columns_[column].cells.push(row[column]);
        bytes_ += row[column].size() + 1;
    }
    for (std::size_t column = 0; dialect_.isWorkbook() && column < row.size(); ++column) {
        const std::size_t field = column + layout_.firstField;
        columns_[column].numberCells.push_back(field < record.numberCells.size() && record.numberCells[field]);
    }
    totals_->add(row);
    ++rows_;
}

void RowReader::finish() {
    finished_ = true;
    for (const Held& held : held_) {
        log_.skip(*held.record, held.reason);
    }
    if (rows_ == 0) {
        throw Error(Message::tr("“%1” has a header but no rows.").with(name_));
    }
}

ReadReport RowReader::report() const {
    ReadReport report = records_->report();
    report.dialect.skipLines = dialect_.skipLines;
    report.dialect.header = dialect_.header;
    report.checks.insert(report.checks.end(), layout_.checks.begin(), layout_.checks.end());
    report.warnings.insert(report.warnings.end(), layout_.warnings.begin(), layout_.warnings.end());
    if (layout_.names.size() == 1 && layout_.names[0].find_first_of(",;\t|") != std::string::npos) {
        report.warnings.push_back(Message::tr("The table has only one column. If it should have more, set the "
                                              "delimiter or the quote character."));
    }
    log_.addTo(report);
    return report;
}

} // namespace tabscope
