#include "engine/kernels/adam.h"
#include "engine/kernels/attention.h"
#include "engine/kernels/elementwise.h"
#include "engine/kernels/gates.h"
#include "engine/kernels/leaves.h"
#include "engine/kernels/product.h"
#include "engine/kernels/simplex.h"
#include "engine/kernels/sparse.h"
#include "engine/nn/matrix_view.h"
#include "tests/engine/kernels/plain_kernels.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/numerics.h"

using namespace tabscope;
using plain::Array;

namespace {

constexpr float tolerance = 2e-5F;
/// Below a vector, between vectors, and past the widest panel.
constexpr std::array rowCounts = {1, 3, 21, 149};

/// A block with the given values, whose padding is NaN: any kernel that lets the padding into a result fails.
struct Operand {
    explicit Operand(const Matrix& values)
        : buffer(static_cast<int>(values.cols()), static_cast<int>(values.rows())), block(buffer.all()) {
        for (int feature = 0; feature < block.features; ++feature) {
            std::fill_n(block[feature], block.stride, std::numeric_limits<float>::quiet_NaN());
            std::copy_n(values.col(feature).data(), block.rows, block[feature]);
        }
    }
    Operand(int rows, int features) : Operand(Matrix::Constant(rows, features, 7)) {}

    Matrix now() const { return asMatrix(block); }

    Buffer buffer;
    Block block;
};

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

    Matrix normal(int rows, int columns) { return test::normalMatrix(rows, columns, random_); }
    Random random_{1};

private slots:
    void initTestCase_data() { test::addInstructionSets(); }
    void init() { test::useCurrentInstructionSet(); }

    void products() {
        for (const int rows : {1, 3, 21, 37, 53, 149}) {
            for (const auto& [inner, outer] : {std::pair{1, 1}, {7, 15}, {131, 23}}) {
                const Matrix left = normal(outer, inner);
                const Operand right(normal(rows, inner));
                // No padding here: the product must keep to its rows.
                Matrix result = Matrix::Constant(rows, outer, 7);
                const Matrix expected = plain::product(right.now(), left.transpose());
                kernels::multiply({left.data(), 1, outer}, right.block, {result.data(), outer, rows, rows},
                                  Write::Assign);
                COMPARE_NEAR(result, expected, tolerance);
                kernels::multiply({left.data(), 1, outer}, right.block, {result.data(), outer, rows, rows}, Write::Add);
                COMPARE_NEAR(result, 2 * expected, tolerance);

                const Operand transposed(inner, rows);
                kernels::transpose(right.block, transposed.block);
                COMPARE_NEAR(transposed.now(), right.now().transpose(), 0);
            }
        }
    }

    void simplexMaps() {
        for (const float alpha : {1.0F, 1.1F, 1.5F, 1.75F, 2.0F}) {
            for (const int rows : rowCounts) {
                for (const int features : {1, 5, 300}) {
                    const Operand weights(2 * normal(rows, features));
                    const Operand gradient(normal(rows, features));
                    const Matrix expected = plain::simplex(alpha, weights.now());
                    kernels::simplex(alpha, weights.block);
                    COMPARE_NEAR(weights.now(), expected, tolerance);
                    const Matrix expectedGradient = plain::simplexBackward(alpha, weights.now(), gradient.now());
                    kernels::simplexBackward(alpha, weights.block, gradient.block);
                    // Where one weight is 1 the gradient is 0, so the error is measured against the upstream gradient.
                    COMPARE_NEAR(gradient.now().array() + 1, expectedGradient.array() + 1, tolerance);
                }
            }
        }
    }

    void norms() {
        for (const int rows : {3, 21, 149}) {
            const Operand values(normal(rows, 19).array() + 3);
            const Operand result(rows, 19);
            const Operand gradient(normal(rows, 19));
            plain::Norm norm(normal(19, 1), normal(19, 1));
            const Matrix expected = norm.forward(values.now());
            const Matrix expectedGradient = norm.backward(gradient.now());

            plain::FittedNorm fitted(norm, values.block);
            kernels::applyAffine(values.block, fitted.affine(), result.block);
            COMPARE_NEAR(result.now(), expected, tolerance);
            kernels::normBackward(values.block, fitted.affine(), fitted.gradient(), gradient.block);
            COMPARE_NEAR(gradient.now(), expectedGradient, 1e-4F);
            COMPARE_NEAR(fitted.parameterGradients(), norm.parameterGradients, 1e-4F);
        }
    }

