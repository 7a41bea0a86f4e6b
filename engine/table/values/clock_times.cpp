#include "engine/table/values/clock_times.h"

#include "engine/table/values/text.h"
#include "engine/table/values/units.h"

#include <array>

namespace tabscope {
namespace {

constexpr double secondsPerHour = 3600;

/// Reads a time from text in lower case, without its sign or its "am".
class ClockSplitter {
public:
    explicit ClockSplitter(std::string_view text) : rest_(text) {}

    /// `marked` says that the text is known to be a time, so that one part is enough.
    std::optional<ClockTime> split(bool marked) {
        while (!rest_.empty()) {
            if (!readPart(marked)) {
                return std::nullopt;
            }
            rest_.remove_prefix(std::min(rest_.find_first_not_of(", "), rest_.size()));
        }
        return parts_ >= (marked ? 1 : 2) ? std::optional(time_) : std::nullopt;
    }

private:
    struct Digits {
        double value = 0;
        int count = 0; ///< Before the decimal mark.
    };

    bool take(char c) {
        const bool found = rest_.starts_with(c);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    Digits takeNumber() {
        Digits number;
        for (; !rest_.empty() && isDigit(rest_.front()); rest_.remove_prefix(1), ++number.count) {
            number.value = number.value * 10 + (rest_.front() - '0');
        }
        time_.hasFraction = rest_.size() > 1 && isDigit(rest_[1]) && (take('.') || take(','));
        for (double place = 0.1; time_.hasFraction && !rest_.empty() && isDigit(rest_.front()); place /= 10) {
            number.value += place * (rest_.front() - '0');
            rest_.remove_prefix(1);
        }
        return number;
    }

    bool readPart(bool marked) {
        const Digits number = takeNumber();
        if (number.count == 0) {
            return false;
        }
        if (take(':')) {
            return !time_.hasFraction && readAfterHours(number.value);
        }
        if (rest_.empty()) { // The 30 of 14h30, or the 2 of 2 PM.
            const bool minutes = lastUnit_ == secondsPerHour && number.count == 2 && number.value < 60;
            return minutes ? add(number.value, 60) : marked && parts_ == 0 && add(number.value, secondsPerHour);
        }
        take(' ');
        const std::string_view word = rest_.substr(0, rest_.find_first_of("0123456789, "));
        rest_.remove_prefix(word.size());
        const std::optional<double> unit = unitRatio(word, "s");
        return unit && add(number.value, *unit);
    }

    bool readAfterHours(double hours) {
        const Digits minutes = takeNumber();
        const bool hasSeconds = !time_.hasFraction && take(':');
        const Digits seconds = hasSeconds ? takeNumber() : Digits{0, 2};
        time_.twoParts = !hasSeconds && parts_ == 0;
        return rest_.empty() && minutes.count == 2 && minutes.value < 60 && seconds.count == 2 && seconds.value < 60 &&
               add(hours, secondsPerHour) && add(minutes.value, 60) && add(seconds.value, 1);
    }

    /// Each part must be in a smaller unit than the one before.
    bool add(double count, double unit) {
        const bool inOrder = parts_ == 0 || unit < lastUnit_;
        time_.seconds += count * unit;
        lastUnit_ = unit;
        ++parts_;
        return inOrder;
    }

    std::string_view rest_;
    ClockTime time_;
    double lastUnit_ = 0;
    int parts_ = 0;
};

std::optional<ClockTime> scanTwelveHourClock(std::string_view text, bool afternoon) {
    constexpr double halfDay = 12 * secondsPerHour;
    const std::optional<ClockTime> time = ClockSplitter(text).split(true);
    if (!time || time->seconds >= halfDay + secondsPerHour) {
        return std::nullopt;
    }
    return ClockTime{time->seconds - (time->seconds >= halfDay ? halfDay : 0) + (afternoon ? halfDay : 0)};
}

} // namespace

std::string withMeridiemLast(std::string text) {
    static constexpr auto markers = std::to_array<std::pair<std::string_view, const char*>>(
        {{"午前", " am"}, {"上午", " am"}, {"오전", " am"}, {"午後", " pm"}, {"下午", " pm"}, {"오후", " pm"}});
    for (const auto& [marker, meridiem] : markers) {
        if (const std::size_t at = text.find(marker); at != std::string::npos) {
            return text.replace(at, marker.size(), " ") + meridiem;
        }
    }
    return text;
}

std::optional<ClockTime> scanClock(std::string_view text) {
    static constexpr auto meridiems = std::to_array<std::string_view>({"am", "pm", "a.m.", "p.m."});
    static constexpr auto minus = std::to_array<std::string_view>({"-"});
    static constexpr auto endings = std::to_array<std::string_view>({"uhr", "hrs", "h", "z"});
    const bool isIso = text.starts_with("PT") || (text.starts_with('P') && text.find("DT") != std::string_view::npos);
    if (text.size() < 3 || text.size() > 40 || (isLetter(text.front()) && !isIso)) {
        return std::nullopt;
    }
    std::string plain = withMeridiemLast(folded(narrowed(text)));
    if (isIso) {
        std::erase_if(plain, [](char c) { return c == 'p' || c == 't'; });
        return plain.empty() || isDigit(plain.back()) ? std::nullopt : ClockSplitter(plain).split(true);
    }
    std::string_view rest = trimmed(plain);
    if (const std::string_view meridiem = stripAny(rest, meridiems, false); !meridiem.empty()) {
        return scanTwelveHourClock(rest, meridiem.front() == 'p');
    }
    if (rest.find(':') != std::string_view::npos) {
        stripAny(rest, endings, false);
    }
    const bool negative = !stripAny(rest, minus, true).empty();
    std::optional<ClockTime> time = ClockSplitter(rest).split(false);
    if (time && negative) {
        time->seconds = -time->seconds;
    }
    return time;
}

} // namespace tabscope
