#include "engine/training/baselines.h"

#include "engine/core/parallel.h"
#include "engine/core/run_context.h"
#include "engine/data/preprocessor.h"
#include "engine/training/linear_model.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace tabscope {
namespace {

/// The rows that the baselines see, in random order.
struct Sample {
    Rows rows;
    Targets targets;

    /// Weights that sum to 1 over those of `part` that are in the sample, and are 0 elsewhere.
    Vector weightsOn(RowSpan part) const {
        Vector weights(std::ssize(rows));
        for (int index = 0; index < weights.size(); ++index) {
            weights(index) = std::ranges::binary_search(part, rows[index]) ? targets.weights[index] : 0;
        }
        return weights.sum() > 0 ? Vector(weights / weights.sum()) : weights;
    }
};

Sample drawSample(const Inputs& inputs, const Targets& targets, const Fold& fold, Random random) {
    constexpr int productsPerPass = 4'000'000;
    const int mostRows = std::clamp(productsPerPass / (2 * inputs.fields() + 1) / targets.outputs(), 2'000, 20'000);
    Sample sample{.rows = fold.training, .targets = {.classes = targets.classes}};
    std::ranges::copy(fold.validation, std::back_inserter(sample.rows));
    random.shuffle(sample.rows);
    sample.rows.resize(std::min<std::size_t>(sample.rows.size(), mostRows));
    for (const int row : sample.rows) {
        sample.targets.values.push_back(targets.values[row]);
        sample.targets.weights.push_back(targets.weights.empty() ? 1 : targets.weights[row]);
    }
    return sample;
}

/// The weighted mean, or the logits of the classes' shares, with half a row added so that none is impossible.
Vector constantOutputs(const Targets& targets, RowSpan rows) {
    Eigen::VectorXd sums = Eigen::VectorXd::Constant(std::max(targets.classes, 1), targets.classes > 0 ? 0.5 : 0);
    double total = std::numeric_limits<double>::min();
    for (const int row : rows) {
        const double weight = targets.weights.empty() ? 1 : targets.weights[row];
        total += weight;
        if (targets.classes > 0) {
            sums(static_cast<int>(targets.values[row])) += weight;
        } else {
            sums(0) += weight * targets.values[row];
        }
    }
    Vector outputs(targets.outputs());
    for (int output = 0; output < outputs.size(); ++output) {
        outputs(output) = targets.classes == 0   ? sums(0) / total
                          : targets.classes == 2 ? std::log(sums(1) / sums(0))
                                                 : std::log(sums(output) / sums.mean());
    }
    return outputs;
}

/// A linear model on its way along the penalties, for one fold.
struct Trial {
    Vector training;
    Vector validation;
    Matrix coefficients;
};

BaselineMark measure(Baseline baseline, const LinearDesign& design, const Targets& targets,
                     const std::vector<Trial>& trials) {
    BaselineMark mark{.baseline = baseline};
    for (const Trial& trial : trials) {
        Matrix outputs = design.outputs(trial.coefficients);
        const Vector weights = trial.validation / trials.size();
        for (int row = 0; targets.classes > 0 && row < design.rows(); ++row) {
            int predicted = outputs(0, row) >= 0 ? 1 : 0;
            if (targets.classes > 2 && weights(row) > 0) {
                outputs.col(row).maxCoeff(&predicted);
            }
            mark.validationMetric += predicted == static_cast<int>(targets.values[row]) ? weights(row) : 0;
        }
        mark.validationLoss += lossAndGradient(outputs, targets, weights);
    }
    if (targets.classes == 0) {
        mark.validationMetric = std::sqrt(mark.validationLoss);
    }
    return mark;
}

LinearDesign designOf(const Preprocessor& preprocessor, const Inputs& inputs, RowSpan rows, bool unscaled) {
    if (unscaled) {
        return {preprocessor.schema(), preprocessor.unscaled(inputs, rows), allRows(static_cast<int>(rows.size()))};
    }
    return {preprocessor.schema(), inputs, rows};
}

/// The constant guess, on as many folds as a small sample needs for a steady score.
std::vector<Trial> startTrials(const Sample& sample, const Targets& targets, std::span<const Fold> folds,
                               Eigen::Index features) {
    constexpr std::size_t rowsOverAllTrials = 10'000;
    std::vector<Trial> trials;
    for (const Fold& fold :
         folds.first(std::clamp<std::size_t>(rowsOverAllTrials / sample.rows.size(), 1, folds.size()))) {
        Matrix coefficients = Matrix::Zero(targets.outputs(), features);
        coefficients.col(0) = constantOutputs(targets, fold.training);
        trials.push_back({sample.weightsOn(fold.training), sample.weightsOn(fold.validation), std::move(coefficients)});
    }
    return trials;
}

/// A design, with the penalty that validates best on it.
struct TunedDesign {
    LinearDesign design;
    BaselineMark mark;
    float penalty = 0;
    Matrix coefficients;
};

TunedDesign tunePenalty(LinearDesign design, const Targets& targets, std::vector<Trial> trials,
                        const RunContext& context) {
    constexpr std::array strengths{300.0F, 30.0F, 3.0F, 0.3F}; // The penalty, times the rows.
    TunedDesign best{std::move(design)};
    best.design.standardise();
    for (const float strength : strengths) {
        const float penalty = strength / best.design.rows();
        for (Trial& trial : trials) {
            context.throwIfCancelled();
            best.design.fit(targets, trial.training, penalty, trial.coefficients);
        }
        const BaselineMark mark = measure(Baseline::Linear, best.design, targets, trials);
        if (best.penalty > 0 && mark.validationLoss >= best.mark.validationLoss) {
            break;
        }
        best.mark = mark;
        best.penalty = penalty;
        best.coefficients = trials.front().coefficients;
    }
    return best;
}

} // namespace

