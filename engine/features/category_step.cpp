#include "engine/core/archive.h"
#include "engine/features/drift.h"
#include "engine/features/level_scores.h"
#include "engine/features/other_spellings.h"
#include "engine/features/rare_levels.h"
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

constexpr std::size_t mostLearnedLevels = 10'000;

std::vector<std::string> namedLevels(const FittedColumn& column) {
    std::vector<std::string> named = column.levels;
    named.insert(named.end(), column.rare.lookalikes.begin(), column.rare.lookalikes.end());
    return named;
}

/// Gives each frequent level a number of its own. Rare and unseen levels share level 0. A column with many levels
/// also gets their LevelScores, which say at once what an embedding would need many rows to learn.
class CategoryStep : public FeatureStep {
public:
    CategoryStep(FittedColumn fitted, LevelScores scores)
        : FeatureStep(std::move(fitted)), scores_(std::move(scores)), aliases_(namedLevels(column())) {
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

    std::vector<Field> fields(int place) const override {
        return scores_.fieldsAfter({.column = place, .kind = FieldKind::Category, .levels = levelsInField(column())});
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

    void save(io::ArchiveWriter& blocks, io::Json& json) const override {
        json["levels"] = column().levels;
        json["level_rows"] = blocks.store(column().levelRows);
        json["rare"] = rareLevelsJson(column().rare);
        scores_.save(blocks, json);
    }

    Message warning() const override {
        const auto rows = static_cast<double>(column().filledRows());
        const double learnedRows = std::accumulate(column().levelRows.begin(), column().levelRows.end(), 0.0);
        if (column().levelRows.size() != column().levels.size() || column().rare.count == 0 ||
            learnedRows >= rows / 2) {
            return {};
        }
        const std::string lost = RowShare{1 - learnedRows / rows}.text();
        if (column().levels.size() >= mostLearnedLevels) {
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
    LabelIndex labels_;
    LevelAliases aliases_;
    LongCodes codes_;
};

FittedStep withScores(const FittedColumn& fitted, std::span<const int> levelOfRow, const TargetSignals& signals) {
    const FittedLevelScores scores = fitLevelScores(fitted, levelOfRow, signals);
    FittedStep step{std::make_shared<CategoryStep>(fitted, scores.saved), {}};
    for (const LevelScores& ofFold : scores.byFold) {
        step.forTraining.push_back(std::make_shared<CategoryStep>(fitted, ofFold));
    }
    return step;
}

FittedStep fitCategoryStep(const Column& cells, const Fitting& fitting) {
    const RowSpan rows = fitting.rows;
    const Column column = cells.as(ColumnType::Category);
    FittedColumn fitted{.name = column.name(), .type = ColumnType::Category, .rows = static_cast<int>(rows.size())};
    std::vector<int> counts(column.levelCount());
    for (const int row : rows) {
        if (const int level = column.level(row); level >= 0) {
            ++counts[level];
        }
    }
    fitted.gaps = fitted.rows - std::accumulate(counts.begin(), counts.end(), 0);
    fitted.hasGaps = *fitted.gaps > 0;

    std::vector<int> seen = allRows(column.levelCount());
    std::erase_if(seen, [&](int level) { return counts[level] == 0; });
    std::ranges::stable_sort(seen, std::greater(), [&](int level) { return counts[level]; });
    std::vector<std::string> rare;
    std::vector<int> numberOfLevel(column.levelCount());
    double unlearnedIfNew = 0; // The rows whose level would not have been learned without them.
    for (const int level : seen) {
        const bool learned = counts[level] >= fewestRowsSharing && fitted.levels.size() < mostLearnedLevels;
        (learned ? fitted.levels : rare).emplace_back(column.levelName(level));
        if (learned) {
            fitted.levelRows.push_back(counts[level]);
            numberOfLevel[level] = static_cast<int>(fitted.levels.size());
        }
        unlearnedIfNew += !learned || counts[level] == fewestRowsSharing ? counts[level] : 0;
    }
    fitted.rare = summariseRareLevels(fitted.levels, rare, unlearnedIfNew / std::max(fitted.filledRows(), 1));
    if (!fitting.choices.scoresLevels || !fitting.choices.target || std::ssize(seen) < fewestLevelsToScore ||
        fitted.levels.empty()) {
        return {std::make_shared<CategoryStep>(std::move(fitted), LevelScores())};
    }
    std::vector<int> levelOfRow(rows.size());
    std::ranges::transform(rows, levelOfRow.begin(), [&](int row) {
        return column.isGap(row) ? levelsInField(fitted) - 1 : numberOfLevel[column.level(row)];
    });
    return withScores(fitted, levelOfRow, *fitting.choices.target);
}

SharedStep loadCategoryStep(FittedColumn column, Scaling /*scaling*/, io::ArchiveReader& blocks, const io::Json& json) {
    json.at("levels").get_to(column.levels);
    column.levelRows = blocks.load<int>(json.at("level_rows"));
    column.rare = readRareLevels(json.at("rare"));
    const auto isCount = [&](int rows) { return rows > 0 && rows <= column.filledRows(); };
    requireSound(column.type == ColumnType::Category && std::ranges::all_of(column.levelRows, isCount) &&
                     (column.levelRows.empty() || column.levelRows.size() == column.levels.size()),
                 column);
    LevelScores scores = LevelScores::load(blocks, json, column);
    return std::make_shared<CategoryStep>(std::move(column), std::move(scores));
}

void writeCategoryFields(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol inputs, GraphFields& fields) {
    std::vector<std::int64_t> places(steps.size());
    std::ranges::transform(steps, places.begin(), &PlacedStep::firstField);
    fields.add(places, inputs);
    for (int index = 0; index < std::ssize(steps); ++index) {
        if (const LevelScores& scores = dynamic_cast<const CategoryStep&>(*steps[index].step).scores();
            scores.count() > 0) {
            scores.write(graph.slice(inputs, 0, index, 1), steps[index].firstField + 1, fields);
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
