#include "engine/workflows/predict/reasons.h"

#include "engine/explain/contributions.h"
#include "engine/workflows/explain/explain.h"

namespace tabscope {
namespace {

struct Reason {
    std::string_view column;
    double contribution = 0;
};

std::vector<Reason> topReasons(const Eigen::VectorXd& contributions, int count, const Preprocessor& preprocessor) {
    std::vector<Reason> reasons(count);
    const std::vector<int> order = largestFirst(contributions.cwiseAbs());
    for (int place = 0; place < count && contributions[order[place]] != 0; ++place) {
        reasons[place] = {preprocessor.columns()[order[place]].name, contributions[order[place]]};
    }
    return reasons;
}

} // namespace

ExtraColumns reasonColumns(const TrainedModel& model, int count) {
    count = std::min(count, model.preprocessor().schema().columns);
    ExtraColumns extra;
    for (int place = 1; place <= count; ++place) {
        extra.names.push_back("reason_" + std::to_string(place));
        extra.names.push_back(extra.names.back() + "_contribution");
    }
    extra.prepare = [model, count](const ScoredBlock& block, RunContext& context) {
        const Subject subject = subjectOf(model);
        const ShapleySampler sampler(subject);
        std::vector<std::vector<Reason>> reasons(block.inputs.rows());
        const Rows all = allRows(block.inputs.rows());
        const auto explainPiece = [&](int first, int size) {
            const RowSpan piece = RowSpan(all).subspan(first, size);
            const std::vector<RowContributions> explained =
                sampler.explain(block.inputs, piece, explainedOutputs(block.predictions, piece, {}));
            for (int row = 0; row < size; ++row) {
                reasons[first + row] = topReasons(explained[row].values, count, model.preprocessor());
            }
        };
        forEachPiece(block.inputs.rows(), sampler.rowsPerPiece(), context, Message::tr("Finding reasons"),
                     explainPiece);
        return [reasons = std::move(reasons)](int row, TableWriter& writer) {
            for (const auto& [column, contribution] : reasons[row]) {
                writer.text(column);
                contribution == 0 ? writer.text("") : writer.number(static_cast<float>(contribution));
            }
        };
    };
    return extra;
}

} // namespace tabscope
