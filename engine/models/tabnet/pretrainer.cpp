#include "engine/models/tabnet/pretrainer.h"

#include "engine/kernels/elementwise.h"
#include "engine/models/tabnet/network.h"
#include "engine/nn/bias.h"
#include "engine/nn/reconstruction.h"

namespace tabscope::tabnet {
namespace {

/// Passes each step's decision through a feature transformer, sums the results and maps them to the cells.
struct Decoder {
    Decoder(Parts& parts, const Options& options, int outputs)
        : linear(parts.linear("decoder.head", options.integer("n_d"), outputs, Parts::Use::Output)),
          bias(parts.layout(), "decoder.head", options.isOn("output_bias") ? outputs : 0) {
        const int width = linear.inputs();
        const std::vector<Linear> shared = sharedProjections(parts, "decoder", 1, width, width);
        for (int step = 1; step <= options.integer("n_steps"); ++step) {
            transformers.emplace_back(parts, "decoder.transformer." + std::to_string(step), shared, 1, width, width);
        }
    }

    Linear linear;
    Bias bias;
    std::vector<FeatureTransformer> transformers;
};

class DecoderHead final : public Head {
public:
    DecoderHead(const Decoder& decoder, const Reconstruction& task, int rows)
        : decoder_(decoder),
          task_(task),
          sum_(width(), rows),
          sumGradient_(width(), rows),
          upstream_(width(), rows),
          scratch_(2 * width(), rows),
          outputs_(task.outputs(), rows),
          outputGradient_(task.outputs(), rows),
          losses_(1, rows) {
        for (const FeatureTransformer& transformer : decoder.transformers) {
            steps_.push_back({Buffer(width(), rows), Buffer(width(), rows), transformer.activations(rows)});
        }
    }

    void read(Pass& pass, int step, ConstBlock decision) override {
        const Block input = steps_[step].decision.first(pass.rows);
        kernels::relu(decision, input, Write::Assign);
        if (step == 0) {
            kernels::fill(sum_.first(pass.rows), 0);
        }
        kernels::addBlock(decoder_.transformers[step].forward(pass, input, steps_[step].transformer), 1,
                          sum_.first(pass.rows));
    }

    ConstBlock outputs(const Pass& pass, const Batch& batch, ConstBlock visible) override {
        return rowLosses(pass, batch, visible, 0);
    }

    float backward(const Pass& pass, const Batch& batch, ConstBlock visible, float scale) override {
        const int rows = pass.rows;
        float loss = 0;
        kernels::addRowSums(rowLosses(pass, batch, visible, scale), &loss);
        decoder_.bias.backward(outputGradient_.first(rows), pass.gradient);
        decoder_.linear.backward(pass, sum_.first(rows), outputGradient_.first(rows), sumGradient_.first(rows),
                                 Write::Assign);
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            Step& own = steps_[step];
            kernels::copy(sumGradient_.first(rows), upstream_.first(rows));
            decoder_.transformers[step].backward(pass, own.decision.first(rows), own.transformer, upstream_.first(rows),
                                                 scratch_.first(rows), own.gradient.first(rows), Write::Assign);
        }
        return loss;
    }

    ConstBlock decisionGradient(const Pass& pass, int step) const override {
        return steps_[step].gradient.first(pass.rows);
    }

private:
    struct Step {
        Buffer decision;
        Buffer gradient;
        FeatureTransformer::Activations transformer;
    };

    int width() const { return decoder_.linear.inputs(); }

    ConstBlock rowLosses(const Pass& pass, const Batch& batch, ConstBlock visible, float scale) {
        const Block restored = outputs_.first(pass.rows);
        decoder_.linear.forward(pass, sum_.first(pass.rows), restored);
        decoder_.bias.forward(pass.parameters, restored);
        task_.loss(batch.inputs, batch.rows, visible, restored, scale, losses_.all().data,
                   outputGradient_.first(pass.rows));
        return losses_.first(pass.rows);
    }

    const Decoder& decoder_;
    const Reconstruction& task_;
    std::vector<Step> steps_;
    Buffer sum_;
    Buffer sumGradient_;
    Buffer upstream_;
    Buffer scratch_;
    Buffer outputs_;
    Buffer outputGradient_;
    Buffer losses_;
};

class Pretrainer final : public Network {
public:
    Pretrainer(std::unique_ptr<const Reconstruction> task, const Options& options, const InputSchema& schema)
        : Network(options, schema), task_(std::move(task)), decoder_(parts(), options, task_->outputs()) {}

    std::unique_ptr<Head> head(int rows) const override {
        return std::make_unique<DecoderHead>(decoder_, *task_, rows);
    }
    int outputs() const override { return 1; }
    bool hidesCells() const override { return true; }
    void markVisible(const Batch& batch, Block visible) const override {
        task_->markVisible(batch.rows, batch.random, visible);
    }

private:
    std::unique_ptr<const Reconstruction> task_;
    Decoder decoder_;
};

} // namespace

std::unique_ptr<Model> buildPretrainer(const Options& options, const InputSchema& schema) {
    return buildPretrainerFor(std::make_unique<CellReconstruction>(schema, options.real("hidden_share")), options,
                              schema);
}

std::unique_ptr<Model> buildPretrainerFor(std::unique_ptr<const Reconstruction> task, const Options& options,
                                          const InputSchema& schema) {
    return std::make_unique<Pretrainer>(std::move(task), options, schema);
}

} // namespace tabscope::tabnet
