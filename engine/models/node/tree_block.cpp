#include "engine/models/node/tree_block.h"

#include "engine/kernels/elementwise.h"
#include "engine/kernels/gates.h"
#include "engine/kernels/leaves.h"
#include "engine/kernels/product.h"
#include "engine/kernels/simplex.h"

namespace tabscope::node {
namespace {

static_assert(TreeBlock::treesPerBlock * kernels::maxTreeDepth <= kernels::mostSparseSplits);

void addGumbelNoise(Block logits, Annealing annealing) {
    for (int input = 0; input < logits.features; ++input) {
        for (float& logit : std::span(logits[input], logits.rows)) {
            logit = (logit - std::log(-std::log(annealing.random.uniform()))) / annealing.temperature;
        }
    }
}

void keepLargest(Block logits) {
    for (int split = 0; split < logits.rows; ++split) {
        int largest = 0;
        for (int input = 1; input < logits.features; ++input) {
            largest = logits[input][split] > logits[largest][split] ? input : largest;
        }
        for (int input = 0; input < logits.features; ++input) {
            logits[input][split] = static_cast<float>(input == largest);
        }
    }
}

} // namespace

TreeScratch::TreeScratch(int depth, int widestInput, int rows, bool training)
    : values(TreeBlock::treesPerBlock * depth, rows), open(depth, rows) {
    if (training) {
        slopes = Buffer(depth, rows);
        openGradient = Buffer(depth, rows);
        paths = Buffer(kernels::leafScratchFeatures(depth), rows);
        choiceGradient = Buffer(widestInput, TreeBlock::treesPerBlock * depth);
        transposedChoiceGradient = Buffer(TreeBlock::treesPerBlock * depth, widestInput);
    }
}

TreeBlock::TreeBlock(const LayerShape& layer, int index)
    : layer_(layer),
      trees_{index * treesPerBlock, std::min(treesPerBlock, layer.trees - index * treesPerBlock)},
      choices_(layer.inputs, splits().count),
      inverseTemperatures_(splits().count),
      entries_(static_cast<std::size_t>(layer.inputs * splits().count * densestSparseShare)),
      entriesBySplit_(entries_.size()) {}

void TreeBlock::choose(const float* parameters, std::optional<Annealing> annealing) {
    const Block choices = choices_.all();
    kernels::copy({parameters + layer_.logits + splits().first, layer_.inputs, splits().count, layer_.splits()},
                  choices);
    if (layer_.choice.gumbel && !annealing) {
        keepLargest(choices);
    } else {
        if (layer_.choice.gumbel) {
            temperature_ = annealing->temperature;
            addGumbelNoise(choices, *annealing);
        }
        kernels::simplex(layer_.choice.alpha, choices);
    }
    entryCount_ = kernels::listNonZeros(choices, entries_);
    if (sparse()) {
        kernels::sortBySplit(entries(), entriesBySplit_);
    }
    const float* logarithms = parameters + layer_.logTemperatures + splits().first;
    std::transform(logarithms, logarithms + splits().count, inverseTemperatures_.begin(),
                   [](float logarithm) { return std::exp(-logarithm); });
}

Block TreeBlock::mix(ConstBlock inputs, Buffer& values) const {
    const Block result = values.first(inputs.rows).slice(0, splits().count);
    if (sparse()) {
        kernels::sparseMix(std::span(entriesBySplit_).first(entryCount_), inputs, result);
    } else {
        kernels::multiply(kernels::asFactor(choices()).transposed(), inputs, result, Write::Assign);
    }
    return result;
}

void TreeBlock::gates(const float* parameters, ConstBlock values, int tree, Block open, Block slopes) const {
    const int local = (tree - trees_.first) * layer_.depth;
    kernels::gates({values.slice(local, layer_.depth), parameters + layer_.thresholds + tree * layer_.depth,
                    &inverseTemperatures_[local], layer_.choice.alpha},
                   open, slopes);
}

void TreeBlock::forward(const float* parameters, ConstBlock values, TreeOutputs<Block> outputs,
                        TreeScratch& scratch) const {
    const Block open = scratch.open.first(values.rows);
    for (int tree = trees_.first; tree < trees_.end(); ++tree) {
        gates(parameters, values, tree, open);
        kernels::leaves(open, parameters + layer_.responsesOf(tree), outputs.of(tree));
    }
}

void TreeBlock::backward(const float* parameters, Block values, TreeOutputs<ConstBlock> upstream, float* gradient,
                         TreeScratch& scratch) const {
    const Block open = scratch.open.first(values.rows);
    const Block slopes = scratch.slopes.first(values.rows);
    const Block ofOpen = scratch.openGradient.first(values.rows);
    for (int tree = trees_.first; tree < trees_.end(); ++tree) {
        gates(parameters, values, tree, open, slopes);
        float* ofResponses = gradient + layer_.responsesOf(tree);
        kernels::leavesBackward(open, parameters + layer_.responsesOf(tree), upstream.of(tree), ofOpen, ofResponses,
                                scratch.paths.first(values.rows));
        std::fill(ofResponses + upstream.first.features * layer_.leaves(),
                  ofResponses + layer_.components * layer_.leaves(), 0.0F);

        const int split = tree * layer_.depth;
        const int local = split - splits().first;
        const Block own = values.slice(local, layer_.depth);
        kernels::gatesBackward({own, parameters + layer_.thresholds + split, &inverseTemperatures_[local]}, slopes,
                               ofOpen,
                               {own, gradient + layer_.thresholds + split, gradient + layer_.logTemperatures + split});
    }
}

void TreeBlock::mixBackward(ConstBlock inputs, ConstBlock transposedInputs, ConstBlock valueGradient, float* gradient,
                            Block inputGradient, TreeScratch& scratch) const {
    const Block ofChoices = scratch.choiceGradient.first(splits().count).slice(0, layer_.inputs);
    if (sparse()) {
        // A choice of 0 passes no gradient to its logit, so only the others' gradients are needed.
        kernels::fill(ofChoices, 0);
        kernels::sparseMixBackward(entries(), inputs, valueGradient, ofChoices, inputGradient);
    } else {
        const Block transposed = scratch.transposedChoiceGradient.first(layer_.inputs).slice(0, splits().count);
        kernels::multiply(kernels::asFactor(valueGradient), transposedInputs, transposed, Write::Assign);
        kernels::transpose(transposed, ofChoices);
        if (!inputGradient.empty()) {
            kernels::multiply(kernels::asFactor(choices()), valueGradient, inputGradient, Write::Add);
        }
    }
    kernels::simplexBackward(layer_.choice.alpha, choices(), ofChoices);
    if (temperature_ != 1) {
        kernels::scale(ofChoices, 1 / temperature_);
    }
    kernels::copy(ofChoices,
                  {gradient + layer_.logits + splits().first, layer_.inputs, splits().count, layer_.splits()});
}

} // namespace tabscope::node
