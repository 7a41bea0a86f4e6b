#include "engine/core/pieces.h"
#include "engine/preparation/columns.h"
#include "engine/preparation/key_index.h"
#include "engine/preparation/makers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace tabscope {
namespace {

/// Throws unless most filled cells can be read as `type`, since the step would otherwise give nothing but gaps.
std::vector<double> valuesForJoin(const Column& column, ColumnType type) {
    const Column read = column.as(type);
    if ((read.rows() - read.summary().gaps) * 2 < column.rows() - column.summary().gaps) {
        throw Error((type == ColumnType::Date
                         ? Message::tr("The column “%1” does not hold dates. Choose another.")
                         : Message::tr("The column “%1” does not hold numbers, so it has no sum or mean."))
                        .with(column.name()));
    }
    return numbersInParallel(read);
}

double startOfDay(double seconds) {
    constexpr double day = 86'400;
    return std::floor(seconds / day) * day;
}

/// A second table's rows, ordered by key and then by date. The rows that a row may use are then one range of places,
/// and a summary of any range is a single look-up in running totals.
class Joiner {
public:
    Joiner(const JoinStep& join, const Table& theirs) : join_(join), index_(theirColumn(join, theirs, join.theirKey)) {
        if (!join.theirDate.empty()) {
            dates_ = valuesForJoin(theirColumn(join, theirs, join.theirDate), ColumnType::Date);
            hasTimesOfDay_ = std::ranges::any_of(dates_, [](double time) { return time > startOfDay(time); });
        }
        orderRows();
        for (const JoinStep::Output& output : join.outputs) {
            Source& source = sources_.emplace_back(Source{output.take});
            if (output.take == Take::Sum || output.take == Take::Mean) {
                source.totals =
                    runningTotals(valuesForJoin(theirColumn(join, theirs, output.column), ColumnType::Number));
            } else if (output.take != Take::Count) {
                source.cells = theirColumn(join, theirs, output.column);
            }
        }
    }

    std::vector<Column> make(const Table& table, Tallies& tallies) const {
        const std::vector<std::optional<Range>> ranges = rangesFor(table, tallies);
        const std::vector<std::string> names = join_.makes();
        std::vector<Column> columns(names.size(), table.column(0)); // Each is overwritten.
        parallelFor(static_cast<int>(names.size()), [&](int output) {
            const Source& source = sources_[output];
            columns[output] = source.cells
                                  ? cellsAt(source.cells->renamed(names[output]), chosenRows(source.take, ranges))
                                  : columnOfValues(names[output], ColumnType::Number, summaries(source, ranges));
        });
        return columns;
    }

private:
    using Take = JoinStep::Take;

    struct Total {
        double sum = 0;
        int count = 0;
    };

    struct Counts {
        int withoutKey = 0, withoutDate = 0, unmatched = 0, repeated = 0, withNoneEarlier = 0;
    };

    struct Source {
        Take take = Take::Value;
        std::optional<Column> cells; ///< For a value of one row.
        std::vector<Total> totals;   ///< For a sum or a mean: at each place, from the start of its key.
    };

