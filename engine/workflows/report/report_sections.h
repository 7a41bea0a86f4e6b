#pragma once

#include "engine/core/digit_groups.h"
#include "engine/report/figures.h"
#include "engine/workflows/evaluate/evaluate.h"
#include "engine/workflows/report/report.h"

namespace tabscope {

struct ReportFindings;

/// What the sections of a report are written from.
struct Report {
    const ReportRequest& request;
    std::optional<Evaluation> evaluation; ///< Empty if there are no rows to test on.
    bool isTrainingTable = false;

    const TrainedModel& model() const { return request.model; }
    std::string say(const Message& message) const {
        const auto grouped = [](long long count) { return withCommas(std::to_string(count)); };
        return request.translate ? request.translate(message) : withCountsSpelled(message, grouped).text();
    }
    /// Lets a report stand for a Translate.
    std::string operator()(const Message& message) const { return say(message); }
    Html heading(const Message& message) const { return element("h2", say(message)); }
    Html paragraph(const Message& message) const { return element("p", say(message), {{"class", "soft"}}); }
};

/// The scores that a report shows: those of its evaluation, or else validation's.
struct ReportedScores {
    Scores scores;
    std::vector<BaselineScores> baselines; ///< Plain validation has none.
    Message aboutRows;
};

ReportedScores reportedScores(const Report& report);
Html scoresSection(const Report& report);
Html curvesSection(const Report& report);
/// Importance, the heatmap and the trust checks.
Html explanationSections(const Report& report, const ReportFindings& findings, RunContext& context);

} // namespace tabscope
