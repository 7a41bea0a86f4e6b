#include "engine/explain/permutation.h"

#include "engine/core/run_context.h"
#include "engine/explain/column_search.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

Eigen::VectorXd rowLosses(const Subject& subject, const Predictions& predictions, std::span<const double> actual) {
    constexpr double leastProbability = 1e-7;
    Eigen::VectorXd losses(predictions.rows());
    for (int row = 0; row < losses.size(); ++row) {
        losses[row] = subject.objective->rowLoss(predictions, row, actual[row], leastProbability);
    }
    return losses;
}

Eigen::VectorXd permutationImportance(const Subject& subject, const Inputs& inputs, RowSpan rows,
                                      std::span<const double> actual, RunContext& context) {
    const double perColumn = std::clamp(subject.affordableRows(1.5) / subject.columns(), 300.0, 8000.0);
    const Rows sample = sampleRows(rows, perColumn);
    const std::vector<double> truth = valuesAt(actual, sample);
    const int repeats = std::clamp(static_cast<int>(perColumn / static_cast<double>(sample.size())), 1, 10);
    const Eigen::VectorXd intact = rowLosses(subject, subject.predict(inputs, sample), truth);
    const std::vector<ColumnFields> fields = fieldsByColumn(subject.schema);

    return harmOfEachColumn(subject.columns(), context, [&](Range run) {
        double growth = 0;
        for (int repeat = 0; repeat < repeats; ++repeat) {
            Rows donors = sample;
            Random(repeat).shuffle(donors);
            const Inputs shuffled =
                withColumnsFrom(inputs, sample, donors, std::span(fields).subspan(run.first, run.count));
            growth += (rowLosses(subject, subject.predict(shuffled), truth) - intact).mean();
        }
        return growth / repeats;
    });
}

std::vector<double> valuesAt(std::span<const double> values, RowSpan rows) {
    std::vector<double> chosen(rows.size());
    std::ranges::transform(rows, chosen.begin(), [&](int row) { return values[row]; });
    return chosen;
}

} // namespace tabscope
