#include "engine/core/random.h"
#include "engine/features/scores.h"
#include "engine/features/target_signals.h"
#include "engine/features/text/projections.h"
#include "engine/features/text/text_step.h"

#include <algorithm>

namespace tabscope {
namespace {

/// The filled cells that a text column is learned from.
struct TextSample {
    Rows places; ///< Among the fitting's rows.
    std::vector<Words> texts;
};

/// All of them, or a random part if they would take long.
TextSample sampleTexts(const Column& column, RowSpan rows) {
    constexpr std::size_t mostBytes = 8'000'000;
    constexpr std::size_t mostTexts = 100'000;
    Rows shuffled = allRows(static_cast<int>(rows.size()));
    Random(1).shuffle(shuffled);
    TextSample sample;
    std::size_t bytes = 0;
    for (const int place : shuffled) {
        if (bytes < mostBytes && sample.texts.size() < mostTexts && !column.isGap(rows[place])) {
            sample.places.push_back(place);
            sample.texts.emplace_back(column.text(rows[place]));
            bytes += std::min(column.text(rows[place]).size(), Words::mostBytes);
        }
    }
    return sample;
}

/// All but the scores.
TextReading readingOf(std::span<const Words> texts) {
    TextReading reading{.vocabulary = std::make_shared<Vocabulary>(Vocabulary::of(texts))};
    if (std::ssize(texts) < fewestRowsSharing) {
        return reading;
    }
    Matrix lengths(std::ssize(texts), 1);
    std::ranges::transform(texts, lengths.data(), [](const Words& words) { return lengthOf(words); });
    const ScoreScale scale = ScoreScale::of(lengths);
    reading.meanLength = scale.means[0];
    reading.lengthFactor = scale.factors[0];
    const auto strange =
        std::ranges::count_if(texts, [&](const Words& words) { return isStrange(words, *reading.vocabulary); });
    reading.strangeShare = static_cast<double>(strange) / static_cast<double>(texts.size());
    return reading;
}

/// Text i is scored by `projections[folds[i]]`.
Matrix scoresOf(std::span<const TermVector> texts, std::span<const Matrix> projections, std::span<const int> folds) {
    Matrix scores(std::ssize(texts), projections.front().rows());
    for (int text = 0; text < scores.rows(); ++text) {
        scores.row(text) = project(projections[folds[text]], texts[text]).transpose();
    }
    return scores;
}

/// Whether the out-of-fold scores follow the target more closely than those of an honest input ever do.
bool giveTargetAway(const Matrix& scores, const Matrix& signals) {
    constexpr int fewestTexts = 50;
    constexpr float leastCorrelation = 0.95F;
    const Matrix products =
        ScoreScale::of(scores).applied(scores).cwiseProduct(ScoreScale::of(signals).applied(signals));
    return scores.rows() >= fewestTexts && products.mean() >= leastCorrelation;
}

} // namespace

/// The saved projection is the mean of the folds', so that new rows are scored much as the training rows were.
FittedStep fitTextStep(const Column& column, const Fitting& fitting) {
    const auto gaps = static_cast<int>(std::ranges::count_if(fitting.rows, [&](int row) { return column.isGap(row); }));
    const FittedColumn fitted{.name = column.name(),
                              .type = ColumnType::Text,
                              .hasGaps = gaps > 0,
                              .rows = static_cast<int>(fitting.rows.size()),
                              .gaps = gaps};
    const TextSample sample = sampleTexts(column, fitting.rows);
    TextReading reading = readingOf(sample.texts);
    const Vocabulary& vocabulary = *reading.vocabulary;
    std::vector<TermVector> vectors(sample.texts.size());
    std::ranges::transform(sample.texts, vectors.begin(),
                           [&](const Words& words) { return vocabulary.vectorOf(words); });

    std::vector<int> folds(vectors.size());
    std::vector<Matrix> projections;
    if (const TargetSignals* signals = fitting.choices.target.get()) {
        const Matrix wanted = signals->values(sample.places, Eigen::all);
        std::ranges::transform(sample.places, folds.begin(), [&](int place) { return signals->folds[place]; });
        projections = regressOutOfFold(vectors, vocabulary.size(), wanted, folds);
        reading.givesTargetAway = giveTargetAway(scoresOf(vectors, projections, folds), wanted);
    } else {
        projections = {findTopics(vectors, vocabulary.size())};
    }

    const ScoreScale scale = ScoreScale::of(scoresOf(vectors, projections, folds));
    reading.offsets = -scale.means.cwiseProduct(scale.factors).transpose();
    const auto stepWith = [&](const Matrix& projection) {
        reading.projection = scale.factors.asDiagonal() * projection;
        return std::make_shared<TextStep>(fitted, reading);
    };
    Matrix mean = Matrix::Zero(projections.front().rows(), vocabulary.size());
    std::vector<SharedStep> byFold;
    byFold.reserve(projections.size());
    for (const Matrix& projection : projections) {
        mean += projection / static_cast<float>(projections.size());
        byFold.push_back(stepWith(projection));
    }
    return {stepWith(mean), std::move(byFold)};
}

} // namespace tabscope
