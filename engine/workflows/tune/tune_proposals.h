#pragma once

#include "engine/workflows/tune/tune.h"

namespace tabscope {

/// Chooses what to try next: a step from the best trial in a few options, and the opposite step if that one failed.
/// With the tens of trials that a desktop can afford, and defaults that are already good, this gains more than a
/// search of the whole space.
class Proposals {
public:
    /// `start` is complete. Of `specs`, those that have a search range are varied.
    Proposals(std::vector<OptionSpec> specs, Options start, Random random);

    bool empty() const { return specs_.empty(); }
    /// Changes to `start`. They follow from the trials so far, so a resumed search goes on as an unbroken one.
    Options next(const Tuning& tuning) const;

private:
    Options randomStep(const Options& from, Random& random) const;
    Options oppositeStep(const Options& from, const Options& failed) const;
    Options changesIn(const Options& complete) const;

    std::vector<OptionSpec> specs_;
    Options start_;
    Random random_;
};

} // namespace tabscope
