#include "engine/training/estimates.h"

#include "engine/core/parallel.h"
#include "engine/kernels/product.h"
#include "engine/nn/buffer.h"
#include "engine/objectives/objective.h"
#include "engine/training/muon.h"
#include "engine/training/schedule.h"

#include <chrono>

namespace tabscope {
namespace {

double weightBytes(const Model& model, const Options& options) {
    // Weights, gradient, two moments, the best, the one being validated and its predictor's; then the averaged.
    const int copies = 7 + (options.choice("averaging") == "checkpoints" ? 5 : 1);
    return 1.0 * copies * sizeof(float) * model.layout().parameterCount();
}

double activationBytes(const Model& model, const Options& options, int trainingRows) {
    return model.workspaceBytes(Schedule(options, trainingRows, 0).batchRows());
}

/// Operations a second on one core: the fastest of a few small products, which take about a millisecond in all.
double measureProductRate() {
    constexpr int size = 96;
    const Buffer left(size, size);
    const Buffer right(size, size);
    Buffer result(size, size);
    double rate = 0;
    for (int attempt = 0; attempt < 50; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        kernels::multiply(kernels::asFactor(left.all()), right.all(), result.all(), Write::Assign);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        rate = std::max(rate, 2.0 * size * size * size / std::max(taken.count(), 1e-6));
    }
    return rate;
}

/// Work that is bound by memory counts as the operations that would take as long.
double operationsPerStep(const Model& model, const Options& options, int batchRows, int columns) {
    constexpr double encodingOfCell = 2500;
    constexpr double updateOfParameter = 500;
    double operations = batchRows * (model.operationsPerRow() + encodingOfCell * columns) +
                        updateOfParameter * model.layout().parameterCount();
    for (const Tensor& tensor : model.layout().tensors()) {
        if (Muon::moves(tensor, options)) {
            operations += Muon::operations(tensor);
        }
    }
    return operations;
}

} // namespace

double trainingBytes(const Model& model, const Options& options, int trainingRows, int members) {
    return members * (weightBytes(model, options) + activationBytes(model, options, trainingRows));
}

void refuseIfTooLarge(const Model& model, const Options& options, int trainingRows, int members, double available) {
    const double needed = trainingBytes(model, options, trainingRows, members);
    if (needed <= available) {
        return;
    }
    std::string keys = members > 1 ? "members, " : "";
    const bool activationsLead = activationBytes(model, options, trainingRows) > weightBytes(model, options);
    keys += activationsLead ? "batch_size, " + model.sizeOptions() : model.sizeOptions();
    const auto gigabytes = [](double bytes) { return std::round(bytes / 1e8) / 10; };
    throw Error(
        Message::tr("This run needs about %1 GB of memory, and only %2 GB is free. Lower one of these options: %3.")
            .with(gigabytes(needed), gigabytes(available), keys));
}

double estimateSeconds(const ModelKind& kind, const std::vector<Options>& candidates, const TableShape& shape) {
    static const double productRate = measureProductRate();
    constexpr double shareOfRate = 0.62;
    InputSchema schema{shape.columns};
    for (int column = 0; column < shape.columns; ++column) {
        schema.fields.push_back({column, FieldKind::Number, shape.rows});
    }
    double operations = 0;
    for (const Options& options : candidates) {
        const Schedule schedule(options, shape.rows * 9 / 10, 0);
        const auto model = kind.build(options, schema, objectiveFor(shape.classes)->outputs());
        // Training the scouts and planning take about as long again as the members, and a little more.
        const double phases = model->planDepth() > 0 ? 2.2 : 1;
        operations += phases * operationsPerStep(*model, options, schedule.batchRows(), shape.columns) *
                      schedule.totalSteps() * options.integer("members");
    }
    return operations / (shareOfRate * productRate * threadCount());
}

} // namespace tabscope
