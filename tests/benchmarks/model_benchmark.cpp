// Training steps and prediction, at the shapes that compare_speed.py also times the peers at.

#include "engine/core/parallel.h"
#include "engine/kernels/isa.h"
#include "engine/kernels/product.h"
#include "engine/models/predictor.h"
#include "engine/models/registry.h"
#include "engine/nn/buffer.h"
#include "engine/objectives/objective.h"
#include "engine/training/trainer.h"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <fstream>

using namespace tabscope;

namespace {

struct Shape {
    std::string name;
    std::string model;
    int columns = 0;
    int classes = 2;
    Options options;
    std::string preset = "paper";
    int rows = 32768;
    int stepsBeforePredicting = 0; ///< Training makes NODE's choices sparse, and its predictions faster.
};

std::vector<Shape> shapes() {
    const auto tabnet = [](double width, double steps, double batch, double virtualBatch) {
        return Options{{"n_d", width},
                       {"n_a", width},
                       {"n_steps", steps},
                       {"batch_size", batch},
                       {"virtual_batch_size", virtualBatch}};
    };
    const auto node = [](double layers, double trees) {
        return Options{{"layers", layers}, {"trees", trees}, {"tree_dim", 1.0}};
    };
    return {{"tabnet_small", "tabnet", 14, 2, tabnet(8, 3, 1024, 128)},
            {"tabnet_medium", "tabnet", 54, 7, tabnet(32, 4, 1024, 128)},
            {"tabnet_large", "tabnet", 54, 7, tabnet(64, 5, 16384, 512)},
            {"node_2048", "node", 28, 0, node(1, 2048)},
            {"node_8x128", "node", 28, 0, node(8, 128)},
            {.name = "node_8x128_trained",
             .model = "node",
             .columns = 28,
             .classes = 0,
             .options = node(8, 128).with({{"depth", 6.0}}),
             .preset = "balanced",
             .stepsBeforePredicting = 1000},
            {"node_26_classes", "node", 16, 26, node(1, 256)},
            {"node_1000_columns", "node", 1000, 0, node(1, 256)},
            {"tabnet_balanced", "tabnet", 14, 2, {}, "balanced"},
            {"node_balanced", "node", 14, 2, {}, "balanced"}};
}

/// A model on normal random columns, whose target follows from the first two.
struct Subject {
    explicit Subject(const Shape& shape)
        : schema{shape.columns},
          inputs(shape.rows, shape.columns),
          targets{objectiveFor(shape.classes)},
          fold{allRows(shape.rows), {0}} {
        Random random(1);
        for (int column = 0; column < shape.columns; ++column) {
            schema.fields.push_back({column, FieldKind::Number, shape.rows});
        }
        for (const int row : fold.training) {
            const std::span<Cell> cells = inputs.row(row);
            std::ranges::generate(cells, [&] { return Cell{random.uniform(), random.normal()}; });
            const float score = cells[0].value * cells[1].value;
            targets.values.push_back(
                shape.classes == 0 ? score
                                   : std::floor((static_cast<float>(shape.classes) - 0.01F) / (1 + std::exp(-score))));
        }
        const ModelKind& kind = modelKind(shape.model);
        const Options endless = {{"epochs", 1e6}, {"patience", 0.0}, {"validation_steps", 1e6}};
        options = kind.candidates(shape.preset, {shape.rows, shape.columns, shape.classes}, shape.options.with(endless))
                      .front();
        model = kind.build(options, schema, targets.objective->outputs());
    }

    Trainer trainer() const { return {{*model, inputs, targets, fold}, options, Random(1)}; }

    InputSchema schema;
    Inputs inputs;
    Targets targets;
    Fold fold;
    Options options;
    std::unique_ptr<Model> model;
};

/// Not from getrusage, which also counts the process that started this one.
double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes / 1024;
}

/// The choice function, the forward and backward passes and the optimiser, from the first steps of a run.
void step(benchmark::State& timer, const Shape& shape) {
    const Subject subject(shape);
    Trainer trainer = subject.trainer();
    TrainerState state = trainer.start(trainer.initialWeights());
    trainer.advance(state);
    for ([[maybe_unused]] auto iteration : timer) {
        trainer.advance(state);
    }
    timer.counters["peak_megabytes"] = peakMegabytes();
}

void predict(benchmark::State& timer, const Shape& shape) {
    const Subject subject(shape);
    Trainer trainer = subject.trainer();
    TrainerState state = trainer.start(trainer.initialWeights());
    while (state.step < shape.stepsBeforePredicting) {
        trainer.advance(state);
    }
    const auto predictor = subject.model->predictor(state.weights);
    for ([[maybe_unused]] auto iteration : timer) {
        benchmark::DoNotOptimize(predictor->outputs(subject.inputs, subject.fold.training));
    }
    timer.SetItemsProcessed(timer.iterations() * shape.rows);
}

/// The machine's limit: every thread multiplies matrices that stay in its cache.
void peakRate(benchmark::State& timer) {
    constexpr int size = 192;
    constexpr int repeats = 50;
    for ([[maybe_unused]] auto iteration : timer) {
        parallelFor(threadCount(), [](int /*thread*/) {
            const Buffer factor(size, size);
            Buffer result(size, size);
            for (int repeat = 0; repeat < repeats; ++repeat) {
                kernels::multiply(kernels::asFactor(factor.all()), factor.all(), result.all(), Write::Assign);
            }
        });
    }
    timer.SetItemsProcessed(timer.iterations() * threadCount() * repeats * 2 * size * size * size);
}

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (const char* threads = std::getenv("TABSCOPE_THREADS")) {
        setThreadCount(std::stoi(threads));
    }
    if (const char* name = std::getenv("TABSCOPE_INSTRUCTION_SET")) {
        kernels::useInstructionSet(name);
    }
    benchmark::RegisterBenchmark("peak_rate", peakRate)->UseRealTime()->Unit(benchmark::kMillisecond);
    for (const Shape& shape : shapes()) {
        for (const auto& [prefix, function] : {std::pair{"step/", &step}, {"predict/", &predict}}) {
            benchmark::RegisterBenchmark((prefix + shape.name).c_str(), function, shape)
                ->UseRealTime()
                ->Unit(benchmark::kMillisecond);
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}
