#include "engine/explain/counterfactuals/change_search.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace tabscope {
namespace {

constexpr std::size_t mostSingleMoves = 6000;
constexpr std::size_t changesPerDepth = 2000;
constexpr std::size_t mostColumnsInBeam = 6;
constexpr int mostClimbingSteps = 30;
constexpr double leastProgress = 1e-3;

struct TriedChange {
    RowChange change;
    ChangeOutcome outcome;
};

using TriedChanges = std::vector<TriedChange>;

/// Replaces the move of the same column, if there is one.
RowChange withMove(RowChange change, CellMove move) {
    std::erase_if(change, [&](CellMove other) { return other.column == move.column; });
    change.insert(std::ranges::lower_bound(change, move), move);
    return change;
}

/// At most `count` of the moves, with the first and the last.
std::vector<CellMove> evenlySpaced(const std::vector<CellMove>& moves, std::size_t count) {
    if (moves.size() <= count) {
        return moves;
    }
    std::vector<CellMove> spaced(count);
    for (std::size_t place = 0; place < count; ++place) {
        spaced[place] = moves[place * (moves.size() - 1) / (count - 1)];
    }
    return spaced;
}

/// The best change of each set of columns, then the second best of each, and so on. By merit alone, a beam would fill
/// up with values of one column.
TriedChanges mostPromisingFirst(TriedChanges tried) {
    std::ranges::stable_sort(tried, std::greater(), [](const TriedChange& each) { return each.outcome.merit; });
    std::map<std::vector<int>, std::size_t> seen;
    std::vector<TriedChanges> rounds;
    for (TriedChange& each : tried) {
        std::vector<int> columns(each.change.size());
        std::ranges::transform(each.change, columns.begin(), &CellMove::column);
        const std::size_t round = seen[columns]++;
        rounds.resize(std::max(rounds.size(), round + 1));
        rounds[round].push_back(std::move(each));
    }
    tried.clear();
    for (TriedChanges& round : rounds) {
        std::ranges::move(round, std::back_inserter(tried));
    }
    return tried;
}

class ChangeSearch {
public:
    ChangeSearch(const MoveDistances& distances, ScoreChanges score) : distances_(distances), score_(score) {
        constexpr std::size_t fewestValues = 8;
        const std::size_t perColumn = std::max(fewestValues, mostSingleMoves / distances.size());
        for (int column = 0; column < std::ssize(distances); ++column) {
            std::ranges::copy(evenlySpaced(movesOf(column), perColumn), std::back_inserter(moves_));
        }
    }

    std::optional<RowChange> run() const {
        TriedChanges tried = afterEachMove({});
        if (tried.empty() || anyIsWanted(tried)) {
            return smallestOf(tried);
        }
        const std::set<CellMove> grid = coarseGrid(tried);
        std::erase_if(tried, [&](const TriedChange& each) { return !grid.contains(each.change.front()); });
        TriedChange nearest = bestOf(tried);
        for (std::size_t columns = 2; columns <= std::min(distances_.size(), mostColumnsInBeam); ++columns) {
            tried = withAnotherColumn(std::move(tried), grid);
            if (anyIsWanted(tried)) {
                return smallestOf(tried);
            }
            if (tried.empty() || bestOf(tried).outcome.merit < nearest.outcome.merit + leastProgress) {
                break;
            }
            nearest = bestOf(tried);
        }
        return climbFrom(std::move(nearest));
    }

private:
    static bool anyIsWanted(const TriedChanges& tried) {
        return std::ranges::any_of(tried, [](const TriedChange& each) { return each.outcome.isWanted; });
    }

    static const TriedChange& bestOf(const TriedChanges& tried) {
        return *std::ranges::max_element(tried, {}, [](const TriedChange& each) { return each.outcome.merit; });
    }

    double distanceOf(CellMove move) const { return distances_[move.column][move.value]; }

    std::pair<std::size_t, double> sizeOf(const RowChange& change) const {
        double distance = 0;
        for (const CellMove move : change) {
            distance += distanceOf(move);
        }
        return {change.size(), distance};
    }

    std::vector<CellMove> movesOf(int column) const {
        std::vector<CellMove> moves;
        for (int value = 0; value < std::ssize(distances_[column]); ++value) {
            if (distances_[column][value] > 0) {
                moves.push_back({column, value});
            }
        }
        return moves;
    }

