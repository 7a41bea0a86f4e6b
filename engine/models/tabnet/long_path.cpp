#include "engine/models/tabnet/long_path.h"

#include "engine/kernels/denormals.h"
#include "engine/kernels/elementwise.h"
#include "engine/nn/matrix_view.h"

#include <algorithm>

namespace tabscope::tabnet {
namespace {

/// The row itself is the first stop, and the end of the path is the last. They go through the network as one batch.
constexpr int stops = 32;
constexpr int legs = stops - 1;

/// Makes a leg's estimated changes add up to its true change. An estimate errs most where it is largest.
void matchLeg(Eigen::Ref<Eigen::VectorXf> changes, float trueChange) {
    if (const float size = changes.squaredNorm(); size > 0) {
        changes += (trueChange - changes.sum()) * (changes.cwiseAbs2() / size);
    }
}

/// One thread's memory for walking a path from one row after another.
class PathWalk {
public:
    PathWalk(const LongPath& path, const ColumnSwaps& swaps)
        : path_(path),
          swaps_(swaps),
          encoder_(path.network.encoder()),
          width_(path.network.encoding().width()),
          affine_(path.affine.begin(), path.affine.end()),
          statistics_(path.weights.statistics),
          unusedGradient_(path.weights.parameters.size()),
          noDropout_(0, stops),
          ends_(path.network.encoding().features(), 2),
          features_(path.network.encoding().features(), stops),
          prior_(encoder_.columns(), stops),
          activations_(encoder_.activations(stops, true)),
          gradients_(encoder_.gradients(stops)),
          head_(path.network.head(stops)) {
        kernels::fill(prior_.all(), 1);
    }

    /// swaps x outputs: how much each swap changes the outputs.
    Matrix changesFrom(std::span<const Cell> row) {
        Pass pass{stops, path_.weights.parameters.data(), affine_.data(), &noDropout_};
        const Inputs ends = endsOf(row);
        encodeStops(pass, ends);
        encoder_.forward(
            pass, features_.all(), prior_.all(), activations_,
            [&](int step, ConstBlock /*mask*/, ConstBlock decision) { head_->read(pass, step, decision); });
        const Targets none;
        const Matrix atStops = asMatrix(head_->outputs(pass, {ends, none, {}, Random(0)}, prior_.all()));

        Matrix changes(swaps_.list.size(), atStops.cols());
        for (int output = 0; output < atStops.cols(); ++output) {
            const ConstBlock gradient = gradientOf(output, pass);
            for (int leg = 0; leg < legs; ++leg) {
                const Range swaps = swapsOf(leg);
                for (int swap = swaps.first; swap < swaps.end(); ++swap) {
                    changes(swap, output) = estimateChange(swaps_.list[swap].column, leg, gradient);
                }
                matchLeg(changes.col(output).segment(swaps.first, swaps.count),
                         atStops(leg + 1, output) - atStops(leg, output));
            }
        }
        return changes;
    }

private:
    Range swapsOf(int leg) const { return evenPiece(static_cast<int>(swaps_.list.size()), legs, leg); }

    /// The row before any swap, and after all of them.
    Inputs endsOf(std::span<const Cell> row) const {
        Inputs ends(2, static_cast<int>(row.size()));
        std::ranges::copy(row, ends.row(0).begin());
        std::ranges::copy(row, ends.row(1).begin());
        for (const ColumnSwap& swap : swaps_.list) {
            swap.fields.copy(swaps_.donors.row(swap.donor), ends.row(1));
        }
        return ends;
    }

    void encodeStops(const Pass& pass, const Inputs& rows) {
        const Block ends = ends_.all();
        const Block features = features_.all();
        path_.network.encoding().forward(pass.parameters, path_.knots, rows, allRows(2), ends);
        if (const std::optional<BatchNorm>& norm = path_.network.inputNorm()) {
            kernels::applyAffine(ends, norm->affine(pass), ends);
        }
        for (int feature = 0; feature < features.features; ++feature) {
            std::fill_n(features[feature], stops, ends[feature][0]);
        }
        for (int leg = 0; leg < legs; ++leg) {
            for (const ColumnSwap& swap : swaps_.list.subspan(swapsOf(leg).first, swapsOf(leg).count)) {
                for (int feature = swap.column * width_; feature < (swap.column + 1) * width_; ++feature) {
                    std::fill(features[feature] + leg + 1, features[feature] + stops, ends[feature][1]);
                }
            }
        }
    }

    /// features x stops
    ConstBlock gradientOf(int output, Pass pass) {
        pass.moments = statistics_.data();
        pass.gradient = unusedGradient_.data();
        pass.isPrediction = true;
        head_->backwardFrom(pass, output);
        encoder_.backward(
            pass, features_.all(), prior_.all(), activations_,
            [&](int step) { return head_->decisionGradient(pass, step); }, 0, gradients_);
        return gradients_.features.all();
    }

    float estimateChange(int column, int leg, ConstBlock gradient) const {
        const ConstBlock ends = ends_.all();
        float change = 0;
        for (int feature = column * width_; feature < (column + 1) * width_; ++feature) {
            const float meanSlope = (gradient[feature][leg] + gradient[feature][leg + 1]) / 2;
            change += meanSlope * (ends[feature][1] - ends[feature][0]);
        }
        return change;
    }

    const LongPath& path_;
    const ColumnSwaps& swaps_;
    const Encoder& encoder_;
    int width_;
    std::vector<float> affine_;
    std::vector<float> statistics_;
    std::vector<float> unusedGradient_; ///< The norms add that of their parameters here.
    DropoutTable noDropout_;
    Buffer ends_;
    Buffer features_;
    Buffer prior_;
    Encoder::Activations activations_;
    Encoder::Gradients gradients_;
    std::unique_ptr<Head> head_;
};

} // namespace

bool LongPath::suits(const ColumnSwaps& swaps) const {
    constexpr int mostExactSwaps = 300;
    // A swap that changes nothing costs nothing, as is usual among flags. A donor's neighbour stands in for the rows.
    const auto changesARow = [&](const ColumnSwap& swap) {
        const int neighbour = (swap.donor + 1) % swaps.donors.rows();
        return !swap.fields.same(swaps.donors.row(swap.donor), swaps.donors.row(neighbour));
    };
    // Each output has a backward pass of its own. A plan branches, so its outputs have jumps that no gradient shows.
    const int passes = stops * (1 + network.outputs());
    return swaps.cumulative && !network.plan() &&
           std::ranges::count_if(swaps.list, changesARow) > std::max(mostExactSwaps, 2 * passes);
}

Matrix LongPath::outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows,
                              const Matrix& intact) const {
    const kernels::FlushDenormals flush;
    const int count = static_cast<int>(rows.size());
    PathWalk walk(*this, swaps);
    Matrix results(count * swaps.list.size(), intact.cols());
    for (int row = 0; row < count; ++row) {
        const Matrix changes = walk.changesFrom(inputs.row(rows[row]));
        Eigen::RowVectorXd outputs = intact.row(row).cast<double>();
        for (int swap = 0; swap < changes.rows(); ++swap) {
            outputs += changes.row(swap).cast<double>();
            results.row(swap * count + row) = outputs.cast<float>();
        }
    }
    return results;
}

} // namespace tabscope::tabnet
