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

double countBeyond(std::span<const double> sorted, double edge, bool above) {
    return static_cast<double>(above ? sorted.end() - std::ranges::upper_bound(sorted, edge)
                                     : std::ranges::lower_bound(sorted, edge) - sorted.begin());
}

/// Of the tails that have clearly grown, the one that has grown most.
std::optional<Tail> mostGrownTail(const FittedColumn& column, std::span<const double> sample) {
    std::optional<Tail> most;
    for (const double edge : column.numbers.quantiles) {
        for (const bool above : {false, true}) {
            const Tail tail = Tail::of(column, sample, edge, above);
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

double evidenceOfDifference(RowShare now, RowShare trained) {
    const double common = (now.share * now.rows + trained.share * trained.rows) / (now.rows + trained.rows);
    return likelihoodGain(now, common) + likelihoodGain(trained, common);
}

Tail Tail::of(const FittedColumn& column, std::span<const double> sample, double edge, bool above) {
    const std::vector<double>& quantiles = column.numbers.quantiles;
    const auto rows = static_cast<double>(sample.size());
    const double trained = countBeyond(quantiles, edge, above) / static_cast<double>(quantiles.size());
    return {.edge = edge,
            .above = above,
            .now = {countBeyond(sample, edge, above) / rows, rows},
            .trained = {trained, static_cast<double>(column.filledRows())}};
}

bool clearlyExceeds(RowShare now, RowShare trained, double margin) {
    constexpr double leastEvidence = 14;
    if (now.rows <= 0 || trained.rows <= 0 || now.share <= trained.share || now.share < trained.share + margin) {
        return false;
    }
    return evidenceOfDifference(now, trained) > leastEvidence;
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
    const ValueFormat format = step.formatFor(cells);
    for (int row = 0; row < cells.rows(); ++row) {
        if (++seen_ <= mostValues_) {
            values_.push_back(step.sampleValue(cells.text(row), format));
        } else if (const int place = random_.below(seen_); place < mostValues_) {
            values_[place] = step.sampleValue(cells.text(row), format);
        }
    }
}

std::vector<double> ColumnSample::filled() const {
    std::vector<double> sorted = values_;
    std::erase_if(sorted, [](double value) { return std::isnan(value); });
    std::ranges::sort(sorted);
    return sorted;
}

RowShare ColumnSample::gaps() const {
    const auto rows = static_cast<double>(values_.size());
    const auto count = std::ranges::count_if(values_, [](double value) { return std::isnan(value); });
    return {static_cast<double>(count) / std::max(rows, 1.0), rows};
}

void ColumnSample::addDifferences(const FeatureStep& step, std::vector<Check>& checks) const {
    const std::vector<double> sample = filled();
    std::vector<Message> found = sample.empty() ? std::vector<Message>() : step.differences(sample);
    if (const std::optional<Message> blank = describeNewGaps(step.column(), gaps())) {
        found.push_back(*blank);
    }
    for (const Message& difference : found) {
        checks.push_back({.seen = difference});
    }
}

} // namespace tabscope
