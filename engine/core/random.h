#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>
#include <utility>

namespace tabscope {

/// SplitMix64. The standard library's distributions are not used, since their results differ between vendors.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// An independent generator for one member, step or row. It does not advance this one.
    [[nodiscard]] Random stream(std::uint64_t number) const { return Random(mix(mix(state_) + number * increment)); }

    std::uint64_t next() { return mix(state_ += increment); }
    /// In [0, count).
    int below(int count) { return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U); }
    /// In (0, 1).
    float uniform() { return (static_cast<float>(next() >> 41U) + 0.5F) * 0x1p-23F; }
    float uniform(float low, float high) { return low + (high - low) * uniform(); }
    float normal() {
        const float radius = std::sqrt(-2 * std::log(uniform()));
        return radius * std::cos(2 * std::numbers::pi_v<float> * uniform());
    }

    template <class Range>
    void shuffle(Range& values) {
        for (int last = static_cast<int>(std::size(values)) - 1; last > 0; --last) {
            std::swap(values[last], values[below(last + 1)]);
        }
    }

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_;
};

} // namespace tabscope
