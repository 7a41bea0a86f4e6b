#include "engine/core/archive.h"
#include "engine/features/drift.h"
#include "engine/features/level_pairs.h"
#include "engine/features/other_spellings.h"
#include "engine/features/rare_levels.h"
#include "engine/features/target_signals.h"
#include "engine/table/checks/level_aliases.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope {

const FeatureKind& categoryFeatures();

namespace {

std::vector<std::string> namedLevels(const FittedColumn& column) {
    std::vector<std::string> named = column.levels;
    named.insert(named.end(), column.rare.lookalikes.begin(), column.rare.lookalikes.end());
    return named;
}

/// Gives each frequent level a number of its own. Rare and unseen levels share level 0. A column with many levels
/// also gets their LevelScores, which say at once what an embedding would need many rows to learn. The fields of any
/// LevelPairs come last.
class CategoryStep : public FeatureStep {
public:
    CategoryStep(FittedColumn fitted, LevelScores scores, std::vector<LevelPairs> pairs)
        : FeatureStep(std::move(fitted)),
          scores_(std::move(scores)),
          pairs_(std::move(pairs)),
          aliases_(namedLevels(column())) {
        for (int level = 0; level < std::ssize(column().levels); ++level) {
            const std::string& name = column().levels[level];
            labels_.add(name, level + 1);
            if (std::ranges::all_of(name, isDigit)) {
                codes_.add(parseNumber(name, DecimalMark::Point), name);
            }
        }
        for (const std::string& name : column().rare.lookalikes) {
            labels_.add(name, 0);
        }
    }

    const FeatureKind& kind() const override { return categoryFeatures(); }
    const LevelScores& scores() const { return scores_; }
    const std::vector<LevelPairs>& pairs() const { return pairs_; }

    int firstPairField(int partner) const {
        return std::transform_reduce(pairs_.begin(), pairs_.begin() + partner, 1 + scores_.count(), std::plus(),
                                     [](const LevelPairs& each) { return each.scores.count(); });
    }

    std::vector<Field> fields(int place) const override {
        std::vector<Field> own{{.column = place, .kind = FieldKind::Category, .levels = levelsInField(column())}};
        if (scores_.count() > 0) {
            own.front().mostVectors = 1 + scores_.embeddedLevels();
            own.front().startsSilent = true;
        }
        scores_.addFields(place, own);
        for (const LevelPairs& each : pairs_) {
            each.scores.addFields(place, own);
        }
        for (Field& ofPair : std::span(own).subspan(firstPairField(0))) {
            ofPair.startsSilent = true;
        }
        return own;
    }

    Oddity apply(std::string_view text, const ValueFormat& /*format*/, std::span<Cell> out) const override {
        const int found = labels_.find(text);
        out[0] = {static_cast<float>(levelFor(found)), 0};
        scores_.apply(levelFor(found), out.subspan(1));
        if (found == LabelIndex::gap) {
            return column().hasGaps ? Oddity::None : Oddity::UnseenGap;
        }
        return found >= 0 || isExpected(column().rare, text) ? Oddity::None : Oddity::UnseenLevel;
    }

    std::vector<std::string> partners() const override {
        std::vector<std::string> names(pairs_.size());
        std::ranges::transform(pairs_, names.begin(), &LevelPairs::partner);
        return names;
    }

    void applyWithPartner(int partner, double own, double other, std::span<Cell> out) const override {
        const LevelPairs& pairs = pairs_[partner];
        pairs.scores.apply(pairs.numbers.find(static_cast<int>(own), static_cast<int>(other)),
                           out.subspan(firstPairField(partner)));
    }

    double partnerValue(std::string_view text, const ValueFormat& /*format*/) const override {
        return levelFor(labels_.find(text));
    }

    double restoredValue(std::span<const Cell> cells) const override { return cells[0].position; }

    void save(io::ArchiveWriter& blocks, io::Json& json) const override {
        json["levels"] = column().levels;
        json["level_rows"] = blocks.store(column().levelRows);
        json["rare"] = rareLevelsJson(column().rare);
        scores_.save(blocks, json);
        json["pairs"] = storeLevelPairs(blocks, pairs_);
    }

