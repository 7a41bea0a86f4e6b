#include "app/cli/stakes_flags.h"

#include "engine/core/message.h"

#include <charconv>

namespace tabscope::cli {
namespace {

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Capacity parseCapacity(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::optional<int> rows = parseWhole<int>(text.substr(0, slash));
    const std::optional<int> outOf = parseWhole<int>(text.substr(slash + 1));
    if (slash == std::string_view::npos || !rows || !outOf) {
        throw UsageError(Message::tr("Write the capacity as ROWS/TOTAL, such as 500/7000, not “%1”.").with(text));
    }
    return {*rows, *outOf};
}

} // namespace

void addStakesFlags(Flags& flags, Stakes& stakes) {
    const auto setCost = [&stakes](double ErrorCosts::* which) {
        return [&stakes, which](const std::string& text) {
            const std::optional<double> cost = parseWhole<double>(text);
            if (!cost) {
                throw UsageError(Message::tr("A cost must be a plain number, such as 12.5, not “%1”.").with(text));
            }
            ErrorCosts costs = stakes.costs.value_or(ErrorCosts());
            costs.*which = *cost;
            stakes.costs = costs;
        };
    };
    flags.section("Whom to act on, with two classes");
    flags.once("--cost-false-positive", "COST", setCost(&ErrorCosts::falsePositive),
               "What a false alarm costs; the threshold is then the one of least expected cost");
    flags.once("--cost-false-negative", "COST", setCost(&ErrorCosts::falseNegative),
               "What a miss costs; if only one cost is given, the other is 1");
    flags.once(
        "--capacity", "ROWS/TOTAL", [&stakes](const std::string& text) { stakes.capacity = parseCapacity(text); },
        "How many rows can be acted on, out of how many, such as 500/7000");
}

} // namespace tabscope::cli
