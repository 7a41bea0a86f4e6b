#include "engine/workflows/predict/reasons.h"

#include "engine/workflows/explain/explain.h"
#include "engine/workflows/explain/row_contributions.h"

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
    const auto job = std::make_shared<const ContributionJob>(subjectOf(model));
    extra.prepare = [model, count, job](const ScoredBlock& block, RunContext& context) {
        std::vector<std::vector<Reason>> reasons(block.inputs.rows());
        job->run(block.inputs, block.predictions, allRows(block.inputs.rows()), {}, context,
                 [&](int row, int /*output*/, const Eigen::VectorXd& contributions) {
                     reasons[row] = topReasons(contributions, count, model.preprocessor());
                 });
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