    void gatedLinearUnits() {
        for (const int rows : {21, 149}) {
            for (const bool residual : {false, true}) {
                const int width = 19;
                const Operand projected(normal(rows, 2 * width));
                const Operand input(normal(rows, width));
                const Operand output(rows, width);
                const Operand gradient(normal(rows, width));
                const Operand projectedGradient(rows, 2 * width);
                const Operand kept(normal(rows, 1).cwiseMax(0.0F));
                plain::Norm norm(3 * normal(2 * width, 1), normal(2 * width, 1));
                const Array normalised = norm.forward(projected.now());
                const Array gate = 1 / (1 + (-normalised.rightCols(width)).exp());
                const Array keptGate = gate * kept.now().replicate(1, width).array();
                const Array unit = normalised.leftCols(width) * keptGate;
                const Array upstream = gradient.now().array() * (residual ? std::sqrt(0.5F) : 1);
                Array ofNormalised(rows, 2 * width);
                ofNormalised << upstream * keptGate, upstream * unit * (1 - gate);

                plain::FittedNorm fitted(norm, projected.block);
                const kernels::Glu layer{projected.block, fitted.affine(), {kept.block.data}, residual};
                kernels::glu(layer, input.block, output.block);
                COMPARE_NEAR(output.now(), residual ? Array((unit + input.now().array()) * std::sqrt(0.5F)) : unit,
                             tolerance);
                kernels::gluBackward(layer, fitted.gradient(), gradient.block, projectedGradient.block);
                COMPARE_NEAR(gradient.now(), upstream, tolerance);
                COMPARE_NEAR(projectedGradient.now(), norm.backward(ofNormalised), tolerance);
                COMPARE_NEAR(fitted.parameterGradients(), norm.parameterGradients, tolerance);
            }
        }
    }

    void priorScores() {
        for (const int rows : rowCounts) {
            const Matrix affine = normal(5, 2);
            const Operand projected(normal(rows, 5));
            const Operand prior(normal(rows, 5));
            const Operand scores(rows, 5);
            const Operand priorGradient(rows, 5);
            const Array normalised =
                (projected.now() * affine.col(0).asDiagonal()).rowwise() + affine.col(1).transpose();
            const Array expected = normalised * prior.now().array();
            kernels::priorScores(projected.block, {&affine(0, 0), &affine(0, 1)}, prior.block, scores.block);
            COMPARE_NEAR(scores.now(), expected, tolerance);
            kernels::priorScoresBackward(projected.block, {&affine(0, 0), &affine(0, 1)}, prior.block, scores.block,
                                         priorGradient.block);
            COMPARE_NEAR(scores.now(), expected * prior.now().array(), tolerance);
            COMPARE_NEAR(priorGradient.now(), 7 + expected * normalised, tolerance);
        }
    }

