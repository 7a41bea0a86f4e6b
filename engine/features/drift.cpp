#include "engine/features/drift.h"

#include "engine/core/number_text.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// The log-likelihood of some rows under their own share, less that under the share `common`.
double likelihoodGain(RowShare own, double common) {
    const auto term = [](double share, double expected) { return share > 0 ? share * std::log(share / expected) : 0; };
    return own.rows * (term(own.share, common) + term(1 - own.share, 1 - common));
}

/// The rows on one side of an edge, in the new table and in training.
struct Tail {
    double edge = 0;
    bool above = false;
    RowShare now, trained;

    double excess() const { return now.share - trained.share; }
};

double countBeyond(std::span<const double> sorted, double edge, bool above) {
    return static_cast<double>(above ? sorted.end() - std::ranges::upper_bound(sorted, edge)
                                     : std::ranges::lower_bound(sorted, edge) - sorted.begin());
}

/// Of the tails that have clearly grown, the one that has grown most.
std::optional<Tail> mostGrownTail(const FittedColumn& column, std::span<const double> sample) {
    const std::vector<double>& quantiles = column.numbers.quantiles;
    const auto rows = static_cast<double>(sample.size());
    std::optional<Tail> most;
    for (const double edge : quantiles) {
        for (const bool above : {false, true}) {
            const double trained = countBeyond(quantiles, edge, above) / static_cast<double>(quantiles.size());
            const Tail tail{.edge = edge,
                            .above = above,
                            .now = {countBeyond(sample, edge, above) / rows, rows},
                            .trained = {trained, static_cast<double>(column.filledRows())}};
            if ((!most || tail.excess() > most->excess()) && clearlyExceeds(tail.now, tail.trained)) {
                most = tail;
            }
        }
    }
    return most;
}

std::optional<Message> describeNewGaps(const FittedColumn& column, RowShare gaps) {
    // Where training had no gaps, each one is reported already.
    if (!column.hasGaps || !column.gaps) {
        return std::nullopt;
    }
    const auto rows = static_cast<double>(column.rows);
    const RowShare trained{*column.gaps / rows, rows};
    if (!clearlyExceeds(gaps, trained, gaps.share == 1 ? 0 : notableChange)) {
        return std::nullopt;
    }
    return Message::tr("The column “%1” is missing in %2 of the rows, compared with %3 in training, so the model "
                       "cannot use it as it did then. Check whether a join or an export has failed.")
        .with(column.name, gaps.text(), trained.text());
}

} // namespace

std::string RowShare::text() const {
    return fixedText(100 * share, 0) + "%";
}

bool clearlyExceeds(RowShare now, RowShare trained, double margin) {
    constexpr double leastGain = 14; // Half of the G statistic.
    if (now.rows <= 0 || trained.rows <= 0 || now.share <= trained.share || now.share < trained.share + margin) {
        return false;
    }
    const double common = (now.share * now.rows + trained.share * trained.rows) / (now.rows + trained.rows);
    return likelihoodGain(now, common) + likelihoodGain(trained, common) > leastGain;
}

std::optional<Message> describeShift(const FittedColumn& column, std::span<const double> sample) {
    constexpr double factorOfAnotherUnit = 5;
    const std::optional<Tail> tail = mostGrownTail(column, sample);
    if (!tail) {
        return std::nullopt;
    }
    const double median = sample[sample.size() / 2];
    const double factor = median / column.numbers.median;
    if (factor > 0 && std::isfinite(factor) && std::max(factor, 1 / factor) >= factorOfAnotherUnit) {
        return Message::tr("The column “%1” may be in another unit: its median is %2, compared with %3 in training. "
                           "If so, the predictions are wrong. Convert it to the unit of the training table.")
            .with(column.name, roundedText(median), roundedText(column.numbers.median));
    }
    const Message shifted =
        tail->above
            ? Message::tr("The column “%1” has shifted: %2 of its values are above %3, compared with %4 in training. "
                          "The predictions may be less accurate. Check its unit, or train on rows like these.")
            : Message::tr("The column “%1” has shifted: %2 of its values are below %3, compared with %4 in training. "
                          "The predictions may be less accurate. Check its unit, or train on rows like these.");
    return shifted.with(column.name, tail->now.text(), roundedText(tail->edge), tail->trained.text());
}

void ColumnSample::add(const FeatureStep& step, const Column& cells) {
    constexpr int mostValues = 2000;
    const ValueFormat format = step.formatFor(cells);
    for (int row = 0; row < cells.rows(); ++row) {
        if (++seen_ <= mostValues) {
            values_.push_back(step.sampleValue(cells.text(row), format));
        } else if (const int place = random_.below(seen_); place < mostValues) {
            values_[place] = step.sampleValue(cells.text(row), format);
        }
    }
}

void ColumnSample::addDifferences(const FeatureStep& step, std::vector<Check>& checks) const {
    std::vector<double> filled = values_;
    const auto gaps = static_cast<double>(std::erase_if(filled, [](double value) { return std::isnan(value); }));
    std::ranges::sort(filled);
    std::vector<Message> found = filled.empty() ? std::vector<Message>() : step.differences(filled);
    const auto rows = static_cast<double>(values_.size());
    if (const std::optional<Message> blank = describeNewGaps(step.column(), {gaps / std::max(rows, 1.0), rows})) {
        found.push_back(*blank);
    }
    for (const Message& difference : found) {
        checks.push_back({.seen = difference});
    }
}

} // namespace tabscope