Message baselineName(Baseline baseline, Task task) {
    if (baseline == Baseline::Constant) {
        return Message::tr("Constant guess");
    }
    return task == Task::Classification ? Message::tr("Logistic regression") : Message::tr("Linear regression");
}

Matrix Baselines::outputs(Baseline baseline, const Preprocessor& preprocessor, const Inputs& inputs,
                          RowSpan rows) const {
    if (baseline == Baseline::Constant) {
        return constant.transpose().replicate(std::ssize(rows), 1);
    }
    constexpr std::size_t blockRows = 1024;
    Matrix outputs(std::ssize(rows), linear.rows());
    for (std::size_t first = 0; first < rows.size(); first += blockRows) {
        const RowSpan block = rows.subspan(first, std::min(blockRows, rows.size() - first));
        const LinearDesign design = designOf(preprocessor, inputs, block, readsUnscaled);
        outputs.middleRows(first, design.rows()) = design.outputs(linear).transpose();
    }
    return outputs;
}

FittedBaselines fitBaselines(const Preprocessor& preprocessor, const Inputs& inputs, const Targets& targets,
                             std::span<const Fold> folds, Random random, RunContext& context) {
    const Sample sample = drawSample(inputs, targets, folds.front(), random);
    const std::vector<Trial> trials =
        startTrials(sample, targets, folds, LinearDesign::featureCount(preprocessor.schema()));

    // Scaled values tame outliers, but only unscaled ones can follow a straight line.
    std::array<std::unique_ptr<TunedDesign>, 2> tuned;
    parallelFor(tuned.size(), [&](int unscaled) {
        tuned.at(unscaled) = std::make_unique<TunedDesign>(
            tunePenalty(designOf(preprocessor, inputs, sample.rows, unscaled == 1), sample.targets, trials, context));
    });
    context.checkpoint();
    const bool readsUnscaled = tuned[1]->mark.validationLoss < tuned[0]->mark.validationLoss;
    auto& [design, mark, penalty, coefficients] = *tuned.at(readsUnscaled ? 1 : 0);

    Rows all;
    std::ranges::merge(folds.front().training, folds.front().validation, std::back_inserter(all));
    design.fit(sample.targets, sample.weightsOn(all), penalty, coefficients);
    return {{constantOutputs(targets, all), design.unstandardised(std::move(coefficients)), readsUnscaled},
            {measure(Baseline::Constant, design, sample.targets, trials), mark}};
}

} // namespace tabscope
