#include "engine/kernels/leaves.h"

#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/leaves.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

// A leaf's weight is a product of two factors: one of the up to 8 `low` paths through the first three levels, and
// one of the `high` paths through the rest. The 2^depth weights themselves are never stored.
constexpr int mostHighPaths = 1 << (maxTreeDepth - 3);

/// Fills `paths` with the 2^levels products of gates, at one vector of rows.
HWY_INLINE void expand(ConstBlock open, int firstLevel, int levels, int row, Vec* paths) {
    paths[0] = splat(1);
    for (int level = 0; level < levels; ++level) {
        const Vec gate = load(open[firstLevel + level] + row);
        for (int path = 0; path < 1 << level; ++path) {
            const Vec through = paths[path] * gate;
            paths[path + (1 << level)] = paths[path] - through;
            paths[path] = through;
        }
    }
}

/// The backward pass of `expand`. It overwrites both arrays.
HWY_INLINE void contract(ConstBlock open, int firstLevel, int levels, int row, Vec* paths, Vec* ofPaths,
                         Block openGradient) {
    for (int level = levels - 1; level >= 0; --level) {
        const Vec gate = load(open[firstLevel + level] + row);
        Vec ofGate = zero();
        for (int path = 0; path < 1 << level; ++path) {
            const Vec ofClosed = ofPaths[path + (1 << level)];
            const Vec difference = ofPaths[path] - ofClosed;
            paths[path] += paths[path + (1 << level)];
            ofGate = hn::MulAdd(paths[path], difference, ofGate);
            ofPaths[path] = hn::MulAdd(gate, difference, ofClosed);
        }
        store(ofGate, openGradient[firstLevel + level] + row);
    }
}

/// `FixedHigh` is the number of high levels where that is known when compiling, and otherwise -1.
template <int LowLevels, int FixedHigh>
struct Tree {
    static constexpr int lowPaths = 1 << LowLevels;
    using HighPaths = Vecs < FixedHigh<0 ? mostHighPaths : 1 << std::max(FixedHigh, 0)>;

    ConstBlock open;
    const float* responses;

    int highLevels() const { return FixedHigh < 0 ? open.features - LowLevels : FixedHigh; }
    int highPaths() const { return 1 << highLevels(); }
    const float* leavesOf(int component, int high) const {
        return responses + (component * highPaths() + high) * lowPaths;
    }

    HWY_INLINE Vec mix(const float* response, const Vecs<lowPaths>& low) const {
        Vec sum = low[0] * splat(response[0]);
        for (int path = 1; path < lowPaths; ++path) {
            sum = hn::MulAdd(low[path], splat(response[path]), sum);
        }
        return sum;
    }

    void forward(Block output) const {
        for (int row = 0; row < open.rows; row += lanes) {
            Vecs<lowPaths> low;
            HighPaths high;
            expand(open, 0, LowLevels, row, low.data());
            expand(open, LowLevels, highLevels(), row, high.data());
            for (int component = 0; component < output.features; ++component) {
                Vec sum = load(output[component] + row);
                for (int path = 0; path < highPaths(); ++path) {
                    sum = hn::MulAdd(high[path], mix(leavesOf(component, path), low), sum);
                }
                store(sum, output[component] + row);
            }
        }
    }

    /// Also leaves the low paths, then the high paths, in `scratch`.
    void gateGradients(ConstBlock upstream, Block openGradient, Block scratch) const {
        for (int row = 0; row < open.rows; row += lanes) {
            Vecs<lowPaths> low;
            Vecs<lowPaths> ofLow;
            HighPaths high;
            HighPaths ofHigh;
            expand(open, 0, LowLevels, row, low.data());
            expand(open, LowLevels, highLevels(), row, high.data());
            for (int path = 0; path < lowPaths; ++path) {
                store(low[path], scratch[path] + row);
                ofLow[path] = zero();
            }
            for (int path = 0; path < highPaths(); ++path) {
                store(high[path], scratch[lowPaths + path] + row);
                ofHigh[path] = upstream.features == 1
                                   ? throughOne(load(upstream[0] + row), path, high[path], low, ofLow)
                                   : throughMany(upstream, row, path, high[path], low, ofLow);
            }
            contract(open, 0, LowLevels, row, low.data(), ofLow.data(), openGradient);
            contract(open, LowLevels, highLevels(), row, high.data(), ofHigh.data(), openGradient);
        }
    }

