#include "engine/table/splits.h"

#include "engine/core/message.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace tabscope {
namespace {

constexpr double loneValidationShare = 0.15;

/// Rows in the order in which they are held out, as units that may not be divided: single rows, groups or times.
struct Queue {
    Rows rows;
    std::vector<int> starts; ///< Where each unit begins in `rows`, then the number of rows.

    int units() const { return static_cast<int>(starts.size()) - 1; }
    RowSpan unit(int index) const { return RowSpan(rows).subspan(starts[index], starts[index + 1] - starts[index]); }

    /// The unit that begins nearest to a share of the rows. Past a share of 1, the queue starts again.
    int unitAt(double share) const {
        const double laps = std::floor(share);
        const double place = (share - laps) * static_cast<double>(rows.size());
        auto next = std::ranges::lower_bound(starts, place);
        if (next != starts.begin() && place - *(next - 1) < *next - place) {
            --next;
        }
        return static_cast<int>(laps) * units() + static_cast<int>(next - starts.begin());
    }
};

/// Gathers the rows into units, with the highest key first.
Queue gatherUnits(const SplitKeys& keys, RowSpan rows) {
    Queue queue{.rows = Rows(rows.begin(), rows.end())};
    if (keys.kind == SplitKind::Stratified) {
        queue.starts = allRows(static_cast<int>(rows.size()) + 1);
        return queue;
    }
    const auto key = [&](int row) {
        return std::isnan(keys.keys[row]) ? -std::numeric_limits<double>::infinity() : keys.keys[row];
    };
    std::ranges::stable_sort(queue.rows, std::greater(), key);
    for (int index = 0; index < std::ssize(rows); ++index) {
        const int row = queue.rows[index];
        const bool alone = keys.kind == SplitKind::Group && std::isnan(keys.keys[row]);
        if (index == 0 || alone || key(row) != key(queue.rows[index - 1])) {
            queue.starts.push_back(index);
        }
    }
    queue.starts.push_back(static_cast<int>(rows.size()));
    return queue;
}

/// Shuffles each stratum and spreads it evenly along the queue, so that any stretch is a stratified sample.
Queue interleaved(const Queue& queue, const std::vector<int>& strata, Random random) {
    std::vector<std::vector<int>> byStratum(std::ranges::max(strata) + 1);
    for (int unit = 0; unit < queue.units(); ++unit) {
        const RowSpan rows = queue.unit(unit);
        byStratum[strata[rows[rows.size() / 2]]].push_back(unit);
    }
    std::vector<std::pair<double, int>> places;
    places.reserve(queue.units());
    for (std::vector<int>& units : byStratum) {
        random.shuffle(units);
        // A class with one row goes late in the queue, so that the row is trained on and not held out.
        const double offset = random.uniform(units.size() == 1 ? 0.6F : 0, 1);
        for (int index = 0; index < std::ssize(units); ++index) {
            places.emplace_back((index + offset) / static_cast<double>(units.size()), units[index]);
        }
    }
    std::ranges::sort(places);

    Queue spread{.starts = {0}};
    for (const auto& [place, unit] : places) {
        std::ranges::copy(queue.unit(unit), std::back_inserter(spread.rows));
        spread.starts.push_back(static_cast<int>(spread.rows.size()));
    }
    return spread;
}

Queue lineUp(const SplitKeys& keys, RowSpan rows, Random random) {
    Queue queue = gatherUnits(keys, rows);
    if (queue.units() < 2) {
        switch (keys.kind) {
        case SplitKind::Group:
            throw Error(Message::tr("There are too few groups to keep some for training, some for validation and "
                                    "some for testing. Split by a column that has more values."));
        case SplitKind::Time:
            throw Error(Message::tr("There are too few different times to keep some for training, some for "
                                    "validation and some for testing. Split by a column that has more values."));
        case SplitKind::Stratified:
            throw Error(Message::tr("Too few rows are left to train on. Hold back a smaller share for testing."));
        }
    }
    return keys.kind == SplitKind::Time ? queue : interleaved(queue, keys.strata, random);
}

/// Holds out the stretch from one share of the queue to another: at least one unit, and never all.
Fold holdOut(const Queue& queue, RowSpan sortedRows, double from, double to) {
    const int first = queue.unitAt(from);
    const int end = std::clamp(queue.unitAt(to), first + 1, first + queue.units() - 1);
    std::vector<bool> heldOut(sortedRows.back() + 1);
    for (int unit = first; unit < end; ++unit) {
        for (const int row : queue.unit(unit % queue.units())) {
            heldOut[row] = true;
        }
    }
    Fold fold;
    for (const int row : sortedRows) {
        (heldOut[row] ? fold.validation : fold.training).push_back(row);
    }
    return fold;
}

/// Sets of rows that can be joined. Each is known by one of its rows.
class RowSets {
public:
    explicit RowSets(int rows) : parents_(allRows(rows)) {}

    int find(int row) {
        while (parents_[row] != row) {
            row = parents_[row] = parents_[parents_[row]];
        }
        return row;
    }
    void join(int row, int other) { parents_[find(row)] = find(other); }

private:
    Rows parents_;
};

} // namespace

SplitKeys keepingTogether(SplitKeys keys, RowSpan originals) {
    const auto rows = static_cast<int>(originals.size());
    RowSets sets(rows);
    std::map<double, int> firstOfGroup;
    for (int row = 0; row < rows; ++row) {
        sets.join(row, originals[row]);
        if (keys.kind == SplitKind::Group && !std::isnan(keys.keys[row])) {
            sets.join(row, firstOfGroup.try_emplace(keys.keys[row], row).first->second);
        }
    }
    keys.kind = SplitKind::Group;
    keys.keys.resize(rows);
    for (int row = 0; row < rows; ++row) {
        keys.keys[row] = sets.find(row);
    }
    return keys;
}

Split splitRows(const SplitKeys& keys, RowSpan rows, double testShare, Random random) {
    if (testShare == 0) {
        return {.training = Rows(rows.begin(), rows.end())};
    }
    Fold fold = holdOut(lineUp(keys, rows, random), rows, 0, testShare);
    return {std::move(fold.training), std::move(fold.validation)};
}

std::vector<Fold> makeFolds(const SplitKeys& keys, RowSpan rows, int members, double validationShare, Random random) {
    const bool byTime = keys.kind == SplitKind::Time;
    if (validationShare == 0) {
        validationShare = members == 1 || byTime ? loneValidationShare : 1.0 / members;
    }
    const Queue queue = lineUp(keys, rows, random);
    std::vector<Fold> folds;
    for (int member = 0; member < members; ++member) {
        const int turn = byTime ? 0 : member;
        folds.push_back(holdOut(queue, rows, turn * validationShare, (turn + 1) * validationShare));
    }
    return folds;
}

std::vector<int> numberGroups(std::span<const double> groups, RowSpan rows) {
    std::map<double, int> numberOfGroup;
    std::vector<int> numbers;
    int count = 0;
    for (const int row : rows) {
        const bool isGrouped = !groups.empty() && !std::isnan(groups[row]);
        numbers.push_back(isGrouped ? numberOfGroup.try_emplace(groups[row], count).first->second : count);
        count = std::max(count, numbers.back() + 1);
    }
    return numbers;
}

} // namespace tabscope
