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
/// A core can spread one response over a vector in the time of two multiply-adds. So where a block's padding allows,
/// each is used for two vectors of rows.
constexpr int vectorsAtOnce = lanes < maxLanes ? 2 : 1;
using RowVectors = Vecs<vectorsAtOnce>;

HWY_INLINE RowVectors loadRows(const float* from) {
    RowVectors values;
    for (int vector = 0; vector < vectorsAtOnce; ++vector) {
        values[vector] = load(from + vector * lanes);
    }
    return values;
}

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

    /// Eight sums at once hide the latency of an addition, and stay in registers.
    static constexpr int lowPathsAtOnce = std::min(lowPaths, 8 / vectorsAtOnce);

    /// A value for each path, at one vector of rows.
    struct Paths {
        Vecs<lowPaths> low;
        HighPaths high;
    };
    using RowPaths = std::array<Paths, vectorsAtOnce>;

    /// Sums of products with the responses of some neighbouring leaves.
    struct LeafSums {
        std::array<RowVectors, lowPathsAtOnce> sums;

        HWY_INLINE LeafSums() {
            for (RowVectors& ofPath : sums) {
                ofPath.fill(zero());
            }
        }

        HWY_INLINE void add(const float* response, const RowVectors& factors) {
            for (int path = 0; path < lowPathsAtOnce; ++path) {
                const Vec spread = splat(response[path]);
                for (int vector = 0; vector < vectorsAtOnce; ++vector) {
                    sums[path][vector] = hn::MulAdd(factors[vector], spread, sums[path][vector]);
                }
            }
        }
    };

    ConstBlock open;
    const float* responses;

    int highLevels() const { return FixedHigh < 0 ? open.features - LowLevels : FixedHigh; }
    int highPaths() const { return 1 << highLevels(); }
    const float* leavesOf(int component, int high) const {
        return responses + (component * highPaths() + high) * lowPaths;
    }

    HWY_INLINE void expandAll(int row, RowPaths& paths) const {
        for (int vector = 0; vector < vectorsAtOnce; ++vector) {
            expand(open, 0, LowLevels, row + vector * lanes, paths[vector].low.data());
            expand(open, LowLevels, highLevels(), row + vector * lanes, paths[vector].high.data());
        }
    }

    HWY_INLINE void addResponses(int component, const RowPaths& paths, RowVectors& output) const {
        for (int first = 0; first < lowPaths; first += lowPathsAtOnce) {
            LeafSums byLowPath;
            for (int highPath = 0; highPath < highPaths(); ++highPath) {
                RowVectors high;
                for (int vector = 0; vector < vectorsAtOnce; ++vector) {
                    high[vector] = paths[vector].high[highPath];
                }
                byLowPath.add(leavesOf(component, highPath) + first, high);
            }
            for (int path = 0; path < lowPathsAtOnce; ++path) {
                for (int vector = 0; vector < vectorsAtOnce; ++vector) {
                    const Vec low = paths[vector].low[first + path];
                    output[vector] = hn::MulAdd(low, byLowPath.sums[path][vector], output[vector]);
                }
            }
        }
    }

    void forward(Block output) const {
        for (int row = 0; row < open.rows; row += vectorsAtOnce * lanes) {
            RowPaths paths;
            expandAll(row, paths);
            for (int component = 0; component < output.features; ++component) {
                RowVectors sums = loadRows(output[component] + row);
                addResponses(component, paths, sums);
                for (int vector = 0; vector < vectorsAtOnce; ++vector) {
                    store(sums[vector], output[component] + row + vector * lanes);
                }
            }
        }
    }

    /// Also leaves the low paths, then the high paths, in `scratch`.
    void gateGradients(ConstBlock upstream, Block openGradient, Block scratch) const {
        for (int row = 0; row < open.rows; row += vectorsAtOnce * lanes) {
            RowPaths paths;
            RowPaths ofPaths;
            expandAll(row, paths);
            if (upstream.features > 1) {
                throughMany(upstream, row, paths, ofPaths);
            }
            for (int vector = 0; vector < vectorsAtOnce; ++vector) {
                const int at = row + vector * lanes;
                Paths& own = paths[vector];
                Paths& ofOwn = ofPaths[vector];
                if (upstream.features == 1) {
                    throughOne(load(upstream[0] + at), own, ofOwn);
                }
                for (int path = 0; path < lowPaths; ++path) {
                    store(own.low[path], scratch[path] + at);
                }
                for (int path = 0; path < highPaths(); ++path) {
                    store(own.high[path], scratch[lowPaths + path] + at);
                }
                contract(open, 0, LowLevels, at, own.low.data(), ofOwn.low.data(), openGradient);
                contract(open, LowLevels, highLevels(), at, own.high.data(), ofOwn.high.data(), openGradient);
            }
        }
    }

    /// The paths' gradients, for a tree with one component.
    HWY_INLINE void throughOne(Vec upstream, const Paths& paths, Paths& ofPaths) const {
        Vecs<lowPaths> ofLow;
        ofLow.fill(zero());
        for (int highPath = 0; highPath < highPaths(); ++highPath) {
            const float* response = leavesOf(0, highPath);
            const Vec weighted = upstream * paths.high[highPath];
            Vec mixed = zero();
            for (int path = 0; path < lowPaths; ++path) {
                const Vec spread = splat(response[path]);
                ofLow[path] = hn::MulAdd(weighted, spread, ofLow[path]);
                mixed = hn::MulAdd(paths.low[path], spread, mixed);
            }
            ofPaths.high[highPath] = upstream * mixed;
        }
        ofPaths.low = ofLow;
    }

    HWY_INLINE void throughMany(ConstBlock upstream, int row, const RowPaths& paths, RowPaths& ofPaths) const {
        for (Paths& ofOwn : ofPaths) {
            ofOwn.low.fill(zero());
        }
        for (int highPath = 0; highPath < highPaths(); ++highPath) {
            RowVectors ofHigh;
            ofHigh.fill(zero());
#pragma GCC unroll 2
            for (int first = 0; first < lowPaths; first += lowPathsAtOnce) {
                LeafSums ofLeaves;
                for (int component = 0; component < upstream.features; ++component) {
                    ofLeaves.add(leavesOf(component, highPath) + first, loadRows(upstream[component] + row));
                }
                for (int vector = 0; vector < vectorsAtOnce; ++vector) {
                    const Paths& own = paths[vector];
                    // Two sums, since each addition to one has to wait for the last.
                    Vecs<2> sums{zero(), zero()};
                    for (int path = 0; path < lowPathsAtOnce; ++path) {
                        const Vec ofLeaf = ofLeaves.sums[path][vector];
                        Vec& ofLow = ofPaths[vector].low[first + path];
                        ofLow = hn::MulAdd(ofLeaf, own.high[highPath], ofLow);
                        sums[path % 2] = hn::MulAdd(ofLeaf, own.low[first + path], sums[path % 2]);
                    }
                    ofHigh[vector] += sums[0] + sums[1];
                }
            }
            for (int vector = 0; vector < vectorsAtOnce; ++vector) {
                ofPaths[vector].high[highPath] = ofHigh[vector];
            }
        }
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
