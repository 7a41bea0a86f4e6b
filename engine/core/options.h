#pragma once

#include "engine/core/message.h"

#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tabscope {

/// Whole numbers and switches (0 or 1) are held as doubles too.
using OptionValue = std::variant<double, std::string>;

enum class OptionType { Integer, Real, Switch, Choice };

struct OptionRange {
    double low = 0;
    double high = 0;
};

/// The one declaration of an option. The form, `--set`, validation, tuning and the manual all come from it.
struct OptionSpec {
    std::string key;
    Message label;
    Message help;
    OptionType type = OptionType::Real;
    OptionValue fallback; ///< The value if neither the preset nor the user sets one.
    OptionRange range;    ///< What is allowed, ends included.
    std::vector<std::string> choices;
    OptionRange search; ///< The range that tuning tries; empty for an option that is not tuned.

    /// Both throw a UsageError that says what is allowed.
    OptionValue parse(std::string_view text) const;
    void check(const OptionValue& value) const;
    /// The shortest text that `parse` reads back as `value`.
    std::string format(const OptionValue& value) const;
};

/// Option values by key.
class Options {
public:
    using Values = std::map<std::string, OptionValue, std::less<>>;

    Options() = default;
    Options(std::initializer_list<Values::value_type> values) : values_(values) {}

    void set(const std::string& key, OptionValue value) { values_[key] = std::move(value); }
    bool contains(std::string_view key) const { return values_.contains(key); }
    /// These options, with `changes` laid over them.
    [[nodiscard]] Options with(const Options& changes) const;

    const OptionValue& at(std::string_view key) const;
    int integer(std::string_view key) const { return static_cast<int>(std::get<double>(at(key))); }
    float real(std::string_view key) const { return static_cast<float>(std::get<double>(at(key))); }
    bool isOn(std::string_view key) const { return std::get<double>(at(key)) != 0; }
    const std::string& choice(std::string_view key) const { return std::get<std::string>(at(key)); }
    const Values& values() const { return values_; }

    bool operator==(const Options&) const = default;

private:
    Values values_;
};

/// Throws a UsageError that lists the keys, if `key` is none of them.
const OptionSpec& findOption(std::span<const OptionSpec> specs, std::string_view key);
Options fallbackOptions(std::span<const OptionSpec> specs);
/// Reads settings of the form KEY=VALUE.
Options parseOptions(std::span<const OptionSpec> specs, std::span<const std::string> settings);
void checkOptions(std::span<const OptionSpec> specs, const Options& options);

} // namespace tabscope
