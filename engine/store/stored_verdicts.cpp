#include "engine/store/stored_verdicts.h"

#include "engine/store/stored_parts.h"
#include "engine/store/stored_summaries.h"

#include <array>
#include <limits>

namespace tabscope::io {
namespace {

/// JSON has null for a loss that overflowed.
double readMeanLoss(const Json& json) {
    return numberOrNull(json).value_or(std::numeric_limits<double>::infinity());
}

Verdict readVerdict(const Json& json) {
    const auto [low, gain, high] = json.at("gain").get<std::array<double, 3>>();
    return {.outcome = named(outcomeKeys, json.at("outcome")),
            .rival = json.at("rival").get<std::string>(),
            .gain = gain,
            .low = low,
            .high = high,
            .sentence = readMessage(json.at("sentence")),
            .rivalName = readMessage(json.at("rival_name")),
            .rivalIsSimple = json.at("simple").get<bool>(),
            .rows = wholeNumber(json.at("rows")),
            .modelLoss = readMeanLoss(json.at("model_loss")),
            .rivalLoss = readMeanLoss(json.at("rival_loss"))};
}

} // namespace

Json verdictJson(const Verdict& verdict) {
    return {{"outcome", outcomeKeys[verdict.outcome]},
            {"rival", verdict.rival},
            {"gain", {verdict.low, verdict.gain, verdict.high}},
            {"sentence", messageJson(verdict.sentence)},
            {"rival_name", messageJson(verdict.rivalName)},
            {"simple", verdict.rivalIsSimple},
            {"rows", verdict.rows},
            {"model_loss", verdict.modelLoss},
            {"rival_loss", verdict.rivalLoss}};
}

std::vector<Verdict> readComparisons(const Json& list) {
    std::vector<Verdict> comparisons = readList(list, readVerdict);
    require(!comparisons.empty() && comparisons.front().rivalIsSimple);
    return comparisons;
}

} // namespace tabscope::io
