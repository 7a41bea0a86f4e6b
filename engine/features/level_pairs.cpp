#include "engine/features/level_pairs.h"

#include "engine/core/archive.h"
#include "engine/features/pair_effects.h"

namespace tabscope {
namespace {

Vector logarithmOfRows(const PairedLevels& paired) {
    Eigen::ArrayXi rows = Eigen::ArrayXi::Zero(paired.numbers().count());
    for (const int number : paired.ofRow()) {
        ++rows[number];
    }
    rows[0] = 1; // It stands for pairs that are each rarer than any other.
    return rows.cast<float>().log();
}

} // namespace

FittedLevelPairs fitLevelPairs(const Column& column, const LearnedLevels& levels, const Fitting& fitting) {
    FittedLevelPairs fitted;
    for (const auto& [first, second] : fitting.pairs) {
        if (first != &column && second != &column) {
            continue;
        }
        const Column& partner = first == &column ? *second : *first;
        const LearnedLevels partnerLevels = LearnedLevels::of(partner, fitting.rows);
        const PairedLevels paired(levels, partnerLevels);
        const PairNumbers& numbers = paired.numbers();
        const auto meansWithout = [&](int fold) { return paired.effects(*fitting.choices.target, fold).together; };
        const FittedLevelScores scores = standardisedScores(logarithmOfRows(paired), meansWithout, paired.ofRow(), 0);
        fitted.saved.push_back({partner.name(), numbers, scores.saved});
        for (int fold = 0; fold < TargetSignals::foldCount; ++fold) {
            fitted.byFold[fold].push_back({partner.name(), numbers, scores.byFold[fold]});
        }
    }
    return fitted;
}

io::Json storeLevelPairs(io::ArchiveWriter& blocks, std::span<const LevelPairs> all) {
    io::Json stored = io::Json::array();
    for (const LevelPairs& pairs : all) {
        io::Json json{{"name", pairs.partner}};
        pairs.numbers.save(blocks, json);
        pairs.scores.save(blocks, json);
        stored.push_back(std::move(json));
    }
    return stored;
}

std::vector<LevelPairs> loadLevelPairs(io::ArchiveReader& blocks, const io::Json& json) {
    std::vector<LevelPairs> all;
    for (const io::Json& stored : io::elements(json)) {
        const PairNumbers numbers = PairNumbers::load(blocks, stored);
        all.push_back({stored.at("name"), numbers, LevelScores::load(blocks, stored, numbers.count())});
        io::require(all.back().scores.count() > 0);
    }
    return all;
}

} // namespace tabscope
