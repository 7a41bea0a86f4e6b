#include "engine/table/inference/format_choice.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Among orders that fit equally: the one that packs the dates closest, unless they are all much alike.
DateOrder likeliestOrder(const DateEvidence& dates, std::vector<DateOrder> orders, DateOrder usual) {
    const auto span = [&](DateOrder order) { return dates.orderedAs(order).max - dates.orderedAs(order).min; };
    constexpr double year = 366 * 86400.0;
    // A day read as the year scatters the dates over decades.
    const double tightest = span(std::ranges::min(orders, {}, span));
    std::erase_if(orders, [&](DateOrder order) { return span(order) > 2 * tightest + year; });
    return std::ranges::find(orders, usual) != orders.end() ? usual : orders.front();
}

} // namespace

FormatChoice<DecimalMark> chooseDecimalMark(const NumberEvidence& numbers, const ColumnSettings& settings) {
    if (settings.format.decimal != DecimalMark::Unknown) {
        return {settings.format.decimal, true};
    }
    const int lead = numbers.provesPoint.count - numbers.provesComma.count;
    const DecimalMark shown = lead == 0 ? DecimalMark::Unknown : lead > 0 ? DecimalMark::Point : DecimalMark::Comma;
    const int doubtful = numbers.withPoint.count;
    // A slip or two must not turn a whole column of 1.234s into thousands.
    if (lead != 0 && (doubtful == 0 || (std::abs(lead) >= 2 && std::abs(lead) >= doubtful / 10))) {
        return {shown, true};
    }
    const DecimalMark likely = settings.likelyFormat.decimal;
    if (likely != DecimalMark::Unknown) {
        return {likely, true, doubtful > 0, doubtful > 0 && lead != 0 && shown != likely};
    }
    if (doubtful == 0) {
        return {};
    }
    const bool commas = numbers.ambiguousComma.count > numbers.ambiguousPoint.count;
    const bool continental = settings.guessedFormat.decimal == DecimalMark::Comma;
    const DecimalMark usual = commas && continental ? DecimalMark::Comma : DecimalMark::Point;
    return {usual, false, true, lead == 0 ? commas || continental : shown != usual};
}

FormatChoice<DateOrder> chooseDateOrder(const DateEvidence& dates, const ColumnSettings& settings) {
    if (settings.format.dateOrder != DateOrder::Unknown) {
        return {settings.format.dateOrder, true};
    }
    const DateOrder likely = settings.likelyFormat.dateOrder;
    if (dates.ordered.count == 0) {
        return {};
    }
    std::vector orders{DateOrder::MonthFirst, DateOrder::DayFirst, DateOrder::YearFirst};
    const auto fitting = [&](DateOrder order) { return dates.orderedAs(order).count; };
    std::ranges::stable_sort(orders, std::greater(), fitting);
    const int most = fitting(orders[0]);
    if (const int lead = most - fitting(orders[1]); lead > 0) {
        return {orders[0], lead >= 2 || dates.ambiguous.count == 0};
    }
    std::erase_if(orders, [&](DateOrder order) { return fitting(order) < most; });
    if (std::ranges::find(orders, likely) != orders.end()) {
        return {likely, true, true};
    }
    const bool dotted = dates.ordered.text.substr(0, 3).find('.') != std::string_view::npos;
    const DateOrder usual = dotted ? DateOrder::DayFirst : settings.guessedFormat.dateOrder;
    return {likeliestOrder(dates, orders, usual), false, true, dates.ambiguous.count > 0};
}

} // namespace tabscope
