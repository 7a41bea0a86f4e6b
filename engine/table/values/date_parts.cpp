#include "engine/table/values/date_parts.h"

#include "engine/table/values/clock_times.h"
#include "engine/table/values/text.h"

#include <string>

namespace tabscope {
namespace {

/// English, German, French, Spanish, Italian, Portuguese and Dutch. Any start of three letters or more counts.
constexpr std::array<std::string_view, 12> monthNames{
    " january januar janvier enero gennaio janeiro januari jänner",
    " february februar février fevrier febrero febbraio fevereiro februari",
    " march märz mrz mars marzo março maart mrt",
    " april avril abril aprile",
    " may mai mayo maggio maio mei",
    " june juni juin junio giugno junho",
    " july juli juillet julio luglio julho",
    " august août aout agosto augustus",
    " september septembre septiembre settembre setembro",
    " october oktober octobre octubre ottobre outubro",
    " november novembre noviembre novembro",
    " december dezember décembre decembre diciembre dicembre dezembro"};
constexpr std::string_view weekdayNames = " monday tuesday wednesday thursday friday saturday sunday";
constexpr auto fillers = std::to_array<std::string_view>({"t", "st", "nd", "rd", "th", "of", "at", "de", "er", "uhr"});

struct Zone {
    std::string_view name;
    double hours; ///< Ahead of UTC.
};
constexpr auto zones = std::to_array<Zone>(
    {{"z", 0},      {"utc", 0},   {"gmt", 0},   {"wet", 0},   {"bst", 1},   {"cet", 1},  {"mez", 1},  {"cest", 2},
     {"mesz", 2},   {"eet", 2},   {"eest", 3},  {"msk", 3},   {"hkt", 8},   {"sgt", 8},  {"jst", 9},  {"kst", 9},
     {"acst", 9.5}, {"aest", 10}, {"aedt", 11}, {"nzst", 12}, {"nzdt", 13}, {"edt", -4}, {"est", -5}, {"cdt", -5},
     {"cst", -6},   {"mdt", -6},  {"mst", -7},  {"pdt", -7},  {"pst", -8}});

struct Era {
    std::string_view name;
    int yearBefore;
};
constexpr std::array<Era, 3> eras{{{"令和", 2018}, {"平成", 1988}, {"昭和", 1925}}};

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
}

/// 令和6年1月3日(水) 9時30分 as 2024/1/3 9:30.
std::string westernised(std::string_view original) {
    std::string text = withMeridiemLast(folded(narrowed(original)));
    replaceAll(text, "元年", "1年");
    for (const Era& era : eras) {
        const std::size_t end = text.find("年");
        if (text.starts_with(era.name) && end > era.name.size() && end <= era.name.size() + 2) {
            const std::string year = text.substr(era.name.size(), end - era.name.size());
            if (std::ranges::all_of(year, isDigit)) {
                text.replace(0, end, std::to_string(era.yearBefore + std::stoi(year)));
            }
        }
    }
    for (const char* weekday : {"(月)", "(火)", "(水)", "(木)", "(金)", "(土)", "(日)", "(월)", "(화)", "(수)", "(목)",
                                "(금)", "(토)", "(일)"}) {
        replaceAll(text, weekday, " ");
    }
    for (const auto& [from, to] : {std::pair("年", "/"),
                                   {"月", "/"},
                                   {"日", " "},
                                   {"時", ":"},
                                   {"分", ":"},
                                   {"秒", ""},
                                   {"년", "/"},
                                   {"월", "/"},
                                   {"일", " "},
                                   {"시 ", ":"},
                                   {"시", ":"},
                                   {"분 ", ":"},
                                   {"분", ":"},
                                   {"초", ""}}) {
        replaceAll(text, from, to);
    }
    return text;
}

class DateSplitter {
public:
    explicit DateSplitter(std::string_view text) : rest_(text) {}

    std::optional<DateParts> split() {
        while (!rest_.empty()) {
            const char next = rest_.front();
            const bool read = isDigit(next) ? readNumber() : isWordByte(next) ? readWord() : readSign();
            if (!read) {
                return std::nullopt;
            }
        }
        return parts_;
    }

private:
    static bool isWordByte(char c) { return isLetter(c) || !isAscii(c); }

