#include "engine/features/text/vocabulary.h"

#include "engine/core/archive.h"
#include "engine/core/names.h"
#include "engine/features/fitted_column.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tabscope {
namespace {

constexpr std::array allTermKinds{TermKind::Word, TermKind::Pair, TermKind::Characters};
constexpr Names<TermKind, termKinds> termKindKeys{{"words", "pairs", "character_runs"}};

struct TermCount {
    int rows = 0;
    int lastRow = -1;
};
using TermCounts = std::unordered_map<std::string_view, TermCount>;

/// The most frequent of those that enough rows share, in alphabetical order.
std::vector<std::string_view> termsToLearn(const TermCounts& counts) {
    constexpr std::size_t mostTerms = 15'000;
    std::vector<std::pair<int, std::string_view>> shared;
    for (const auto& [term, count] : counts) {
        if (count.rows >= fewestRowsSharing) {
            shared.emplace_back(-count.rows, term);
        }
    }
    std::ranges::sort(shared);
    shared.resize(std::min(shared.size(), mostTerms));
    std::vector<std::string_view> terms(shared.size());
    std::ranges::transform(shared, terms.begin(), [](const auto& each) { return each.second; });
    std::ranges::sort(terms);
    return terms;
}

} // namespace

Vocabulary Vocabulary::of(std::span<const Words> texts) {
    std::array<TermCounts, termKinds> counts;
    for (int row = 0; row < std::ssize(texts); ++row) {
        texts[row].forEachTerm([&](TermKind kind, std::string_view term) {
            TermCount& count = counts[static_cast<int>(kind)][term];
            count.rows += std::exchange(count.lastRow, row) == row ? 0 : 1;
        });
    }
    Vocabulary vocabulary;
    for (const TermKind kind : allTermKinds) {
        // A word has several runs of characters, which would otherwise drown it.
        const double share = kind == TermKind::Characters ? 0.4 : 1;
        const TermCounts& own = counts[static_cast<int>(kind)];
        for (const std::string_view term : termsToLearn(own)) {
            const double rarity = 1 + std::log(static_cast<double>(texts.size()) / own.at(term).rows);
            vocabulary.add(kind, term, static_cast<float>(share * rarity));
        }
    }
    return vocabulary;
}

void Vocabulary::add(TermKind kind, std::string_view term, float rarity) {
    numbers_[static_cast<int>(kind)].emplace(term, size());
    rarities_.push_back(rarity);
}

Vocabulary Vocabulary::load(io::ArchiveReader& blocks, const io::Json& json) {
    constexpr float mostRarity = 100;
    const std::vector<float> rarities = blocks.load<float>(json.at("rarities"));
    io::require(
        std::ranges::all_of(rarities, [](float rarity) { return rarity > 1 / mostRarity && rarity < mostRarity; }));
    Vocabulary vocabulary;
    for (const TermKind kind : allTermKinds) {
        for (const io::Json& stored : io::elements(json.at(termKindKeys[kind]))) {
            const auto term = stored.get<std::string>();
            io::require(vocabulary.size() < std::ssize(rarities) && !vocabulary.find(kind, term));
            vocabulary.add(kind, term, rarities[vocabulary.size()]);
        }
    }
    return vocabulary;
}

void Vocabulary::save(io::ArchiveWriter& blocks, io::Json& json) const {
    std::size_t first = 0;
    for (const TermKind kind : allTermKinds) {
        std::vector<std::string> terms(numbers_[static_cast<int>(kind)].size());
        for (const auto& [term, number] : numbers_[static_cast<int>(kind)]) {
            terms[number - first] = term;
        }
        json[termKindKeys[kind]] = terms;
        first += terms.size();
    }
    json["rarities"] = blocks.store(rarities_);
}

std::optional<int> Vocabulary::find(TermKind kind, std::string_view term) const {
    const auto& numbers = numbers_[static_cast<int>(kind)];
    const auto found = numbers.find(term);
    return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

std::vector<TermWeight> Vocabulary::termsOf(const Words& words) const {
    std::vector<TermWeight> terms;
    words.forEachTerm([&](TermKind kind, std::string_view term) {
        if (const std::optional<int> number = find(kind, term)) {
            terms.push_back({*number, rarities_[*number]});
        }
    });
    std::ranges::sort(terms, {}, &TermWeight::term);
    terms.erase(std::ranges::unique(terms, {}, &TermWeight::term).begin(), terms.end());
    return terms;
}

std::vector<TermWeight> Vocabulary::vectorOf(const Words& words) const {
    std::vector<TermWeight> terms = termsOf(words);
    float squares = 0;
    for (const TermWeight& term : terms) {
        squares += term.weight * term.weight;
    }
    for (TermWeight& term : terms) {
        term.weight /= std::sqrt(squares);
    }
    return terms;
}

} // namespace tabscope
