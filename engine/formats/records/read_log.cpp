#include "engine/formats/records/read_log.h"

#include "engine/table/values/text.h"

namespace tabscope {
namespace {

constexpr std::size_t listedRuns = 1000;
constexpr int namedRaggedLines = 3;

std::string startOf(const Record& record) {
    std::string text;
    for (const std::string_view field : record.fields) {
        if (!field.empty() && text.size() < 100) {
            text += (text.empty() ? "" : ", ") + excerpt(field);
        }
    }
    return excerpt(text);
}

/// %1 is the first such line, and %2 its text. Some reasons need no mention.
Message sightingOf(SkipReason reason) {
    switch (reason) {
    case SkipReason::Title:
        return Message::tr("Line %1 (“%2”) is above the table.");
    case SkipReason::RepeatedHeader:
        return Message::tr("Line %1 repeats the header.");
    case SkipReason::Units:
        return Message::tr("Line %1 (“%2”) looks like a row of units.");
    case SkipReason::Total:
        return Message::tr("Line %1 (“%2”) looks like a total of other rows.");
    case SkipReason::Footnote:
        return Message::tr("Line %1 (“%2”) looks like a note.");
    case SkipReason::Comment:
        return Message::tr("Line %1 (“%2”) looks like a comment.");
    case SkipReason::Blank:
    case SkipReason::Preamble:
    case SkipReason::Hidden:
        break;
    }
    return {};
}

} // namespace

std::string_view undoKeyOf(SkipReason reason) {
    switch (reason) {
    case SkipReason::RepeatedHeader:
        return "read:repeated-headers";
    case SkipReason::Units:
        return "read:units-row";
    case SkipReason::Total:
        return "read:totals";
    case SkipReason::Footnote:
        return "read:notes";
    case SkipReason::Comment:
        return "read:comments";
    case SkipReason::Hidden:
        return "read:hidden-rows";
    case SkipReason::Blank:
    case SkipReason::Preamble:
    case SkipReason::Title:
        break;
    }
    return {};
}

Message describe(SkipReason reason) {
    switch (reason) {
    case SkipReason::Blank:
        return Message::tr("Blank");
    case SkipReason::Preamble:
    case SkipReason::Title:
        return Message::tr("Above the table");
    case SkipReason::Comment:
        return Message::tr("Comment");
    case SkipReason::RepeatedHeader:
        return Message::tr("Repeated header");
    case SkipReason::Units:
        return Message::tr("Units");
    case SkipReason::Total:
        return Message::tr("Total");
    case SkipReason::Hidden:
        return Message::tr("Hidden row");
    case SkipReason::Footnote:
        break;
    }
    return Message::tr("Note");
}

void ReadLog::skip(const Record& record, SkipReason reason) {
    const std::int64_t lines = record.lastLine - record.line + 1;
    skippedLines_ += lines;
    if (Instances& instances = reasons_[reason]; std::exchange(instances.count, instances.count + lines) == 0) {
        instances.line = record.line;
        instances.text = startOf(record);
    }
    if (!skipped_.empty() && skipped_.back().reason == reason && skipped_.back().last + 1 == record.line) {
        skipped_.back().last = record.lastLine;
    } else if (skipped_.size() < listedRuns) {
        skipped_.push_back({record.line, record.lastLine, reason, startOf(record)});
    }
}

void ReadLog::ragged(const Record& record, int expectedFields, int row) {
    raggedRows_.push_back(row);
    if (++raggedLines_ <= namedRaggedLines) {
        const Message pattern =
            std::ssize(record.fields) < expectedFields
                ? Message::tr("Line %1 has %2 fields where the table has %3. The absent cells count as missing.")
                : Message::tr("Line %1 has %2 fields where the table has %3. The surplus was left out; check the "
                              "line for a stray delimiter.");
        warnings_.push_back(pattern.with(record.line, record.fields.size(), expectedFields));
    }
}

void ReadLog::keptHidden(const Record& record) {
    if (keptHidden_.count++ == 0) {
        keptHidden_.line = record.line;
    }
}

void ReadLog::swallowing(const Record& record) {
    if (!std::exchange(warnedOfSwallowing_, true)) {
        warnings_.push_back(Message::tr("A quoted cell runs from line %1 to line %2 and seems to hold whole rows. "
                                        "Check those lines for a stray quote.")
                                .with(record.line, record.lastLine));
    }
}

void ReadLog::addTo(ReadReport& report) const {
    report.skipped = skipped_;
    std::ranges::sort(report.skipped, {}, &SkippedLines::first);
    report.skippedLines = skippedLines_;
    for (const auto& [reason, instances] : reasons_) {
        if (const Message seen = sightingOf(reason); !seen.empty()) {
            const Message done =
                counted(instances.count, Message::tr("It was left out."), Message::tr("%1 such lines were left out."));
            report.checks.push_back({seen.with(instances.line, instances.text), done, std::string(undoKeyOf(reason))});
        }
    }
    if (keptHidden_.count > 0) {
        const Message seen =
            counted(keptHidden_.count, Message::tr("Row %2 of the sheet is hidden or filtered out."),
                    Message::tr("%1 rows of the sheet are hidden or filtered out, starting with row %2."));
        report.checks.push_back({seen.with(keptHidden_.line), Message::tr("Hidden rows were read like the others."),
                                 std::string(undoKeyOf(SkipReason::Hidden))});
    }
    report.warnings.insert(report.warnings.end(), warnings_.begin(), warnings_.end());
    if (raggedLines_ > namedRaggedLines) {
        report.warnings.push_back(Message::tr("In all, %1 lines have the wrong number of fields.").with(raggedLines_));
    }
}

} // namespace tabscope