    Message warning() const override {
        const auto rows = static_cast<double>(column().filledRows());
        const double learnedRows = std::accumulate(column().levelRows.begin(), column().levelRows.end(), 0.0);
        if (column().levelRows.size() != column().levels.size() || column().rare.count == 0 ||
            learnedRows >= rows / 2) {
            return {};
        }
        const std::string lost = RowShare{1 - learnedRows / rows}.text();
        if (std::ssize(column().levels) >= mostLearnedLevels) {
            return Message::tr("The column “%1” has too many levels. The model learns only the %2 most frequent, so it "
                               "cannot use the column in %3 of the rows. Group the levels, or leave the column out.")
                .with(column().name, mostLearnedLevels, lost);
        }
        return Message::tr("The levels of the column “%1” are too rare. The model learns only levels with at least %2 "
                           "rows, so it cannot use the column in %3 of the rows. Group the levels, or leave the column "
                           "out.")
            .with(column().name, fewestRowsSharing, lost);
    }

    std::optional<Respelling> respell(std::string_view text, const ValueFormat& /*format*/) const override {
        if ((aliases_.all().empty() && codes_.empty()) || labels_.find(text) != LabelIndex::unknown) {
            return std::nullopt;
        }
        if (std::optional<std::string> level = aliases_.find(text)) {
            return Respelling{std::move(*level)};
        }
        std::optional<Respelling> code = codes_.restore(text);
        if (code && column().rare.count > 0) {
            code->text.clear(); // It may as well be one of the rare codes.
        }
        return code;
    }

    double sampleValue(std::string_view text, const ValueFormat& /*format*/) const override {
        const int found = labels_.find(text);
        return found == LabelIndex::gap ? NAN : static_cast<double>(levelFor(found));
    }

    std::vector<Message> differences(std::span<const double> sample) const override {
        const auto shareOf = [&](double level) {
            const auto rows = static_cast<double>(sample.size());
            return RowShare{static_cast<double>(std::ranges::equal_range(sample, level).size()) / rows, rows};
        };
        const auto trainedRows = static_cast<double>(column().filledRows());
        // Where new levels are not expected, each one is reported already.
        constexpr double notableShareOfNewLevels = 0.1;
        if (const RowShare expected{column().rare.expectedShare, trainedRows};
            expectsNewLevels(column().rare) && clearlyExceeds(shareOf(0), expected, notableShareOfNewLevels)) {
            return {Message::tr("In the column “%1”, %2 of the values are levels that the model did not learn. About "
                                "%3 would be normal. Check their spelling, or train on rows like these.")
                        .with(column().name, shareOf(0).text(), expected.text())};
        }
        for (int level = 0; level < std::ssize(column().levelRows); ++level) {
            const RowShare now = shareOf(level + 1);
            const RowShare trained{column().levelRows[level] / trainedRows, trainedRows};
            if (clearlyExceeds(now, trained)) {
                return {Message::tr("The column “%1” has shifted: %2 of its values are “%3”, compared with %4 in "
                                    "training. The predictions may be less accurate. Check the column, or train on "
                                    "rows like these.")
                            .with(column().name, now.text(), excerpt(column().levels[level]), trained.text())};
            }
        }
        return {};
    }

    GraphInput graphInput() const override { return {Element::Text, "A level; empty for a gap."}; }

    /// A graph cannot normalise text, so it gets a list of the usual spellings of each level and of a gap.
    Symbol writeInput(FeatureGraph& graph, Symbol input) const override {
        std::vector<std::string> originals = gapsAmongLabels();
        originals.insert(originals.end(), column().levels.begin(), column().levels.end());
        originals.emplace_back("NaN");
        for (const auto& [alias, level] : aliases_.all()) {
            originals.push_back(alias);
        }
        std::vector<std::string> keys;
        Graph::Shape levels;
        for (const std::string& spelling : usualSpellings(originals)) {
            const std::optional<Respelling> other = respell(spelling, {});
            const int level = levelFor(labels_.find(other && !other->text.empty() ? other->text : spelling));
            if (level > 0 || spelling.empty()) {
                keys.push_back(spelling);
                levels.push_back(level);
            }
        }
        return graph.convert(graph.lookUp(input, keys, levels), Element::Double);
    }

