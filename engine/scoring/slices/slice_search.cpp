#include "engine/scoring/slices/slice_search.h"

#include "engine/core/message.h"
#include "engine/core/parallel.h"
#include "engine/core/run_context.h"
#include "engine/scoring/metrics.h"
#include "engine/scoring/slices/row_evidence.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace tabscope {
namespace {

constexpr int mostSlices = 10;

struct SliceCandidate {
    std::vector<SliceTerm> terms;
    double strength = -std::numeric_limits<double>::infinity(); ///< After the correction for the candidates.

    bool isBeyondChance() const { return strength >= -std::log(sliceFalseAlarmRate); }
};

double weightedMeanLoss(const ScoredRows& scored) {
    const std::vector<double> losses = rowLosses(scored);
    double sum = 0;
    double weight = 0;
    for (int index = 0; index < scored.size(); ++index) {
        sum += scored.weight(index) * losses[index];
        weight += scored.weight(index);
    }
    return sum / weight;
}

bool isLargeAndWorse(const FailureEvidence& evidence) {
    return evidence.rows() >= fewestRowsInSlice && evidence.excessLoss() > 0;
}

struct CandidateCounts {
    std::int64_t singles = 0;
    std::int64_t pairs = 0;

    explicit CandidateCounts(std::span<const BinnedColumn> columns) {
        std::int64_t earlier = 0;
        for (const BinnedColumn& column : columns) {
            singles += std::ssize(column.alone);
            pairs += earlier * std::ssize(column.inPairs);
            earlier += std::ssize(column.inPairs);
        }
    }
    /// Bonferroni's correction. Single conditions and pairs each get half of the false-alarm rate, so a second
    /// condition has to add much evidence.
    static double correction(std::int64_t count) { return std::log(2.0 * static_cast<double>(count)); }
};

/// Sums of the evidence in rectangles of two columns' bins, each in constant time.
class EvidenceGrid {
public:
    EvidenceGrid(int height, int width) : width_(width + 1), sums_(static_cast<std::size_t>(height + 1) * width_) {}

    void add(int down, int across, const FailureEvidence& evidence) { sums_[place(down + 1, across + 1)] += evidence; }
    /// Call it once, after the last `add`.
    void accumulate() {
        for (std::size_t cell = 0; cell < sums_.size(); ++cell) {
            if (cell % width_ > 0) {
                sums_[cell] += sums_[cell - 1];
            }
        }
        for (std::size_t cell = width_; cell < sums_.size(); ++cell) {
            sums_[cell] += sums_[cell - width_];
        }
    }
    FailureEvidence within(BinRun down, BinRun across) const {
        const auto upTo = [&](int line) { return sums_[place(line, across.end)] - sums_[place(line, across.first)]; };
        return upTo(down.end) - upTo(down.first);
    }

private:
    std::size_t place(int down, int across) const { return down * width_ + across; }

    std::size_t width_;
    std::vector<FailureEvidence> sums_;
};

/// One search among the rows that no earlier slice has taken.
class SliceRound {
public:
    SliceRound(const ScoredRows& scored, RowSpan rows, std::span<const BinnedColumn> columns, double usualLoss)
        : rows_(rows), columns_(columns), counts_(columns), evidence_(evidenceOfRows(scored.subset(rows), usualLoss)) {}

    FailureEvidence total() const {
        FailureEvidence sum;
        for (const FailureEvidence& evidence : evidence_) {
            sum += evidence;
        }
        return sum;
    }

    SliceCandidate best(RunContext& context) const {
        const int count = static_cast<int>(columns_.size());
        std::vector<SliceCandidate> found(count);
        parallelFor(count, [&](int column) {
            context.throwIfCancelled();
            found[column] = bestSingle(column);
        });
        const std::vector<std::pair<int, int>> pairs = pairsToTry(found);
        found.resize(count + pairs.size() + 1);
        parallelFor(static_cast<int>(pairs.size()), [&](int pair) {
            context.throwIfCancelled();
            found[count + pair] = bestPair(pairs[pair].first, pairs[pair].second);
        });
        return *std::ranges::max_element(found, {}, &SliceCandidate::strength);
    }

private:
    SliceCandidate bestSingle(int column) const {
        const BinnedColumn& binned = columns_[column];
        EvidenceGrid grid(binned.bins, 1);
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            grid.add(binned.binOfRow[rows_[index]], 0, evidence_[index]);
        }
        grid.accumulate();
        const double correction = CandidateCounts::correction(counts_.singles);
        SliceCandidate best;
        for (const BinRun run : binned.alone) {
            const FailureEvidence evidence = grid.within(run, {0, 1});
            if (isLargeAndWorse(evidence) && evidence.strength() - correction > best.strength) {
                best = {{{column, run}}, evidence.strength() - correction};
            }
        }
        return best;
    }

