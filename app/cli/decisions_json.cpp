#include "app/cli/decisions_json.h"

#include "app/cli/json_values.h"
#include "engine/store/stored_stakes.h"

#include <nlohmann/json.hpp>

namespace tabscope::cli {
namespace {

using nlohmann::ordered_json;

/// Adds `key` and `key_interval`.
void addEstimate(ordered_json& json, const std::string& key, const IntervalEstimate& estimate) {
    json[key] = estimate.value;
    json[key + "_interval"] = {estimate.low, estimate.high};
}

ordered_json sliceJson(const Slice& slice, const TargetCoding& target) {
    const GroupScores& group = slice.scores;
    ordered_json json{{"rule", slice.rule.text()}, {"columns", slice.columns}, {"rows", slice.rows.size()}};
    for (const Score& score : group.scores) {
        json["metrics"][metricKeys[score.metric]] = numberOrNull(score.value);
    }
    json["predicted"] = group.predicted;
    addEstimate(json, "actual", group.actual);
    if (target.objective->hasThreshold()) {
        addEstimate(json, "selection_rate", group.selectionRates.back());
        json["true_positive_rate"] = numberOrNull(group.truePositiveRate);
        json["false_positive_rate"] = numberOrNull(group.falsePositiveRate);
    }
    for (int label = 0; label < target.classCount(); ++label) {
        json["selection_rates"][target.classes[label]] = group.selectionRates[label].value;
    }
    return json;
}

ordered_json targetingJson(const Targeting& targeting, const Stakes& stakes) {
    ordered_json json{{"share", targeting.share}};
    addEstimate(json, "gain", targeting.gain);
    addEstimate(json, "precision", targeting.precision);
    addEstimate(json, "lift", targeting.lift);
    if (stakes.costs) {
        addEstimate(json, "profit_over_none", targeting.profitOverNone);
        addEstimate(json, "profit_over_all", targeting.profitOverAll);
    }
    return json;
}

std::string indented(const ordered_json& json) {
    return json.dump(2, ' ', false, ordered_json::error_handler_t::replace);
}

} // namespace

std::string slicesJson(const SliceReport& report) {
    ordered_json json{{"slices", ordered_json::array()},
                      {"all", sliceJson(report.all, report.target)},
                      {"tried", report.tried},
                      {"sentence", describeSearch(report).text()}};
    for (const Slice& slice : report.slices) {
        ordered_json described = sliceJson(slice, report.target);
        described["p_value"] = slice.pValue;
        described["worse_than_chance"] = slice.isWorseThanChance();
        json["slices"].push_back(std::move(described));
    }
    return indented(json);
}

std::string worthJson(const TrainedModel& model, const Worth& worth) {
    ordered_json json{{"rows", worth.rows},
                      {"positive", model.target().classes.back()},
                      {"positive_share", worth.positiveShare},
                      {"threshold", model.threshold()}};
    io::Json stakes = io::Json::object();
    io::addStakes(worth.stakes, stakes);
    json.update(ordered_json(stakes));
    json["at_threshold"] = targetingJson(worth.atThreshold, worth.stakes);
    for (const Decile& decile : worth.deciles) {
        ordered_json described;
        addEstimate(described, "positive_share", decile.positiveShare);
        addEstimate(described, "lift", decile.lift);
        described["cumulative"] = targetingJson(decile.cumulative, worth.stakes);
        json["deciles"].push_back(std::move(described));
    }
    return indented(json);
}

} // namespace tabscope::cli