    void describeInput(io::Json& json) const override {
        json["levels"] = column().levels;
        json["rare_levels"] = column().rare.lookalikes;
        json["aliases"] = aliases_.all();
        json["long_codes"] = !codes_.empty();
    }

private:
    /// From what `LabelIndex::find` returns.
    int levelFor(int found) const {
        if (found == LabelIndex::gap && column().hasGaps) {
            return static_cast<int>(column().levels.size()) + 1;
        }
        return std::max(found, 0);
    }

    LevelScores scores_;
    std::vector<LevelPairs> pairs_;
    LabelIndex labels_;
    LevelAliases aliases_;
    LongCodes codes_;
};

FittedStep fitCategoryStep(const Column& column, const Fitting& fitting) {
    const LearnedLevels levels = LearnedLevels::of(column, fitting.rows);
    const bool isScored = fitting.choices.scoresLevels && fitting.choices.target && levels.areMany();
    const FittedLevelScores scores = isScored ? fitLevelScores(levels, *fitting.choices.target) : FittedLevelScores();
    const FittedLevelPairs pairs = fitLevelPairs(column, levels, fitting);
    FittedStep step{std::make_shared<CategoryStep>(levels.column, scores.saved, pairs.saved)};
    if (isScored || !pairs.saved.empty()) {
        step.forTraining.clear();
        for (int fold = 0; fold < TargetSignals::foldCount; ++fold) {
            step.forTraining.push_back(
                std::make_shared<CategoryStep>(levels.column, scores.byFold[fold], pairs.byFold[fold]));
        }
    }
    return step;
}

SharedStep loadCategoryStep(FittedColumn column, Scaling /*scaling*/, io::ArchiveReader& blocks, const io::Json& json) {
    json.at("levels").get_to(column.levels);
    column.levelRows = blocks.load<int>(json.at("level_rows"));
    column.rare = readRareLevels(json.at("rare"));
    const auto isCount = [&](int rows) { return rows > 0 && rows <= column.filledRows(); };
    requireSound(column.type == ColumnType::Category && std::ranges::all_of(column.levelRows, isCount) &&
                     (column.levelRows.empty() || column.levelRows.size() == column.levels.size()),
                 column);
    LevelScores scores = LevelScores::load(blocks, json, levelsInField(column));
    return std::make_shared<CategoryStep>(std::move(column), std::move(scores),
                                          loadLevelPairs(blocks, json.value("pairs", io::Json::array())));
}

void writeCategoryFields(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol inputs, GraphFields& fields) {
    std::vector<std::int64_t> places(steps.size());
    std::ranges::transform(steps, places.begin(), &PlacedStep::firstField);
    fields.add(places, inputs);
    const auto levelsOf = [&](std::string_view name) {
        const auto nameOf = [](const PlacedStep& placed) { return placed.step->column().name; };
        return graph.slice(inputs, 0, static_cast<int>(std::ranges::find(steps, name, nameOf) - steps.begin()), 1);
    };
    for (const auto& [placed, firstField] : steps) {
        const auto& step = dynamic_cast<const CategoryStep&>(*placed);
        if (step.scores().count() > 0) {
            step.scores().write(levelsOf(step.column().name), firstField + 1, fields);
        }
        int partner = 0;
        for (const LevelPairs& pairs : step.pairs()) {
            const Symbol numbers = pairs.numbers.write(graph, levelsOf(step.column().name), levelsOf(pairs.partner));
            pairs.scores.write(numbers, firstField + step.firstPairField(partner++), fields);
        }
    }
}

} // namespace

const FeatureKind& categoryFeatures() {
    static const FeatureKind kind{.key = "category",
                                  .accepts = [](const Column&) { return true; },
                                  .fit = fitCategoryStep,
                                  .load = loadCategoryStep,
                                  .writeGraph = writeCategoryFields};
    return kind;
}

} // namespace tabscope