    SliceCandidate bestPair(int first, int second) const {
        const BinnedColumn& down = columns_[first];
        const BinnedColumn& across = columns_[second];
        EvidenceGrid grid(down.bins, across.bins);
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            grid.add(down.binOfRow[rows_[index]], across.binOfRow[rows_[index]], evidence_[index]);
        }
        grid.accumulate();
        const double correction = CandidateCounts::correction(counts_.pairs);
        SliceCandidate best;
        for (const BinRun one : down.inPairs) {
            for (const BinRun other : across.inPairs) {
                const FailureEvidence evidence = grid.within(one, other);
                if (isLargeAndWorse(evidence) && evidence.strength() - correction > best.strength) {
                    best = {{{first, one}, {second, other}}, evidence.strength() - correction};
                }
            }
        }
        return best;
    }

    /// All pairs of columns or, in a wide table, those with a column that looks worst by itself. The correction
    /// counts all pairs either way, so this choice cannot raise the false-alarm rate.
    std::vector<std::pair<int, int>> pairsToTry(std::span<const SliceCandidate> singles) const {
        constexpr std::size_t affordableRows = 50'000'000;
        constexpr std::size_t rowsWorthOneGrid = 10'000;
        const std::size_t mostPairs = affordableRows / (rows_.size() + rowsWorthOneGrid);
        Rows order = allRows(static_cast<int>(singles.size()));
        std::ranges::stable_sort(order, std::greater(), [&](int column) { return singles[column].strength; });
        std::vector<std::pair<int, int>> pairs;
        for (std::size_t lead = 0; lead < order.size() && pairs.size() < mostPairs; ++lead) {
            for (std::size_t other = lead + 1; other < order.size(); ++other) {
                pairs.emplace_back(std::minmax(order[lead], order[other]));
            }
        }
        return pairs;
    }

    RowSpan rows_;
    std::span<const BinnedColumn> columns_;
    CandidateCounts counts_;
    std::vector<FailureEvidence> evidence_; ///< For each of `rows_`.
};

} // namespace

SliceSearch searchSlices(const ScoredRows& scored, std::span<const BinnedColumn> columns, RunContext& context) {
    const CandidateCounts counts(columns);
    SliceSearch search{.candidates = counts.singles + counts.pairs};
    ScoredRows judged = scored;
    Rows remaining = allRows(scored.size());
    while (std::ssize(search.slices) < mostSlices && std::ssize(remaining) >= fewestRowsInSlice) {
        context.checkpoint();
        context.report(Message::tr("Searching for weak slices"),
                       static_cast<double>(search.slices.size()) / mostSlices);
        const SliceRound round(judged, remaining, columns, weightedMeanLoss(judged));
        const SliceCandidate best = round.best(context);

        // A fault that all rows share would otherwise be blamed on whichever slice is largest.
        const FailureEvidence total = round.total();
        const SliceCandidate everyRow{.strength = total.strength()};
        if (!search.isMiscalibrated && everyRow.isBeyondChance() && everyRow.strength > best.strength) {
            judged = correctedFor(std::move(judged), total.likeliestFailure());
            search.isMiscalibrated = true;
            continue;
        }
        if (!best.isBeyondChance()) {
            break;
        }
        search.slices.push_back({best.terms, std::exp(-best.strength)});
        std::erase_if(remaining, [&](int row) {
            return std::ranges::all_of(best.terms, [&](const SliceTerm& term) {
                return term.bins.contains(columns[term.column].binOfRow[row]);
            });
        });
    }
    return search;
}

std::vector<double> pValuesOfBins(const ScoredRows& scored, const BinnedColumn& column) {
    const std::vector<FailureEvidence> evidence = evidenceOfRows(scored, weightedMeanLoss(scored));
    std::vector<FailureEvidence> sums(column.bins);
    for (int index = 0; index < scored.size(); ++index) {
        sums[column.binOfRow[index]] += evidence[index];
    }
    const auto tried =
        static_cast<double>(std::ranges::count_if(sums, [](const FailureEvidence& sum) { return sum.rows() > 0; }));
    std::vector<double> pValues(sums.size());
    std::ranges::transform(sums, pValues.begin(), [&](const FailureEvidence& sum) {
        return sum.excessLoss() > 0 ? std::min(1.0, tried * std::exp(-sum.strength())) : 1.0;
    });
    return pValues;
}

} // namespace tabscope