    bool take(char c) {
        const bool found = rest_.starts_with(c);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    DatePart takeDigits() {
        DatePart part;
        for (; !rest_.empty() && isDigit(rest_.front()); rest_.remove_prefix(1)) {
            part.value = ++part.digits <= 9 ? part.value * 10 + (rest_.front() - '0') : part.value;
        }
        return part;
    }

    bool readNumber() {
        const DatePart number = takeDigits();
        if (take(':')) {
            return readTime(number);
        }
        if (number.digits == 6 && parts_.count == 1 && parts_.numbers[0].digits == 8) { // 20240103T093000
            return setTime(number.value / 10000, number.value / 100 % 100, number.value % 100);
        }
        if (parts_.count == 3) {
            return false;
        }
        if (parts_.count == 0 && !rest_.empty()) {
            parts_.separator = rest_.front();
        }
        parts_.numbers[parts_.count++] = number;
        return true;
    }

    bool readTime(DatePart hour) {
        const DatePart minute = takeDigits();
        const bool hasSeconds = take(':');
        isTimestamp_ = isTimestamp_ || hasSeconds;
        double second = hasSeconds ? takeDigits().value : 0;
        if (take('.') || take(',')) {
            for (double place = 0.1; !rest_.empty() && isDigit(rest_.front()); rest_.remove_prefix(1)) {
                second += place * (rest_.front() - '0');
                place /= 10;
            }
        }
        return minute.digits > 0 && setTime(hour.value, minute.value, second);
    }

    bool setTime(int hour, int minute, double second) {
        const bool valid = hour_ < 0 && hour <= 24 && minute < 60 && second < 61;
        hour_ = hour;
        parts_.time = hour * 3600.0 + minute * 60.0 + second;
        return valid;
    }

    /// +09:00, +0900 or +9.
    bool readOffset(char sign) {
        const DatePart first = takeDigits();
        const DatePart second = take(':') ? takeDigits() : DatePart();
        const int minutes =
            first.digits > 2 ? first.value / 100 * 60 + first.value % 100 : first.value * 60 + second.value % 100;
        // 10:00-11:00 is a period, of which the start counts.
        if ((sign == '+' || isTimestamp_ || parts_.utcOffset) && minutes <= 14 * 60) {
            parts_.utcOffset = sign == '+' ? minutes : -minutes;
        }
        return first.digits + second.digits >= 1 && first.digits + second.digits <= 4;
    }

    bool readSign() {
        const char sign = rest_.front();
        rest_.remove_prefix(1);
        if (hour_ >= 0 && (sign == '+' || sign == '-')) {
            return readOffset(sign);
        }
        const bool begun = parts_.count > 0 || parts_.month > 0;
        return sign == ' ' || sign == ',' || sign == '.' || (begun && (sign == '-' || sign == '/'));
    }

    bool readWord() {
        std::string word;
        for (; !rest_.empty() && isWordByte(rest_.front()); rest_.remove_prefix(1)) {
            word += isLetter(rest_.front()) ? static_cast<char>(rest_.front() | 0x20) : rest_.front();
        }
        if (parts_.count > 0 && isAmong(word, fillers)) {
            isTimestamp_ = isTimestamp_ || word == "t";
            return true;
        }
        if ((word == "a" || word == "p") && take('.') && (take('m') || take('M'))) {
            word += 'm';
        }
        if (hour_ >= 0 && (word == "am" || word == "pm")) {
            parts_.time += (hour_ % 12 + (word == "pm" ? 12 : 0) - hour_) * 3600.0;
            return hour_ <= 12 || word == "pm";
        }
        if (const auto zone = std::ranges::find(zones, word, &Zone::name); hour_ >= 0 && zone != zones.end()) {
            parts_.utcOffset = parts_.utcOffset.value_or(static_cast<int>(zone->hours * 60));
            return true;
        }
        return word.size() >= 3 && readName(' ' + word);
    }

    bool readName(const std::string& start) {
        for (int month = 0; month < 12 && parts_.month == 0; ++month) {
            if (monthNames[month].find(start) != std::string_view::npos) {
                parts_.month = month + 1;
                return true;
            }
        }
        return weekdayNames.find(start) != std::string_view::npos;
    }

    std::string_view rest_;
    DateParts parts_;
    int hour_ = -1;
    bool isTimestamp_ = false; ///< It has seconds or a T, as programs write.
};

} // namespace

std::optional<DateParts> splitDate(std::string_view text) {
    // No month or weekday has fewer than three letters.
    if (text.size() < 6 || text.size() > 80 || (isLetter(text[0]) && (isDigit(text[2]) || text[2] == '-'))) {
        return std::nullopt;
    }
    if (std::ranges::all_of(text, isAscii)) {
        return DateSplitter(trimmed(text)).split();
    }
    return DateSplitter(westernised(text)).split();
}

} // namespace tabscope