    void masks() {
        for (const int rows : rowCounts) {
            const Array mask = plain::simplex(1.5F, 2 * normal(rows, 5));
            const Array prior = normal(rows, 5);
            const Array features = normal(rows, 10);
            // Each column has two features.
            const Matrix spread = Matrix::NullaryExpr(
                5, 10, [](auto column, auto feature) { return feature / 2 == column ? 1.0F : 0.0F; });
            const Array wideMask = plain::product(mask, spread);
            const std::array operands = {Operand(features), Operand(mask), Operand(prior)};
            const kernels::Masking masking{operands[0].block, operands[1].block, operands[2].block, 1.3F};
            const Operand masked(rows, 10);
            const Operand nextPrior(rows, 5);
            kernels::applyMask(masking, masked.block, nextPrior.block);
            COMPARE_NEAR(masked.now(), wideMask * features, tolerance);
            COMPARE_NEAR(nextPrior.now(), prior * (1.3F - mask), tolerance);

            const Array ofMasked = masked.now();
            const Array ofNextPrior = nextPrior.now();
            const Operand ofFeatures(rows, 10);
            const Operand ofMask(rows, 5);
            const float entropy = kernels::applyMaskBackward(
                masking, 0.1F, {masked.block, ofFeatures.block, nextPrior.block, ofMask.block});
            const Array logarithm = (mask + 1e-15F).log();
            QVERIFY(std::abs(entropy + (mask * logarithm).sum()) < tolerance * static_cast<float>(rows));
            COMPARE_NEAR(ofFeatures.now(), 7 + ofMasked * wideMask, tolerance);
            COMPARE_NEAR(nextPrior.now(), ofNextPrior * (1.3F - mask), tolerance);
            COMPARE_NEAR(ofMask.now(),
                         plain::product(ofMasked * features, spread.transpose()).array() - ofNextPrior * prior -
                             0.1F * logarithm,
                         tolerance);
        }
    }

    void gates() {
        for (const float alpha : {1.0F, 1.25F, 1.5F, 2.0F}) {
            for (const int rows : rowCounts) {
                const float threshold = 0.3F;
                const float inverseTemperature = 1.7F;
                const Operand values(normal(rows, 1));
                Matrix scores = Matrix::Zero(rows, 2);
                scores.col(0) = (values.now().array() - threshold) * inverseTemperature;
                const Matrix weights = plain::simplex(alpha, scores);
                Matrix upstream = Matrix::Zero(rows, 2);
                upstream.col(0) = normal(rows, 1);
                const Array ofScore = plain::simplexBackward(alpha, weights, upstream).col(0);

                const Operand open(rows, 1);
                const Operand slopes(rows, 1);
                const kernels::Splits splits{values.block, &threshold, &inverseTemperature, alpha};
                kernels::gates(splits, open.block, slopes.block);
                COMPARE_NEAR(open.now().array() + 1, weights.col(0).array() + 1, tolerance);
                Eigen::Vector3f sums(0, 0, 1);
                kernels::gatesBackward(splits, slopes.block, Operand(upstream.col(0)).block,
                                       {values.block, &sums[0], &sums[1]});
                COMPARE_NEAR(values.now().array() + 1, ofScore * inverseTemperature + 1, tolerance);
                COMPARE_NEAR(
                    sums,
                    Eigen::Vector3f(-ofScore.sum() * inverseTemperature, -(ofScore * scores.col(0).array()).sum(), 1),
                    1e-4F);
            }
        }
    }

    void leaves() {
        for (const int depth : {1, 2, 3, 4, 5, 6, 8}) {
            for (const auto& [rows, components] : {std::pair{3, 1}, {37, 1}, {21, 3}}) {
                Operand open(Matrix::Zero(rows, depth));
                // As after `gates`, the padding is 0.
                kernels::fill(open.block.rowRange(0, kernels::padded(rows)), 0);
                const Matrix gates = 1 / (1 + normal(rows, depth).array().exp());
                kernels::copy(Operand(gates).block, open.block);
                const Matrix responses = normal(1 << depth, components);
                const Operand output(rows, components);
                kernels::leaves(open.block, responses.data(), output.block);
                COMPARE_NEAR(output.now(), 7 + plain::product(plain::leafWeights(gates), responses).array(), tolerance);

                const Operand upstream(normal(rows, components));
                const Operand ofOpen(rows, depth);
                Matrix ofResponses = responses;
                kernels::leavesBackward(open.block, responses.data(), upstream.block, ofOpen.block, ofResponses.data(),
                                        Operand(rows, kernels::leafScratchFeatures(depth)).block);
                COMPARE_NEAR(ofResponses, plain::product(plain::leafWeights(gates).transpose(), upstream.now()),
                             tolerance);
                COMPARE_NEAR(ofOpen.now(), plain::gateGradients(gates, responses, upstream.now()), tolerance);
            }
        }
    }

