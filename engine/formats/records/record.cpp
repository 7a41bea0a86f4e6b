#include "engine/formats/records/record.h"

#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

namespace tabscope {

KeptRecord::KeptRecord(const Record& record) : record_(record) {
    auto text = std::make_shared<std::string>();
    for (const std::string_view field : record.fields) {
        text->append(field);
    }
    std::size_t start = 0;
    for (std::string_view& field : record_.fields) {
        field = std::string_view(*text).substr(start, field.size());
        start += field.size();
    }
    text_ = std::move(text);
}

int countFilled(Fields fields) {
    return static_cast<int>(std::ranges::count_if(fields, [](auto field) { return !trimmed(field).empty(); }));
}

bool isBlank(Fields fields) {
    const auto isRule = [](std::string_view text) {
        return text.size() >= 3 && text.find_first_not_of("-=_`+|: ") == std::string_view::npos;
    };
    return std::ranges::all_of(fields, [&](std::string_view field) { return trimmed(field).empty() || isRule(field); });
}

bool sameFields(Fields one, Fields other) {
    return std::ranges::equal(one, other, {}, trimmed, trimmed);
}

bool isValue(std::string_view text) {
    ScannedNumber number;
    return scanNumber(text, number) || scanDate(text);
}

bool isSeparatorLine(std::string_view line) {
    if (line.size() > 2 && line.front() == '"' && line.back() == '"') {
        line = line.substr(1, line.size() - 2);
    }
    return line.size() >= 5 && folded(line.substr(0, 4)) == "sep=" && isAscii(line[4]) &&
           line.find_first_not_of(line[4], 4) == std::string_view::npos;
}

} // namespace tabscope