    /// For the leaves on one high path: adds to the low paths' gradients, and returns the high path's.
    HWY_INLINE Vec throughOne(Vec upstream, int highPath, Vec high, const Vecs<lowPaths>& low,
                              Vecs<lowPaths>& ofLow) const {
        const float* response = leavesOf(0, highPath);
        const Vec weighted = upstream * high;
        for (int path = 0; path < lowPaths; ++path) {
            ofLow[path] = hn::MulAdd(weighted, splat(response[path]), ofLow[path]);
        }
        return upstream * mix(response, low);
    }

    HWY_INLINE Vec throughMany(ConstBlock upstream, int row, int highPath, Vec high, const Vecs<lowPaths>& low,
                               Vecs<lowPaths>& ofLow) const {
        Vecs<lowPaths> ofLeaves;
        ofLeaves.fill(zero());
        for (int component = 0; component < upstream.features; ++component) {
            const Vec gradient = load(upstream[component] + row);
            const float* response = leavesOf(component, highPath);
            for (int path = 0; path < lowPaths; ++path) {
                ofLeaves[path] = hn::MulAdd(gradient, splat(response[path]), ofLeaves[path]);
            }
        }
        Vec ofHigh = zero();
        for (int path = 0; path < lowPaths; ++path) {
            ofLow[path] = hn::MulAdd(ofLeaves[path], high, ofLow[path]);
            ofHigh = hn::MulAdd(ofLeaves[path], low[path], ofHigh);
        }
        return ofHigh;
    }

    /// Sums over the rows for `Groups` high paths at once, which share the loads of the low paths.
    template <int Groups>
    HWY_INLINE void responseGradients(ConstBlock upstream, ConstBlock scratch, float* gradient) const {
        constexpr int count = Groups * lowPaths;
        for (int component = 0; component < upstream.features; ++component) {
            for (int first = 0; first < highPaths(); first += Groups, gradient += count) {
                Vecs<std::max(count, lanes)> sums;
                sums.fill(zero());
                overRows(open.rows, [&](int row, auto real) HWY_ATTR {
                    const Vec ofOutput = real(load(upstream[component] + row));
                    Vecs<Groups> weighted;
                    for (int group = 0; group < Groups; ++group) {
                        weighted[group] = ofOutput * load(scratch[lowPaths + first + group] + row);
                    }
                    for (int path = 0; path < lowPaths; ++path) {
                        const Vec low = load(scratch[path] + row);
                        for (int group = 0; group < Groups; ++group) {
                            Vec& sum = sums[group * lowPaths + path];
                            sum = hn::MulAdd(weighted[group], low, sum);
                        }
                    }
                });
                for (int leaf = 0; leaf < count; leaf += lanes) {
                    storeFirst(totals(&sums[leaf]), gradient + leaf, std::min(lanes, count));
                }
            }
        }
    }

    void backward(ConstBlock upstream, Block openGradient, float* responseGradient, Block scratch) const {
        gateGradients(upstream, openGradient, scratch);
        if (lanes == 16 && highLevels() > 0) {
            responseGradients<2>(upstream, scratch, responseGradient);
        } else {
            responseGradients<1>(upstream, scratch, responseGradient);
        }
    }
};

/// The usual depths get code of their own, which keeps all paths in registers.
template <class Action>
HWY_INLINE void withTree(ConstBlock open, const float* responses, const Action& action) {
    switch (open.features) {
    case 1:
        return action(Tree<1, 0>{open, responses});
    case 2:
        return action(Tree<2, 0>{open, responses});
    case 4:
        return action(Tree<3, 1>{open, responses});
    case 6:
        return action(Tree<3, 3>{open, responses});
    case 7:
        return action(Tree<3, 4>{open, responses});
    default:
        return action(Tree<3, -1>{open, responses});
    }
}

void leaves(ConstBlock open, const float* responses, Block output) {
    withTree(open, responses, [&](const auto& tree) HWY_ATTR { tree.forward(output); });
}

void leavesBackward(ConstBlock open, const float* responses, ConstBlock upstream, Block openGradient,
                    float* responseGradient, Block scratch) {
    withTree(open, responses,
             [&](const auto& tree) HWY_ATTR { tree.backward(upstream, openGradient, responseGradient, scratch); });
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(leaves);
void leaves(ConstBlock open, const float* responses, Block output) {
    HWY_DYNAMIC_DISPATCH(leaves)(open, responses, output);
}

HWY_EXPORT(leavesBackward);
void leavesBackward(ConstBlock open, const float* responses, ConstBlock upstream, Block openGradient,
                    float* responseGradient, Block scratch) {
    HWY_DYNAMIC_DISPATCH(leavesBackward)(open, responses, upstream, openGradient, responseGradient, scratch);
}

} // namespace tabscope::kernels
#endif
