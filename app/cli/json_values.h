#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace tabscope::cli {

inline nlohmann::ordered_json numberOrNull(std::optional<double> value) {
    return value ? nlohmann::ordered_json(*value) : nlohmann::ordered_json();
}

} // namespace tabscope::cli
