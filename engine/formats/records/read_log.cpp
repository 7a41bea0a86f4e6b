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

/// %1 is the first line, %2 its text, and %3 the number of such lines. Some reasons need no warning.
Message warningFor(SkipReason reason) {
    switch (reason) {
    case SkipReason::Title:
        return Message::tr("Line %1 (“%2”) is above the table and was left out. Such lines: %3.");
    case SkipReason::RepeatedHeader:
        return Message::tr("Line %1 repeats the header and was left out. Such lines: %3.");
    case SkipReason::Units:
        return Message::tr("Line %1 (“%2”) looks like units and was left out.");
    case SkipReason::Total:
        return Message::tr("Line %1 (“%2”) looks like a total and was left out. Such lines: %3.");
    case SkipReason::Footnote:
        return Message::tr("Line %1 (“%2”) looks like a note and was left out. Such lines: %3.");
    case SkipReason::Comment:
        return Message::tr("Line %1 (“%2”) looks like a comment and was left out. Such lines: %3.");
    case SkipReason::Blank:
    case SkipReason::Preamble:
        break;
    }
    return {};
}

} // namespace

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
                ? Message::tr("Line %1 has %2 fields where the table has %3. The rest count as missing.")
                : Message::tr("Line %1 has %2 fields where the table has %3. The surplus was left out; check the "
                              "line for a stray delimiter.");
        warnings_.push_back(pattern.with(record.line, record.fields.size(), expectedFields));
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
    report.raggedRows = raggedRows_;
    for (const auto& [reason, instances] : reasons_) {
        if (const Message pattern = warningFor(reason); !pattern.empty()) {
            report.warnings.push_back(pattern.with(instances.line, instances.text, instances.count));
        }
    }
    report.warnings.insert(report.warnings.end(), warnings_.begin(), warnings_.end());
    if (raggedLines_ > namedRaggedLines) {
        report.warnings.push_back(Message::tr("In all, %1 lines have the wrong number of fields.").with(raggedLines_));
    }
}

} // namespace tabscope
