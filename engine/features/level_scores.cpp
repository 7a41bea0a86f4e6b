#include "engine/features/level_scores.h"

#include "engine/core/archive.h"
#include "engine/features/scores.h"
#include "engine/features/target_signals.h"
#include "engine/table/checks/outcomes.h"
#include "engine/table/values/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

/// levels x 1 or 2: the logarithm of each level's rows and, if all levels are numbers, their rank. Codes that were
/// given out in turn are often alike, and a quantity that was taken for a code keeps its order.
Matrix plainScores(const FittedColumn& column) {
    std::vector<double> numbers(column.levels.size());
    std::ranges::transform(column.levels, numbers.begin(),
                           [](const std::string& level) { return parseNumber(level, DecimalMark::Point); });
    const bool numbered = std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
    const std::vector<double> ranks = numbered ? ranksOf(numbers) : std::vector<double>();
    Matrix scores = Matrix::Zero(levelsInField(column), numbered ? 2 : 1);
    for (int level = 0; level < std::ssize(column.levels); ++level) {
        scores(level + 1, 0) = std::log(static_cast<float>(column.levelRows[level]));
        if (numbered) {
            scores(level + 1, 1) = static_cast<float>(ranks[level] - 0.5);
        }
    }
    return scores;
}

/// A vector would memorise the rows of a small level. Beside the level's out-of-fold mean it would even tell the
/// targets that the mean leaves out.
int levelsToEmbed(const FittedColumn& column) {
    constexpr int leastRows = 50;
    return static_cast<int>(std::ranges::count_if(column.levelRows, [](int rows) { return rows >= leastRows; }));
}

} // namespace

LevelScores::LevelScores(std::span<const float> scores, const ScoreLayout& layout)
    : scores_(scores.begin(), scores.end()), cells_(scores.size()), layout_(layout) {
    std::ranges::transform(scores, cells_.begin(), scoreCell);
}

LevelScores LevelScores::load(io::ArchiveReader& blocks, const io::Json& json, int levels) {
    if (!json.contains("scores")) {
        return {};
    }
    const std::vector<float> scores = blocks.load<float>(json.at("scores"));
    io::require(scores.size() % levels == 0 &&
                std::ranges::all_of(scores, [](float score) { return std::isfinite(score); }));
    const auto count = static_cast<int>(scores.size() / levels);
    return {scores,
            {count, io::wholeNumber(json.at("plain_scores"), 0, count),
             io::wholeNumber(json.at("embedded_levels"), 0, levels)}};
}

void LevelScores::addFields(int column, std::vector<Field>& fields) const {
    for (int score = 0; score < count(); ++score) {
        Field& field = fields.emplace_back(scoreField(column));
        field.startsSilent = score < layout_.plain;
        field.scoresLevels = true;
    }
}

void LevelScores::apply(int level, std::span<Cell> out) const {
    std::copy_n(cells_.begin() + static_cast<std::ptrdiff_t>(level) * count(), count(), out.begin());
}

void LevelScores::save(io::ArchiveWriter& blocks, io::Json& json) const {
    if (count() > 0) {
        json["scores"] = blocks.store(scores_);
        json["plain_scores"] = layout_.plain;
        json["embedded_levels"] = layout_.embeddedLevels;
    }
}

void LevelScores::write(Symbol levels, std::int64_t firstField, GraphFields& fields) const {
    Graph& graph = *levels.graph;
    const Symbol places = graph.reshape(graph.convert(levels, Element::Integer), {Graph::rows});
    const auto lookUp = [&](float Cell::* part) {
        std::vector<float> table(cells_.size());
        std::ranges::transform(cells_, table.begin(), part);
        return graph.transpose(graph.take(graph.constant(table, {std::ssize(table) / count(), count()}), places),
                               {1, 0});
    };
    std::vector<std::int64_t> own(count());
    std::iota(own.begin(), own.end(), firstField);
    const Symbol positions = lookUp(&Cell::position);
    fields.add(own, positions, lookUp(&Cell::value));
}

Matrix meanSignals(int levels, std::span<const int> levelOfRow, const TargetSignals& signals, int foldLeftOut) {
    constexpr double priorRows = 10;
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(levels, signals.values.cols());
    Eigen::ArrayXd used = Eigen::ArrayXd::Zero(sums.rows());
    Eigen::ArrayXi sharing = Eigen::ArrayXi::Zero(sums.rows());
    for (int row = 0; row < std::ssize(levelOfRow); ++row) {
        ++sharing[levelOfRow[row]];
        if (signals.folds[row] != foldLeftOut) {
            sums.row(levelOfRow[row]) += signals.values.row(row).cast<double>();
            ++used[levelOfRow[row]];
        }
    }
    const Eigen::VectorXd factors = (sharing >= fewestRowsSharing).cast<double>() / (used + priorRows);
    return (factors.asDiagonal() * sums).cast<float>();
}

FittedLevelScores standardisedScores(const Matrix& plain, FunctionRef<Matrix(int foldLeftOut)> meansWithout,
                                     std::span<const int> levelOfRow, int embeddedLevels) {
    const auto rawScores = [&](int foldLeftOut) {
        const Matrix means = meansWithout(foldLeftOut);
        Matrix raw(plain.rows(), plain.cols() + means.cols());
        raw << plain, means;
        return raw;
    };
    constexpr int noFold = -1;
    const Matrix ofAllRows = rawScores(noFold);
    const ScoreScale scale = ScoreScale::of(ofAllRows(levelOfRow, Eigen::all));
    const ScoreLayout layout{static_cast<int>(ofAllRows.cols()), static_cast<int>(plain.cols()), embeddedLevels};
    const auto scaled = [&](const Matrix& raw) {
        const Matrix byLevel = scale.applied(raw).transpose();
        return LevelScores(std::span(byLevel.data(), byLevel.size()), layout);
    };
    FittedLevelScores fitted{scaled(ofAllRows)};
    for (int fold = 0; fold < TargetSignals::foldCount; ++fold) {
        fitted.byFold[fold] = scaled(rawScores(fold));
    }
    return fitted;
}

FittedLevelScores fitLevelScores(const LearnedLevels& levels, const TargetSignals& signals) {
    const auto meansWithout = [&](int fold) { return meanSignals(levels.count(), levels.ofRow, signals, fold); };
    return standardisedScores(plainScores(levels.column), meansWithout, levels.ofRow, levelsToEmbed(levels.column));
}

} // namespace tabscope