    TriedChanges attempt(std::vector<RowChange> changes) const {
        const std::vector<ChangeOutcome> outcomes = changes.empty() ? std::vector<ChangeOutcome>() : score_(changes);
        TriedChanges tried(changes.size());
        for (std::size_t index = 0; index < changes.size(); ++index) {
            tried[index] = {std::move(changes[index]), outcomes[index]};
        }
        return tried;
    }

    TriedChanges afterEachMove(const RowChange& start) const {
        std::vector<RowChange> changes(moves_.size());
        std::ranges::transform(moves_, changes.begin(), [&](CellMove move) { return withMove(start, move); });
        return attempt(std::move(changes));
    }

    /// Of each column, a few values across its range, and those that helped most by themselves.
    std::set<CellMove> coarseGrid(TriedChanges singles) const {
        constexpr std::size_t spacedValues = 10;
        constexpr int bestValues = 3;
        std::set<CellMove> grid;
        std::ranges::stable_sort(singles, std::greater(), [](const TriedChange& each) { return each.outcome.merit; });
        std::vector<int> taken(distances_.size());
        for (const TriedChange& single : singles) {
            if (const CellMove move = single.change.front(); taken[move.column]++ < bestValues) {
                grid.insert(move);
            }
        }
        for (int column = 0; column < std::ssize(distances_); ++column) {
            std::ranges::copy(evenlySpaced(movesOf(column), spacedValues), std::inserter(grid, grid.end()));
        }
        return grid;
    }

    TriedChanges withAnotherColumn(TriedChanges tried, const std::set<CellMove>& grid) const {
        std::set<RowChange> longer;
        for (const TriedChange& start : mostPromisingFirst(std::move(tried))) {
            for (const CellMove move : grid) {
                if (std::ranges::count(start.change, move.column, &CellMove::column) == 0) {
                    longer.insert(withMove(start.change, move));
                }
            }
            if (longer.size() >= changesPerDepth) {
                break;
            }
        }
        return attempt({longer.begin(), longer.end()});
    }

    /// The last resort: takes the best move again and again, which may also revise an earlier one.
    std::optional<RowChange> climbFrom(TriedChange nearest) const {
        for (int step = 0; step < mostClimbingSteps && distances_.size() > 1; ++step) {
            const TriedChanges tried = afterEachMove(nearest.change);
            if (anyIsWanted(tried)) {
                return smallestOf(tried);
            }
            if (bestOf(tried).outcome.merit < nearest.outcome.merit + leastProgress) {
                break;
            }
            nearest = bestOf(tried);
        }
        return std::nullopt;
    }

    /// The wanted ones, the smallest first.
    std::vector<RowChange> wantedAmong(const TriedChanges& tried) const {
        std::vector<RowChange> wanted;
        for (const TriedChange& each : tried) {
            if (each.outcome.isWanted) {
                wanted.push_back(each.change);
            }
        }
        std::ranges::stable_sort(wanted, {}, [this](const RowChange& change) { return sizeOf(change); });
        return wanted;
    }

    std::optional<RowChange> smallestOf(const TriedChanges& tried) const {
        constexpr std::size_t mostStarts = 3;
        std::vector<RowChange> wanted = wantedAmong(tried);
        if (wanted.empty()) {
            return std::nullopt;
        }
        wanted.resize(std::min(wanted.size(), mostStarts));
        std::ranges::transform(wanted, wanted.begin(), [this](const RowChange& change) { return shrunk(change); });
        return *std::ranges::min_element(wanted, {}, [this](const RowChange& change) { return sizeOf(change); });
    }

    /// Each is `change` with one move left out or shortened.
    std::vector<RowChange> smallerThan(const RowChange& change) const {
        std::vector<RowChange> smaller;
        for (const CellMove move : change) {
            if (change.size() > 1) {
                std::erase(smaller.emplace_back(change), move);
            }
            for (const CellMove other : movesOf(move.column)) {
                if (distanceOf(other) < distanceOf(move)) {
                    smaller.push_back(withMove(change, other));
                }
            }
        }
        return smaller;
    }

    RowChange shrunk(RowChange change) const {
        for (;;) {
            const std::vector<RowChange> wanted = wantedAmong(attempt(smallerThan(change)));
            if (wanted.empty()) {
                return change;
            }
            change = wanted.front();
        }
    }

    const MoveDistances& distances_;
    ScoreChanges score_;
    std::vector<CellMove> moves_; ///< All of them or, if very many columns may change, some of each.
};

} // namespace

std::optional<RowChange> smallestChange(const MoveDistances& distances, ScoreChanges score) {
    return distances.empty() ? std::nullopt : ChangeSearch(distances, score).run();
}

} // namespace tabscope
