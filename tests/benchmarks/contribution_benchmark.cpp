// Measures how far a model's contributions are from Shapley values against all its training rows, once with the
// synthetic background that models hold and once with 256 real training rows.
//
//     contribution_benchmark TABLE TARGET

#include "engine/core/run_context.h"
#include "engine/explain/contributions.h"
#include "engine/formats/read_table.h"
#include "engine/learners/synthetic_rows.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/train/train.h"

#include <cstdio>

using namespace tabscope;

namespace {

constexpr int mostTableRows = 5000;
constexpr int explainedRows = 12;
constexpr int draws = 10;

/// rows x columns, for the last output.
Eigen::MatrixXd contributionsWith(Subject subject, const Inputs& background, const Inputs& rows, int paths = 0) {
    subject.background = background;
    const ShapleySampler sampler(subject, paths);
    Eigen::MatrixXd values(rows.rows(), subject.columns());
    for (int row = 0; row < rows.rows(); ++row) {
        values.row(row) = sampler.explain(rows, row, subject.objective->predictionColumns() - 1).values;
    }
    return values;
}

void measure(const Table& table, const std::string& target) {
    RunContext context;
    const TrainSettings settings{.target = target, .preset = "fast", .changes = {{"members", 2.0}}};
    const TrainResult result = train({table, settings}, context);
    const Preprocessor& preprocessor = result.model.preprocessor();
    const Subject subject = subjectOf(result.model);
    const Inputs training = preprocessor.transform(table, result.split.training);
    const Inputs rows = preprocessor.transform(table, sampleRows(result.split.test, explainedRows));
    // Every training row starts as many paths as any other, and there are about 8,000.
    const int referencePaths = 2 * training.rows() * (4000 / training.rows());
    const Eigen::MatrixXd reference = contributionsWith(subject, training, rows, referencePaths);
    const auto squaredErrorWith = [&](const Inputs& background) {
        return (contributionsWith(subject, background, rows) - reference).squaredNorm() / reference.squaredNorm();
    };

    double real = 0;
    double synthetic = 0;
    for (int draw = 0; draw < draws; ++draw) {
        Rows sample = result.split.training;
        Random(draw).shuffle(sample);
        sample.resize(std::min<std::size_t>(sample.size(), 256));
        real += squaredErrorWith(preprocessor.transform(table, sample)) / draws;
        synthetic += squaredErrorWith(synthesiseRows(training, subject.schema, Random(draw))) / draws;
    }
    std::printf("Relative error with real rows: %.1f%%, with synthetic rows: %.1f%%\n", 100 * std::sqrt(real),
                100 * std::sqrt(synthetic));
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::puts("Usage: contribution_benchmark TABLE TARGET");
        return 2;
    }
    const Table table = readTable(TableSource::file(argv[1])).table;
    measure(table.select(sampleRows(allRows(table.rows()), mostTableRows)), argv[2]);
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
