#include "engine/table/inference/corrections.h"

#include "engine/table/values/text.h"

namespace tabscope {
namespace {

constexpr Names<Correction, 14> correctionKeys{{"read:units", "read:multipliers", "read:times", "read:limits",
                                                "read:dashes", "read:decimal-marks", "read:versions", "read:spellings",
                                                "read:months", "read:day-counts", "read:time-zones", "read:centuries",
                                                "read:placeholder-dates", "read:codes"}};

} // namespace

bool ColumnFacts::allows(Correction correction) const {
    return settings.undone.empty() || !settings.undone.contains(correctionKeys[correction]);
}

bool ColumnFacts::isNamedWith(std::span<const std::string_view> parts) const {
    std::string words = " ";
    for (const char c : name) {
        const bool startsWord = c >= 'A' && c <= 'Z' && words.back() >= 'a' && words.back() <= 'z';
        words.append(startsWord ? 1 : 0, ' ').push_back(isAscii(c) && !isLetter(c) ? ' ' : c);
    }
    words = " " + folded(words) + " ";
    return std::ranges::any_of(parts, [&](std::string_view part) { return words.find(part) != std::string::npos; });
}

Check ColumnFacts::check(Correction correction, const Message& seen, const Sighting& example, Message done) const {
    return {seen.with(name, excerpt(example.text), example.row + 1), std::move(done),
            correctionKeys[correction] + ":" + name};
}

} // namespace tabscope