    /// A row without a date comes first or, where dates decide, is left out: it may be from any time.
    void orderRows() {
        const std::vector<int>& keys = index_.keyOfRow();
        const auto isUsable = [&](int row) {
            return keys[row] >= 0 && (join_.ownDate.empty() || !std::isnan(dates_[row]));
        };
        starts_.assign(index_.keyCount() + 1, 0);
        for (int row = 0; row < std::ssize(keys); ++row) {
            if (isUsable(row)) {
                ++starts_[keys[row] + 1];
            }
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        order_.resize(starts_.back());
        std::vector<int> next = starts_;
        for (int row = 0; row < std::ssize(keys); ++row) {
            if (isUsable(row)) {
                order_[next[keys[row]]++] = row;
            }
        }
        const auto byDate = [&](int row) { return std::pair(std::isnan(dates_[row]) ? -HUGE_VAL : dates_[row], row); };
        for (int key = 0; !dates_.empty() && key < index_.keyCount(); ++key) {
            std::ranges::sort(order_.begin() + starts_[key], order_.begin() + starts_[key + 1], {}, byDate);
        }
    }

    std::vector<Total> runningTotals(const std::vector<double>& values) const {
        std::vector<Total> totals(order_.size());
        for (int key = 0; key < index_.keyCount(); ++key) {
            Total total;
            for (int place = starts_[key]; place < starts_[key + 1]; ++place) {
                if (const double value = values[order_[place]]; !std::isnan(value)) {
                    total = {total.sum + value, total.count + 1};
                }
                totals[place] = total;
            }
        }
        return totals;
    }

    /// If their dates have no time of day, a row of the same day may be the later one, so it does not count.
    int placesBefore(Range ofKey, double ownDate) const {
        const RowSpan rows = RowSpan(order_).subspan(ofKey.first, ofKey.count);
        const double limit = hasTimesOfDay_ ? ownDate : startOfDay(ownDate);
        return static_cast<int>(std::ranges::partition_point(rows, [&](int row) { return dates_[row] < limit; }) -
                                rows.begin());
    }

    /// Each row's places; none at all if it lacks its key or its date.
    std::vector<std::optional<Range>> rangesFor(const Table& table, Tallies& tallies) const {
        const std::vector<int> keys = index_.find(table.column(join_.ownKey));
        const bool isDated = !join_.ownDate.empty();
        const std::vector<double> ownDates =
            isDated ? valuesForJoin(table.column(join_.ownDate), ColumnType::Date) : std::vector<double>();
        std::vector<std::optional<Range>> ranges(keys.size());
        Counts counts;
        for (std::size_t row = 0; row < keys.size(); ++row) {
            const int key = keys[row];
            if (key == KeyIndex::gap || (isDated && std::isnan(ownDates[row]))) {
                ++(key == KeyIndex::gap ? counts.withoutKey : counts.withoutDate);
            } else if (key == KeyIndex::unknown) {
                ++counts.unmatched;
                ranges[row] = Range();
            } else {
                Range range{starts_[key], starts_[key + 1] - starts_[key]};
                counts.repeated += range.count > 1 ? 1 : 0;
                range.count = isDated ? placesBefore(range, ownDates[row]) : range.count;
                counts.withNoneEarlier += range.count == 0 ? 1 : 0;
                ranges[row] = range;
            }
        }
        report(counts, tallies);
        return ranges;
    }

    void report(const Counts& counts, Tallies& tallies) const {
        const std::string file = join_.table.name();
        const Message lacking = Message::tr("Rows that have no “%1”, and so get nothing from “%2”: %3.");
        tallies.add(lacking.with(join_.ownKey, file), counts.withoutKey);
        tallies.add(lacking.with(join_.ownDate, file), counts.withoutDate);
        tallies.add(Message::tr("Rows whose “%1” has no match in “%2”: %3.").with(join_.ownKey, file),
                    counts.unmatched);
        tallies.add(
            Message::tr("Rows whose matches in “%2” are all from their own “%1” or later, and so are not used: %3.")
                .with(join_.ownDate, file),
            counts.withNoneEarlier);
        if (join_.kind == JoinStep::Kind::Lookup) {
            const Message repeated =
                dates_.empty()
                    ? Message::tr("Rows whose “%1” is repeated in “%2”, and which take its first match: %3.")
                    : Message::tr("Rows whose “%1” is repeated in “%2”, and which take its latest match: %3.");
            tallies.add(repeated.with(join_.ownKey, file), counts.repeated);
        }
    }

    Rows chosenRows(Take take, std::span<const std::optional<Range>> ranges) const {
        const bool takesFirst = take == Take::Value && dates_.empty();
        Rows rows(ranges.size(), -1);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (const Range range = ranges[row].value_or(Range()); range.count > 0) {
                rows[row] = order_[takesFirst ? range.first : range.end() - 1];
            }
        }
        return rows;
    }

    static double summaryOf(const Source& source, Range range) {
        if (source.take == Take::Count) {
            return range.count;
        }
        const Total total = range.count > 0 ? source.totals[range.end() - 1] : Total();
        if (source.take == Take::Sum) {
            return total.sum;
        }
        return total.count > 0 ? total.sum / total.count : NAN;
    }

    static std::vector<double> summaries(const Source& source, std::span<const std::optional<Range>> ranges) {
        std::vector<double> values(ranges.size());
        std::ranges::transform(ranges, values.begin(), [&](const std::optional<Range>& range) {
            return range ? summaryOf(source, *range) : NAN;
        });
        return values;
    }

    JoinStep join_;
    KeyIndex index_;
    std::vector<double> dates_; ///< By their rows; empty if they have none.
    bool hasTimesOfDay_ = false;
    Rows order_;              ///< Their row at each place.
    std::vector<int> starts_; ///< Each key's first place, and then the end.
    std::vector<Source> sources_;
};

} // namespace

ColumnMaker joinMaker(const JoinStep& join, const Table& theirs) {
    return [joiner = std::make_shared<const Joiner>(join, theirs)](const Table& table, Tallies& tallies) {
        return joiner->make(table, tallies);
    };
}

} // namespace tabscope
