#include "engine/workflows/tune/tune_proposals.h"

#include "engine/core/number_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tabscope {
namespace {

bool isLogarithmic(const OptionRange& range) {
    return range.low > 0 && range.high >= 4 * range.low;
}

/// Where an option's value lies in its search range, from 0 to 1.
double placeOf(const OptionSpec& spec, const Options& options) {
    const auto [low, high] = spec.search;
    const double value = std::clamp(std::get<double>(options.at(spec.key)), low, high);
    return isLogarithmic(spec.search) ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

/// Rounded to what a person would type; sizes to multiples of 8, which fill the vector registers.
OptionValue valueAt(const OptionSpec& spec, double place) {
    const auto [low, high] = spec.search;
    place = std::clamp(place, 0.0, 1.0);
    const double value = isLogarithmic(spec.search) ? low * std::pow(high / low, place) : low + place * (high - low);
    if (spec.type == OptionType::Real) {
        const std::string digits = roundedText(value, 2);
        double rounded = value;
        std::from_chars(digits.data(), digits.data() + digits.size(), rounded);
        return std::clamp(rounded, low, high);
    }
    const double unit = value >= 16 ? 8 : 1;
    return std::clamp(unit * std::round(value / unit), low, high);
}

} // namespace

Proposals::Proposals(std::vector<OptionSpec> specs, Options start, Random random)
    : specs_(std::move(specs)), start_(std::move(start)), random_(random) {
    std::erase_if(specs_, [](const OptionSpec& spec) {
        return spec.type == OptionType::Choice || spec.search.low >= spec.search.high;
    });
}

Options Proposals::next(const Tuning& tuning) const {
    constexpr int attempts = 20;
    const int number = static_cast<int>(tuning.trials.size());
    if (number == 0) {
        return {};
    }
    const auto isNew = [&](const Options& changes) {
        return std::ranges::find(tuning.trials, changes, &TuningTrial::changes) == tuning.trials.end();
    };
    const Options best = start_.with(tuning.bestChanges());
    Options changes = tuning.bestChanges();
    // Do not reverse a step that was itself a reversal, or the step to the best trial: both lead to options already
    // tried.
    if (number % 2 == 0) {
        changes = changesIn(oppositeStep(best, start_.with(tuning.trials.back().changes)));
    }
    Random random = random_.stream(number);
    for (int attempt = 0; attempt < attempts && !isNew(changes); ++attempt) {
        changes = changesIn(randomStep(best, random));
    }
    return changes;
}

Options Proposals::randomStep(const Options& from, Random& random) const {
    constexpr std::size_t optionsPerStep = 3;
    Rows chosen = allRows(static_cast<int>(specs_.size()));
    random.shuffle(chosen);
    chosen.resize(std::min(chosen.size(), optionsPerStep));
    Options options = from;
    for (const int index : chosen) {
        // No small steps: what they gain is lost in the noise of training.
        const double size = random.uniform(0.15F, 0.45F);
        const double step = random.below(2) == 0 ? size : -size;
        options.set(specs_[index].key, valueAt(specs_[index], placeOf(specs_[index], from) + step));
    }
    return options;
}

Options Proposals::oppositeStep(const Options& from, const Options& failed) const {
    Options options = from;
    for (const OptionSpec& spec : specs_) {
        if (from.at(spec.key) != failed.at(spec.key)) {
            options.set(spec.key, valueAt(spec, 2 * placeOf(spec, from) - placeOf(spec, failed)));
        }
    }
    return options;
}

Options Proposals::changesIn(const Options& complete) const {
    Options changes;
    for (const auto& [key, value] : complete.values()) {
        if (value != start_.at(key)) {
            changes.set(key, value);
        }
    }
    return changes;
}

} // namespace tabscope
