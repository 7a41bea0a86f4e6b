#include "engine/core/parallel.h"
#include "engine/core/run_context.h"
#include "engine/core/stored_matrix.h"
#include "engine/features/preprocessor.h"
#include "engine/learners/fold_sample.h"
#include "engine/learners/linear_design.h"
#include "engine/models/network_graph.h"
#include "engine/objectives/objective.h"

namespace tabscope {
namespace {

LinearDesign designOf(const Preprocessor& preprocessor, const Inputs& inputs, RowSpan rows, bool unscaled) {
    if (unscaled) {
        return {preprocessor.schema(), preprocessor.unscaled(inputs, rows), allRows(static_cast<int>(rows.size()))};
    }
    return {preprocessor.schema(), inputs, rows};
}

class LinearModel final : public FittedLearner {
public:
    LinearModel(Preprocessor preprocessor, Matrix coefficients, bool readsUnscaled)
        : preprocessor_(std::move(preprocessor)),
          coefficients_(std::move(coefficients)),
          readsUnscaled_(readsUnscaled) {}

    Matrix outputs(const Inputs& inputs, RowSpan rows) const override {
        constexpr std::size_t blockRows = 1024;
        Matrix outputs(std::ssize(rows), coefficients_.rows());
        for (std::size_t first = 0; first < rows.size(); first += blockRows) {
            const RowSpan block = rows.subspan(first, std::min(blockRows, rows.size() - first));
            const LinearDesign design = designOf(preprocessor_, inputs, block, readsUnscaled_);
            outputs.middleRows(first, design.rows()) = design.outputs(coefficients_).transpose();
        }
        return outputs;
    }

    void writeGraph(NetworkGraph& network) const override {
        if (readsUnscaled_) {
            throw UsageError(Message::tr("This linear model reads its numbers unscaled, which the ONNX export cannot "
                                         "do. Use the model file, or export the network or XGBoost."));
        }
        network.outputs = LinearDesign::writeOutputs(preprocessor_.schema(), coefficients_, network);
    }

    io::Json save(io::ArchiveWriter& blocks) const override {
        return {{"coefficients", io::storeMatrix(blocks, coefficients_)}, {"unscaled", readsUnscaled_}};
    }

private:
    Preprocessor preprocessor_;
    /// outputs x features: a bias, each number's rank and value, then each category's levels.
    Matrix coefficients_;
    bool readsUnscaled_; ///< Whether those values are `Preprocessor::unscaled`, and not the network's own.
};

/// A design, with the penalty that validates best on it.
struct TunedDesign {
    LinearDesign design;
    Validation validation;
    float penalty = 0;
    std::vector<Matrix> coefficients; ///< For each fold.
};

/// Lowers the penalty for as long as validation gains. Each fit starts from the one before.
TunedDesign tunePenalty(LinearDesign design, const FoldSample& sample, const Targets& targets,
                        const RunContext& context) {
    constexpr std::array strengths{300.0F, 30.0F, 3.0F, 0.3F}; // The penalty, times the rows.
    TunedDesign best{std::move(design)};
    best.design.standardise();
    std::vector<Matrix> coefficients;
    for (const Fold& fold : sample.folds()) {
        Matrix& start = coefficients.emplace_back(Matrix::Zero(targets.objective->outputs(), best.design.features()));
        start.col(0) = targets.objective->constantOutputs(targets, fold.training);
    }
    for (const float strength : strengths) {
        const float penalty = strength / best.design.rows();
        for (std::size_t fold = 0; fold < coefficients.size(); ++fold) {
            context.throwIfCancelled();
            best.design.fit(sample.targetsOf(sample.folds()[fold].training), penalty, coefficients[fold]);
        }
        const Validation validation =
            sample.validateFolds([&](int fold) { return Matrix(best.design.outputs(coefficients[fold]).transpose()); });
        if (best.penalty > 0 && validation.loss >= best.validation.loss) {
            break;
        }
        best.validation = validation;
        best.penalty = penalty;
        best.coefficients = coefficients;
    }
    return best;
}

class LinearLearner final : public Learner {
public:
    std::string key() const override { return "linear"; }

    Message name(Task task) const override {
        return task == Task::Classification ? Message::tr("Logistic regression") : Message::tr("Linear regression");
    }

    Message shortName(Task task) const override {
        return task == Task::Classification ? Message::tr("Logistic model") : Message::tr("Linear model");
    }

    Message nameInSentence(Task task) const override {
        return task == Task::Classification ? Message::tr("logistic regression") : Message::tr("linear regression");
    }

    Fit fit(const FoldData& data, Random random, RunContext& context) const override {
        const FoldSample sample(data, random);
        // Scaled values tame outliers, but only unscaled ones can follow a straight line.
        std::array<std::unique_ptr<TunedDesign>, 2> tuned;
        parallelFor(tuned.size(), [&](int unscaled) {
            LinearDesign design = designOf(data.preprocessor, data.inputs, sample.rows(), unscaled == 1);
            tuned.at(unscaled) =
                std::make_unique<TunedDesign>(tunePenalty(std::move(design), sample, data.targets, context));
        });
        context.checkpoint();
        const bool readsUnscaled = tuned[1]->validation.loss < tuned[0]->validation.loss;
        TunedDesign& best = *tuned.at(readsUnscaled ? 1 : 0);
        const auto modelOf = [&](const Matrix& coefficients) {
            return std::make_shared<LinearModel>(data.preprocessor, best.design.unstandardised(coefficients),
                                                 readsUnscaled);
        };
        Fit fit{.validation = best.validation};
        for (std::size_t fold = 0; fold < data.folds.size(); ++fold) {
            fit.heldOut.push_back(modelOf(best.coefficients[fold])->outputs(data.inputs, data.folds[fold].validation));
        }
        best.design.fit(sample.targetsOf(allRowsOf(data.folds.front())), best.penalty, best.coefficients.front());
        fit.fitted = modelOf(best.coefficients.front());
        return fit;
    }

    std::shared_ptr<const FittedLearner> load(io::ArchiveReader& blocks, const io::Json& json,
                                              const Preprocessor& preprocessor, int outputs) const override {
        auto coefficients = io::loadMatrix<Matrix>(blocks, json.at("coefficients"));
        io::require(coefficients.rows() == outputs && coefficients.allFinite() &&
                    coefficients.cols() == LinearDesign::featureCount(preprocessor.schema()));
        return std::make_shared<LinearModel>(preprocessor, std::move(coefficients), json.at("unscaled").get<bool>());
    }
};

} // namespace

const Learner& linearLearner() {
    static const LinearLearner learner;
    return learner;
}

} // namespace tabscope
