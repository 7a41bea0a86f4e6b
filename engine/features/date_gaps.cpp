#include "engine/features/date_gaps.h"

#include "engine/core/archive.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

class GapStep : public NumberStep {
public:
    using NumberStep::NumberStep;

    /// A graph subtracts two dates in double precision.
    GraphInput graphInput() const override { return {Element::Double}; }
};

double meanDate(const Column& column, RowSpan rows) {
    FittedColumn unused;
    const std::vector<double> dates = filledValues(column, rows, unused);
    return dates.empty() ? 0 : std::accumulate(dates.begin(), dates.end(), 0.0) / static_cast<double>(dates.size());
}

} // namespace

std::vector<const Column*> datesInOrder(const Table& table, std::span<const int> columns, RowSpan rows) {
    std::vector<std::pair<double, int>> means;
    for (const int column : columns) {
        if (table.column(column).type() == ColumnType::Date) {
            means.emplace_back(meanDate(table.column(column), rows), column);
        }
    }
    std::ranges::sort(means);
    std::vector<const Column*> dates(means.size());
    std::ranges::transform(means, dates.begin(), [&](const auto& mean) { return &table.column(mean.second); });
    return dates;
}

DateGaps fitDateGaps(const Column& column, const Fitting& fitting) {
    constexpr std::ptrdiff_t mostPartners = 3;
    const auto own = std::ranges::find(fitting.dates, &column);
    if (own == fitting.dates.end()) {
        return {};
    }
    DateGaps gaps;
    for (const Column* earlier : std::span(own - std::min(own - fitting.dates.begin(), mostPartners), own)) {
        std::vector<double> seconds(fitting.rows.size());
        std::ranges::transform(fitting.rows, seconds.begin(),
                               [&](int row) { return column.number(row) - earlier->number(row); });
        std::erase_if(seconds, [](double gap) { return std::isnan(gap); });
        if (std::ssize(seconds) < fewestRowsSharing || std::ranges::min(seconds) == std::ranges::max(seconds)) {
            continue;
        }
        const auto [saved, exact] = withStatistics({.name = earlier->name()}, std::move(seconds), fitting, 1);
        gaps.saved.push_back(std::make_shared<GapStep>(saved, fitting.scaling));
        gaps.exact.push_back(std::make_shared<GapStep>(exact, fitting.scaling));
    }
    return gaps;
}

io::Json storeDateGaps(io::ArchiveWriter& blocks, std::span<const SharedGap> gaps) {
    io::Json stored = io::Json::array();
    for (const SharedGap& gap : gaps) {
        io::Json json{{"name", gap->column().name}};
        gap->save(blocks, json);
        stored.push_back(std::move(json));
    }
    return stored;
}

std::vector<SharedGap> loadDateGaps(io::ArchiveReader& blocks, const io::Json& json, Scaling scaling) {
    std::vector<SharedGap> gaps;
    for (const io::Json& stored : io::elements(json)) {
        FittedColumn column{.name = stored.at("name")};
        loadNumbers(blocks, stored, column);
        gaps.push_back(std::make_shared<GapStep>(std::move(column), scaling));
    }
    return gaps;
}

} // namespace tabscope
