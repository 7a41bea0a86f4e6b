#pragma once

#include "app/cli/console.h"
#include "app/cli/json_values.h"
#include "engine/scoring/metrics.h"

#include <nlohmann/json.hpp>

namespace tabscope::cli {

inline nlohmann::ordered_json metricsJson(const Scores& scores) {
    auto json = nlohmann::ordered_json::object();
    for (const Score& score : scores) {
        json[metricKeys[score.metric]] = numberOrNull(score.value);
    }
    return json;
}

/// Adds `warnings`, which also has a line for each check, and prints the whole.
inline void printWithWarnings(nlohmann::ordered_json json, std::span<const Check> checks,
                              std::span<const Message> warnings) {
    json["warnings"] = nlohmann::ordered_json::array();
    for (const Check& check : checks) {
        json["warnings"].push_back(checkText(check));
    }
    for (const Message& warning : warnings) {
        json["warnings"].push_back(warning.text());
    }
    print(json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

} // namespace tabscope::cli
