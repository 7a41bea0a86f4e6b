#include "engine/models/node/column_swaps.h"

#include "engine/kernels/denormals.h"
#include "engine/kernels/elementwise.h"
#include "engine/kernels/product.h"
#include "engine/nn/matrix_view.h"

#include <algorithm>

namespace tabscope::node {
namespace {

/// The split values of one block of trees then fit in the first-level cache.
constexpr int rowsPerSwapRun = 64;

/// The encoded cells that each swap brings: swaps x width.
Matrix encodeDonors(const SingleLayer& layer, const ColumnSwaps& swaps) {
    const ColumnEncoding& encoding = layer.network.encoding();
    Rows donors(swaps.list.size());
    std::ranges::transform(swaps.list, donors.begin(), &ColumnSwap::donor);
    std::ranges::sort(donors);
    donors.erase(std::ranges::unique(donors).begin(), donors.end());
    Buffer features(encoding.features(), static_cast<int>(donors.size()));
    encoding.forward(layer.parameters, layer.knots, swaps.donors, donors, features.all());

    Matrix brought(swaps.list.size(), encoding.width());
    for (int index = 0; index < brought.rows(); ++index) {
        const ColumnSwap& swap = swaps.list[index];
        const ConstBlock column = features.all().slice(swap.column * encoding.width(), encoding.width());
        brought.row(index) = asMatrix(column).row(std::ranges::lower_bound(donors, swap.donor) - donors.begin());
    }
    return brought;
}

/// What the swaps change for one run of rows.
class SwapRun {
public:
    SwapRun(const SingleLayer& layer, const ColumnSwaps& swaps, int rows)
        : layer_(layer),
          swaps_(swaps),
          width_(layer.network.encoding().width()),
          outputs_(layer.network.outputs()),
          features_(layer.network.encoding().features(), rows),
          differences_(swapCount() * width_, rows),
          changes_(swapCount() * outputs_, rows),
          intactSum_(outputs_, rows),
          sum_(outputs_, rows),
          intactValues_(TreeBlock::treesPerBlock * layer.network.layer(0).depth, rows),
          scratch_(layer.network.layer(0).depth, layer.network.widestInput(), rows, false) {}

    void compute(const Inputs& inputs, RowSpan rows, const Matrix& brought) {
        layer_.network.encoding().forward(layer_.parameters, layer_.knots, inputs, rows, features_.all());
        for (int swap = 0; swap < swapCount(); ++swap) {
            const ConstBlock own = features_.all().slice(swaps_.list[swap].column * width_, width_);
            asWritableMatrix(differenceOf(swap)) = (-asMatrix(own)).rowwise() + brought.row(swap);
        }
        for (const TreeBlock& block : layer_.blocks) {
            addChanges(block);
        }
    }

    /// outputs x rows: the change in the sum over all trees.
    Block changeOf(int swap) { return changes_.all().slice(swap * outputs_, outputs_); }

private:
    int swapCount() const { return static_cast<int>(swaps_.list.size()); }
    Block differenceOf(int swap) { return differences_.all().slice(swap * width_, width_); }

    void sumTrees(const TreeBlock& block, ConstBlock values, Block sum) {
        kernels::fill(sum, 0);
        block.forward(layer_.parameters, values, {sum}, scratch_);
    }

    void addChanges(const TreeBlock& block) {
        const ConstBlock intactValues = block.mix(features_.all(), intactValues_);
        const Block values = scratch_.values.all().slice(0, intactValues.features);
        sumTrees(block, intactValues, intactSum_.all());
        for (int swap = 0; swap < swapCount(); ++swap) {
            if (swap == 0 || !swaps_.cumulative) {
                kernels::copy(intactValues, values);
            }
            const ConstBlock choices = block.choices().slice(swaps_.list[swap].column * width_, width_);
            kernels::multiply(kernels::asFactor(choices).transposed(), differenceOf(swap), values, Write::Add);
            sumTrees(block, values, sum_.all());
            kernels::addBlock(intactSum_.all(), -1, sum_.all());
            kernels::addBlock(sum_.all(), 1, changeOf(swap));
        }
    }

    const SingleLayer& layer_;
    const ColumnSwaps& swaps_;
    int width_;
    int outputs_;
    Buffer features_;
    Buffer differences_;
    Buffer changes_;
    Buffer intactSum_;
    Buffer sum_;
    Buffer intactValues_;
    TreeScratch scratch_;
};

} // namespace

Matrix SingleLayer::outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows,
                                 const Matrix& intact) const {
    const int count = static_cast<int>(rows.size());
    const Matrix brought = encodeDonors(*this, swaps);
    Matrix results = intact.replicate(std::ssize(swaps.list), 1);
    parallelRuns(count, rowsPerSwapRun, [&](Range range) {
        const kernels::FlushDenormals flush;
        SwapRun run(*this, swaps, range.count);
        run.compute(inputs, rows.subspan(range.first, range.count), brought);
        for (int swap = 0; swap < brought.rows(); ++swap) {
            results.middleRows(swap * count + range.first, range.count) +=
                network.treeWeight() * asMatrix(run.changeOf(swap));
        }
    });
    return results;
}

} // namespace tabscope::node
