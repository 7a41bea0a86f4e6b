#include "engine/features/rare_levels.h"

#include "engine/core/archive.h"
#include "engine/features/other_spellings.h"
#include "engine/table/checks/level_aliases.h"
#include "engine/table/values/spellings.h"

#include <algorithm>

namespace tabscope {
namespace {

/// The top 12 bits of FNV-1a. One label in 4,096 has the same hash, so a list of names cannot be searched with it.
int shortHash(std::string_view label) {
    std::uint32_t hash = 2'166'136'261U;
    for (const char c : levelKey(label) + "\n") {
        hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619U;
    }
    return static_cast<int>(hash >> 20U);
}

} // namespace

RareLevels summariseRareLevels(std::span<const std::string> learned, std::span<const std::string> rare,
                               double expectedShare) {
    RareLevels summary{.count = static_cast<int>(rare.size()), .expectedShare = expectedShare};
    LabelIndex index;
    for (const std::string& level : learned) {
        index.add(level, 0);
    }
    const LevelAliases aliases(learned);
    for (const std::string& level : rare) {
        if (index.find(level) != LabelIndex::unknown || aliases.find(level)) {
            summary.lookalikes.push_back(level);
        } else if (!expectsNewLevels(summary)) {
            summary.hashes.push_back(shortHash(level));
        }
    }
    std::ranges::sort(summary.hashes);
    return summary;
}

bool expectsNewLevels(const RareLevels& rare) {
    constexpr int many = 10;
    return rare.count >= many;
}

bool isExpected(const RareLevels& rare, std::string_view label) {
    return expectsNewLevels(rare) || std::ranges::count(rare.hashes, shortHash(label)) > 0;
}

io::Json rareLevelsJson(const RareLevels& rare) {
    return {{"count", rare.count},
            {"expected_share", rare.expectedShare},
            {"lookalikes", rare.lookalikes},
            {"hashes", rare.hashes}};
}

RareLevels readRareLevels(const io::Json& json) {
    RareLevels rare{.count = io::wholeNumber(json.at("count")), .expectedShare = json.at("expected_share")};
    json.at("lookalikes").get_to(rare.lookalikes);
    for (const io::Json& hash : io::elements(json.at("hashes"))) {
        rare.hashes.push_back(io::wholeNumber(hash));
    }
    io::require(rare.expectedShare >= 0 && rare.expectedShare <= 1);
    return rare;
}

} // namespace tabscope
