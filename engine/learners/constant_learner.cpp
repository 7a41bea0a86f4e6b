#include "engine/core/stored_matrix.h"
#include "engine/learners/fold_sample.h"
#include "engine/objectives/objective.h"

namespace tabscope {
namespace {

class ConstantGuess final : public FittedLearner {
public:
    explicit ConstantGuess(Vector outputs) : outputs_(std::move(outputs)) {}

    Matrix outputs(const Inputs& /*inputs*/, RowSpan rows) const override {
        return outputs_.transpose().replicate(std::ssize(rows), 1);
    }

    io::Json save(io::ArchiveWriter& blocks) const override { return {{"outputs", io::storeMatrix(blocks, outputs_)}}; }

private:
    Vector outputs_;
};

class ConstantLearner final : public Learner {
public:
    std::string key() const override { return "constant"; }
    Message name(Task /*task*/) const override { return Message::tr("Constant guess"); }
    Message nameInSentence(Task /*task*/) const override { return Message::tr("a constant guess"); }
    bool readsInputs() const override { return false; }

    Fit fit(const FoldData& data, Random random, RunContext& /*context*/) const override {
        const auto guessFrom = [&](RowSpan rows) {
            return std::make_shared<ConstantGuess>(data.targets.objective->constantOutputs(data.targets, rows));
        };
        const FoldSample sample(data, random);
        const Validation validation = sample.validateFolds(
            [&](int fold) { return guessFrom(data.folds[fold].training)->outputs(data.inputs, sample.rows()); });
        Fit fit{guessFrom(allRowsOf(data.folds.front())), validation};
        // The guess from all rows. Guesses that differ by fold would seem to rank the rows, and the wrong way round.
        for (const Fold& fold : data.folds) {
            fit.heldOut.push_back(fit.fitted->outputs(data.inputs, fold.validation));
        }
        return fit;
    }

    std::shared_ptr<const FittedLearner> load(io::ArchiveReader& blocks, const io::Json& json,
                                              const Preprocessor& /*preprocessor*/, int outputs) const override {
        const auto guess = io::loadMatrix<Matrix>(blocks, json.at("outputs"));
        io::require(guess.size() == outputs && guess.allFinite());
        return std::make_shared<ConstantGuess>(guess.reshaped());
    }
};

} // namespace

const Learner& constantLearner() {
    static const ConstantLearner learner;
    return learner;
}

} // namespace tabscope
