#include "engine/table/inference/levels.h"

#include "engine/table/values/numbers.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <unicode/uloc.h>

#include <array>
#include <cmath>
#include <numeric>
#include <set>

namespace tabscope {
namespace {

/// Open addressing: a node for each of a million identifiers would cost more than their text.
class SpellingTable {
public:
    explicit SpellingTable(std::vector<Spellings::Entry>& entries) : entries_(entries), slots_(64, empty) {}

    int add(std::string_view text, int row) {
        int& slot = slotOf(text);
        const int index = slot == empty ? static_cast<int>(entries_.size()) : slot;
        if (slot == empty) {
            slot = index;
            entries_.push_back({text, 0, row});
            if (entries_.size() * 4 > slots_.size()) {
                grow();
            }
        }
        ++entries_[index].rows;
        return index;
    }

private:
    static constexpr int empty = -1;

    int& slotOf(std::string_view text) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = std::hash<std::string_view>()(text) & mask;
        while (slots_[at] != empty && entries_[slots_[at]].text != text) {
            at = (at + 1) & mask;
        }
        return slots_[at];
    }

    void grow() {
        slots_.assign(slots_.size() * 4, empty);
        for (int index = 0; index < std::ssize(entries_); ++index) {
            slotOf(entries_[index].text) = index;
        }
    }

    std::vector<Spellings::Entry>& entries_;
    std::vector<int> slots_;
};

bool isCountryCode(const std::string& key) {
    static const std::set<std::string> codes = [] {
        std::set<std::string> all{"uk", "el", "xk"};
        for (const char* const* code = uloc_getISOCountries(); *code != nullptr; ++code) {
            all.insert(folded(*code));
        }
        return all;
    }();
    return codes.contains(key);
}

/// Which of the doubtful spellings of "missing" are labels in this column.
struct GapRules {
    bool numeric = false;
    bool naIsPlace = false;
    bool dashIsSign = false;

    bool isGap(GapSpelling spelling) const {
        return spelling == GapSpelling::Certain || (spelling == GapSpelling::Code && !naIsPlace) ||
               (spelling == GapSpelling::Dash && !dashIsSign) || (spelling == GapSpelling::Word && numeric);
    }
};

GapRules gapRules(const std::vector<Spellings::Entry>& entries, bool numeric) {
    static constexpr auto regions = std::to_array<std::string_view>({"eu", "emea", "apac", "latam"});
    GapRules rules{numeric};
    int labels = 0;
    int countries = 0;
    for (const Spellings::Entry& entry : std::span(entries).first(std::min<std::size_t>(entries.size(), 1000))) {
        if (gapSpelling(entry.text) == GapSpelling::None) {
            const std::string key = folded(entry.text);
            ++labels;
            countries += isCountryCode(key) ? 1 : 0;
            rules.naIsPlace |= isAmong(key, regions);
            rules.dashIsSign |= key.starts_with('+') && !numeric;
        }
    }
    rules.naIsPlace |= countries >= 2 && countries * 4 >= labels * 3;
    return rules;
}

std::string keyOf(std::string_view name, Merging merging) {
    if (merging == Merging::None) {
        return std::string(name);
    }
    return merging == Merging::Case ? folded(name) : levelKey(name);
}

/// Numbers by value, then the rest by name.
void sortNaturally(Levels& gathered) {
    std::vector<std::pair<double, std::string_view>> keys;
    keys.reserve(gathered.levels.size());
    for (const Levels::Level& level : gathered.levels) {
        const double number = parseNumber(level.name, DecimalMark::Unknown);
        keys.emplace_back(std::isnan(number) ? INFINITY : number, level.name);
    }
    std::vector<int> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int level) { return keys[level]; });

    std::vector<int> places(order.size());
    std::vector<Levels::Level> sorted;
    sorted.reserve(order.size());
    for (const int level : order) {
        places[level] = static_cast<int>(sorted.size());
        sorted.push_back(gathered.levels[level]);
    }
    gathered.levels = std::move(sorted);
    for (int& level : gathered.ofSpelling) {
        level = level < 0 ? level : places[level];
    }
}

} // namespace

std::optional<Spellings> countSpellings(const Cells& cells, int most) {
    Spellings spellings;
    SpellingTable table(spellings.entries);
    spellings.ofRow.reserve(cells.size());
    for (int row = 0; row < cells.size(); ++row) {
        const int index = table.add(cells[row], row);
        if (index >= most) {
            return std::nullopt;
        }
        spellings.ofRow.push(index);
    }
    return spellings;
}

Levels gatherLevels(Spellings spellings, Merging merging, bool numeric) {
    const GapRules rules = gapRules(spellings.entries, numeric);
    Levels gathered;
    std::unordered_map<std::string, int> byKey;
    std::vector<int> rowsOfName;
    for (const Spellings::Entry& entry : spellings.entries) {
        if (rules.isGap(gapSpelling(entry.text))) {
            gathered.gaps += entry.rows;
            gathered.ofSpelling.push_back(-1);
            continue;
        }
        const std::string_view name = trimmed(entry.text);
        const auto [place, isNew] = byKey.emplace(keyOf(name, merging), byKey.size());
        if (isNew) {
            gathered.levels.push_back({name, 0});
            rowsOfName.push_back(0);
        }
        Levels::Level& level = gathered.levels[place->second];
        if (name != level.name && gathered.mergedWith.empty()) {
            gathered.merged = entry;
            gathered.mergedWith = level.name;
        }
        if (entry.rows > rowsOfName[place->second]) {
            rowsOfName[place->second] = entry.rows;
            level.name = name;
        }
        level.rows += entry.rows;
        gathered.ofSpelling.push_back(place->second);
    }
    gathered.spellingOfRow = std::move(spellings.ofRow);
    sortNaturally(gathered);
    return gathered;
}

} // namespace tabscope