    void sparseMixing() {
        for (const int rows : rowCounts) {
            const Operand weights((normal(19, 7).array() - 0.5F).max(0.0F));
            const Array used = (weights.now().array() > 0).cast<float>();
            std::vector<kernels::SparseEntry> entries(static_cast<std::size_t>(used.sum()));
            QCOMPARE(kernels::listNonZeros(weights.block, std::span(entries).subspan(1)), -1);
            QCOMPARE(kernels::listNonZeros(weights.block, entries), std::ssize(entries));

            const Operand inputs(normal(rows, 7));
            const Operand values(rows, 19);
            std::vector<kernels::SparseEntry> bySplit(entries.size());
            kernels::sortBySplit(entries, bySplit);
            kernels::sparseMix(bySplit, inputs.block, values.block);
            COMPARE_NEAR(values.now(), plain::product(inputs.now(), weights.now().transpose()), tolerance);
            const Operand ofWeights(19, 7);
            const Operand ofInputs(rows, 7);
            kernels::sparseMixBackward(entries, inputs.block, values.block, ofWeights.block, ofInputs.block);
            COMPARE_NEAR(ofWeights.now(), 7 + used * plain::product(values.now().transpose(), inputs.now()).array(),
                         tolerance);
            COMPARE_NEAR(ofInputs.now(), 7 + plain::product(values.now(), weights.now()).array(), tolerance);
        }
    }

    void elementwise() {
        for (const int rows : rowCounts) {
            const Array values = normal(rows, 3);
            const Operand given(values);
            const Operand result(rows, 3);
            kernels::relu(given.block, result.block, Write::Add);
            kernels::addBlock(given.block, 2, result.block);
            kernels::scale(result.block, 3);
            kernels::addOffsets(Eigen::Vector3f::Ones().eval().data(), result.block);
            const Array expected = 3 * (7 + values.max(0.0F) + 2 * values) + 1;
            COMPARE_NEAR(result.now(), expected, tolerance);
            Eigen::RowVector3f sums = Eigen::RowVector3f::Ones();
            kernels::addRowSums(result.block, sums.data());
            COMPARE_NEAR(sums, expected.colwise().sum() + 1, tolerance);
            kernels::reluBackward(given.block, result.block, result.block);
            kernels::applyDropout(result.block, {given.block.data}, result.block);
            COMPARE_NEAR(result.now(), (values > 0).cast<float>() * expected * values.col(0).replicate(1, 3),
                         tolerance);

            Array flat = expected;
            const auto size = static_cast<std::size_t>(flat.size());
            kernels::addScaled({values.data(), size}, -2, {flat.data(), size});
            COMPARE_NEAR(flat, expected - 2 * values, tolerance);
            QVERIFY(std::abs(kernels::sumOfSquares({flat.data(), size}) / flat.square().sum() - 1) < tolerance);
        }
    }

    void quasiHyperbolicAdam() {
        for (const int size : rowCounts) {
            const Array gradient = normal(size, 1);
            const Array before = normal(size, 4).cwiseAbs();
            Array after = before;
            kernels::adam({0.1F, 0.2F, 0.9F, 0.95F, 0.7F, 0.5F, 0.25F, 3},
                          {gradient.data(), &after(0, 0), &after(0, 1), &after(0, 2), &after(0, 3), size});
            Array expected(size, 4);
            expected.col(1) = 0.9F * before.col(1) + 0.1F * 0.5F * gradient;
            expected.col(2) = 0.95F * before.col(2) + 0.05F * (0.5F * gradient).square();
            const Array direction = 0.3F * 0.5F * gradient + 0.7F * expected.col(1) / (1 - std::pow(0.9F, 3.0F));
            expected.col(0) = 0.98F * before.col(0) -
                              0.1F * direction / ((expected.col(2) / (1 - std::pow(0.95F, 3.0F))).sqrt() + 1e-8F);
            expected.col(3) = 0.75F * before.col(3) + 0.25F * expected.col(0);
            COMPARE_NEAR(after, expected, tolerance);
        }
    }
};

QTEST_APPLESS_MAIN(KernelsTest)
#include "kernels_test.moc"
