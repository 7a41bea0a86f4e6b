#include "engine/models/tabnet/supervised.h"

#include "engine/kernels/elementwise.h"
#include "engine/models/tabnet/network.h"
#include "engine/nn/bias.h"
#include "engine/objectives/objective.h"

namespace tabscope::tabnet {
namespace {

class TaskHead final : public Head {
public:
    TaskHead(const Linear& linear, const Bias& bias, int rows)
        : linear_(linear),
          bias_(bias),
          decisions_(linear.inputs(), rows),
          decisionGradient_(linear.inputs(), rows),
          outputs_(linear.outputs(), rows),
          outputGradient_(linear.outputs(), rows) {}

    void read(Pass& pass, int step, ConstBlock decision) override {
        kernels::relu(decision, decisions_.first(pass.rows), step == 0 ? Write::Assign : Write::Add);
    }

    ConstBlock outputs(const Pass& pass, const Batch& /*batch*/, ConstBlock /*visible*/) override {
        const Block result = outputs_.first(pass.rows);
        linear_.forward(pass, decisions_.first(pass.rows), result);
        bias_.forward(pass.parameters, result);
        return result;
    }

    float backward(const Pass& pass, const Batch& batch, ConstBlock visible, float scale) override {
        const Block upstream = outputGradient_.first(pass.rows);
        const float loss =
            batch.targets.objective->loss(batch.targets, batch.rows, outputs(pass, batch, visible), scale, upstream);
        bias_.backward(upstream, pass.gradient);
        linear_.backward(pass, decisions_.first(pass.rows), upstream, decisionGradient_.first(pass.rows),
                         Write::Assign);
        return loss;
    }

    void backwardFrom(const Pass& pass, int output) override {
        const Block upstream = outputGradient_.first(pass.rows).slice(0, 1);
        kernels::fill(upstream, 1);
        linear_.slice(output, 1).backward(pass, decisions_.first(pass.rows), upstream,
                                          decisionGradient_.first(pass.rows), Write::Assign);
    }

    ConstBlock decisionGradient(const Pass& pass, int /*step*/) const override {
        return decisionGradient_.first(pass.rows);
    }

private:
    Linear linear_;
    Bias bias_;
    Buffer decisions_;
    Buffer decisionGradient_;
    Buffer outputs_;
    Buffer outputGradient_;
};

class Supervised final : public Network {
public:
    Supervised(const Options& options, const InputSchema& schema, int outputs)
        : Network(options, schema, options.real("read_cost") > 0),
          linear_(parts().linear("head", options.integer("n_d"), outputs, Parts::Use::Output)),
          bias_(parts().layout(), "head", options.isOn("output_bias") ? outputs : 0) {}

    std::unique_ptr<Head> head(int rows) const override { return std::make_unique<TaskHead>(linear_, bias_, rows); }
    int outputs() const override { return linear_.outputs(); }

    void writeHead(const Pass& pass, NetworkGraph& graph) const override {
        Symbol decisions = graph.steps.front().decision;
        for (const NetworkGraph::Step& step : std::span(graph.steps).subspan(1)) {
            decisions = decisions + step.decision;
        }
        graph.outputs = bias_.write(pass.parameters, linear_.write(pass, decisions));
    }

private:
    Linear linear_;
    Bias bias_;
};

} // namespace

std::unique_ptr<Model> buildSupervised(const Options& options, const InputSchema& schema, int outputs) {
    return std::make_unique<Supervised>(options, schema, outputs);
}

} // namespace tabscope::tabnet
