#include "engine/workflows/explain/row_contributions.h"

#include "engine/workflows/explain/explain.h"

namespace tabscope {

void ContributionJob::run(const Inputs& inputs, const Predictions& predictions, RowSpan rows,
                          std::optional<int> chosenClass, RunContext& context, ContributionVisitor visit) const {
    const auto explainPiece = [&](int first, int count) {
        const RowSpan piece = rows.subspan(first, count);
        const std::vector<int> outputs = explainedOutputs(predictions, piece, chosenClass);
        const std::vector<RowContributions> explained = sampler_.explain(inputs, piece, outputs);
        for (int place = 0; place < count; ++place) {
            visit(first + place, outputs[place], explained[place].values);
        }
    };
    forEachPiece(static_cast<int>(rows.size()), sampler_.rowsPerPiece(), context,
                 Message::tr("Computing contributions"), explainPiece);
}

} // namespace tabscope
