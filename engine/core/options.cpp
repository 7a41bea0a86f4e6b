#include "engine/core/options.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tabscope {
namespace {

std::string listOf(const std::vector<std::string>& words) {
    std::string list;
    for (const std::string& word : words) {
        list += (list.empty() ? "" : ", ") + word;
    }
    return list;
}

std::string plainNumber(double number) {
    std::array<char, 32> digits{};
    const bool readsWellInFull = std::abs(number) >= 1e-6 && std::abs(number) < 1e15;
    const auto form = readsWellInFull ? std::chars_format::fixed : std::chars_format::general;
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, form).ptr};
}

[[noreturn]] void refuse(const OptionSpec& spec, std::string_view given) {
    const std::string low = plainNumber(spec.range.low);
    const std::string high = plainNumber(spec.range.high);
    switch (spec.type) {
    case OptionType::Integer:
        throw UsageError(Message::tr("The option %1 must be a whole number from %2 to %3, not “%4”.")
                             .with(spec.key, low, high, given));
    case OptionType::Real:
        throw UsageError(
            Message::tr("The option %1 must be a number from %2 to %3, not “%4”.").with(spec.key, low, high, given));
    case OptionType::Switch:
        throw UsageError(Message::tr("The option %1 must be true or false, not “%2”.").with(spec.key, given));
    case OptionType::Choice:
        break;
    }
    throw UsageError(
        Message::tr("The option %1 must be one of %2, not “%3”.").with(spec.key, listOf(spec.choices), given));
}

bool allows(const OptionSpec& spec, const OptionValue& value) {
    if (const auto* word = std::get_if<std::string>(&value)) {
        return std::ranges::find(spec.choices, *word) != spec.choices.end();
    }
    const double number = std::get<double>(value);
    if (spec.type == OptionType::Switch) {
        return number == 0 || number == 1;
    }
    return spec.type != OptionType::Choice && number >= spec.range.low && number <= spec.range.high &&
           (spec.type == OptionType::Real || number == std::floor(number));
}

} // namespace

OptionValue OptionSpec::parse(std::string_view text) const {
    OptionValue value = std::string(text);
    double number = 0;
    const char* end = text.data() + text.size();
    if (type == OptionType::Switch && (text == "true" || text == "false")) {
        value = text == "true" ? 1.0 : 0.0;
    } else if (const auto read = std::from_chars(text.data(), end, number); read.ec == std::errc() && read.ptr == end) {
        value = number;
    }
    if (!allows(*this, value)) {
        refuse(*this, text);
    }
    return value;
}

void OptionSpec::check(const OptionValue& value) const {
    if (!allows(*this, value)) {
        refuse(*this, format(value));
    }
}

std::string OptionSpec::format(const OptionValue& value) const {
    if (const auto* word = std::get_if<std::string>(&value)) {
        return *word;
    }
    if (type == OptionType::Switch && allows(*this, value)) {
        return std::get<double>(value) != 0 ? "true" : "false";
    }
    return plainNumber(std::get<double>(value));
}

Options Options::with(const Options& changes) const {
    Options merged = *this;
    for (const auto& [key, value] : changes.values_) {
        merged.set(key, value);
    }
    return merged;
}

const OptionValue& Options::at(std::string_view key) const {
    const auto found = values_.find(key);
    if (found == values_.end()) {
        throw UsageError(Message::tr("The option %1 has no value.").with(key));
    }
    return found->second;
}

const OptionSpec& findOption(std::span<const OptionSpec> specs, std::string_view key) {
    std::vector<std::string> keys;
    for (const OptionSpec& spec : specs) {
        if (spec.key == key) {
            return spec;
        }
        keys.push_back(spec.key);
    }
    throw UsageError(Message::tr("This model has no option “%1”. Its options are: %2.").with(key, listOf(keys)));
}

Options fallbackOptions(std::span<const OptionSpec> specs) {
    Options options;
    for (const OptionSpec& spec : specs) {
        options.set(spec.key, spec.fallback);
    }
    return options;
}

Options parseOptions(std::span<const OptionSpec> specs, std::span<const std::string> settings) {
    Options options;
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            throw UsageError(Message::tr("The setting “%1” must have the form KEY=VALUE.").with(setting));
        }
        const OptionSpec& spec = findOption(specs, setting.substr(0, equals));
        options.set(spec.key, spec.parse(setting.substr(equals + 1)));
    }
    return options;
}

void checkOptions(std::span<const OptionSpec> specs, const Options& options) {
    for (const auto& [key, value] : options.values()) {
        findOption(specs, key).check(value);
    }
}

} // namespace tabscope
