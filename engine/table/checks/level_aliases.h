#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

namespace tabscope {

/// Finds a level by a spelling that only the other levels can settle: 1 for True, or 666 for 00666.
class LevelAliases {
public:
    explicit LevelAliases(std::span<const std::string> levels);

    /// The level that `text` stands for, if there is exactly one.
    std::optional<std::string> find(std::string_view text) const;
    /// Each level under its alias. The keys are as `levelKey` gives them, without leading zeros.
    const std::map<std::string, std::string>& all() const { return levels_; }

private:
    void addTruths(std::span<const std::string> levels);

    std::map<std::string, std::string> levels_;
};

} // namespace tabscope
