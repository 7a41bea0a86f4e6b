#include "engine/core/digit_groups.h"
#include "engine/plots/classifier_plots.h"
#include "engine/plots/regression_plots.h"
#include "engine/plots/row_groups.h"
#include "engine/plots/training_plots.h"
#include "engine/scoring/score_text.h"
#include "engine/workflows/evaluate/objective_text.h"
#include "engine/workflows/report/report_sections.h"
#include "engine/workflows/train/cross_validation.h"

#include <algorithm>

namespace tabscope {
namespace {

/// The best of the values is bold.
std::vector<Html> scoreRow(const Report& report, Metric metric, const std::vector<std::optional<double>>& values) {
    const MetricInfo& info = metricInfo(metric);
    std::vector<Html> row{element("span", report.say(info.label), {{"title", report.say(info.help)}})};
    for (const std::optional<double>& value : values) {
        const auto beatsIt = [&](std::optional<double> other) {
            return other && (info.higherIsBetter ? other > value : other < value);
        };
        const std::string text = value ? withCommas(scoreText(metric, *value)) : report.say(Message::tr("undefined"));
        row.push_back(value && std::ranges::none_of(values, beatsIt) ? element("b", text) : text);
    }
    return row;
}

Html scoreTable(const Report& report, const Scores& scores, std::span<const BaselineScores> baselines) {
    std::vector<Html> headings{report.say(Message::tr("Metric")), report.say(report.model().name())};
    for (const BaselineScores& baseline : baselines) {
        headings.emplace_back(report.say(baseline.baseline->name(report.model().target().task())));
    }
    std::vector<std::vector<Html>> rows;
    Html reasons;
    for (const Score& score : scores) {
        const MetricInfo& info = metricInfo(score.metric);
        std::vector values{score.value};
        for (const BaselineScores& baseline : baselines) {
            values.push_back(findScore(baseline.scores, score.metric));
        }
        rows.push_back(scoreRow(report, score.metric, values));
        if (!score.value) {
            reasons += report.paragraph(
                Message::tr("%1 is undefined. %2").with(report.say(info.label), report.say(score.whyUndefined)));
        }
    }
    return htmlTable(headings, rows, "numbers") + reasons;
}

Html figureGrid(const Html& figures) {
    return element("div", figures, {{"class", "figures"}});
}

Html classifierFigures(const Report& report) {
    constexpr int mostClassesInMatrix = 30;
    const TrainedModel& model = report.model();
    if (model.target().classCount() > mostClassesInMatrix) {
        return {};
    }
    const ValidationSummary summary =
        report.evaluation ? summariseValidation(report.evaluation->scored, model.threshold()) : model.validation();
    const plots::Cells confusion = plots::confusionCells(summary, model.target().classes, model.threshold());
    if (model.target().classCount() > 2) {
        const plots::Bars byClass = plots::precisionAndRecallBars(confusion);
        return cellsTable(confusion, report) + report.paragraph(byClass.caption) + barsTable(byClass, report);
    }
    Html figures = cellsTable(confusion, report);
    const plots::ClassPlots curves = plots::pooledClassPlots(summary, model.threshold());
    if (!curves.roc.series.front().points.empty()) {
        figures += plotFigure(curves.roc, report) + plotFigure(curves.precisionRecall, report) +
                   plotFigure(curves.calibration, report);
    }
    const auto percent = [](double share) { return std::isnan(share) ? "–" : fixedText(100 * share, 1) + '%'; };
    const Message rule = Message::tr("The model predicts “%1” when its probability is at least %2. At that threshold, "
                                     "precision is %3 and recall is %4.");
    return report.paragraph(rule.with(model.target().classes.back(), percent(model.threshold()),
                                      percent(confusion.columnShare(1, 1)), percent(confusion.rowShare(1, 1)))) +
           figureGrid(figures);
}

Html regressionFigures(const Report& report) {
    if (!report.evaluation) {
        const plots::Plot errors = plots::errorRangePlot(report.model().validation());
        return errors.series.front().points.empty() ? Html() : figureGrid(plotFigure(errors, report));
    }
    const ScoredRows& scored = report.evaluation->scored;
    Html figures;
    if (report.evaluation->coverage) {
        figures += report.paragraph(describeCoverage(report.model(), *report.evaluation));
    }
    if (scored.size() >= plots::fewestRowsInGroup) {
        figures += figureGrid(plotFigure(plots::fitPlot(scored, plots::Detail::Groups), report) +
                              plotFigure(plots::residualPlot(scored, plots::Detail::Groups), report));
    }
    return figures;
}

bool mentions(const Message& message, const std::string& name) {
    return message == Message::verbatim(name) ||
           std::ranges::any_of(message.arguments(), [&](const Message& part) { return mentions(part, name); });
}

/// A check on an input column may quote one of its cells, so the report only names that column.
Html checksOnScoredRows(const Report& report, const Evaluation& evaluation) {
    const std::vector<std::string> inputs = report.model().preprocessor().names();
    std::vector<Message> sentences;
    for (const Check& check : evaluation.checks) {
        const auto input =
            std::ranges::find_if(inputs, [&](const std::string& name) { return mentions(check.seen, name); });
        const Message differs =
            Message::tr("The column “%1” differs from the training table in its spelling or its values.");
        const Message sentence = input == inputs.end() ? check.sentences() : differs.with(*input);
        if (std::ranges::count(sentences, sentence) == 0) {
            sentences.push_back(sentence);
        }
    }
    // Test rows are part of the training table, so a few rare or extreme values among them are to be expected.
    if (!report.isTrainingTable) {
        std::ranges::copy(evaluation.warnings, std::back_inserter(sentences));
    }
    Html paragraphs;
    for (const Message& sentence : sentences) {
        paragraphs += element("p", report.say(sentence), {{"class", "doubtful"}});
    }
    return paragraphs;
}

std::vector<BaselineScores> crossValidatedBaselines(const TrainedModel& model) {
    std::vector<BaselineScores> all;
    for (const Baseline& baseline : model.parts().baselines) {
        const Learner* learner = baseline.mark.baseline;
        if (baseline.crossValidation && learner->key() != model.key()) {
            all.push_back({learner, baseline.crossValidation->scoresAt(model.thresholdOf(*learner))});
        }
    }
    return all;
}

Message describeScoredRows(const Report& report, int rows) {
    if (!report.evaluation && report.model().isCrossValidated()) {
        return describeCrossValidation(rows);
    }
    if (!report.evaluation) {
        return Message::tr("Measured on %1 validation rows. These rows decided when training stopped, so the scores "
                           "are a little optimistic.")
            .with(rows);
    }
    if (report.isTrainingTable) {
        return counted(rows, Message::tr("Measured on %1 test row that was not used in training."),
                       Message::tr("Measured on %1 test rows that were not used in training."));
    }
    return counted(rows, Message::tr("Measured on %1 row of “%2”."), Message::tr("Measured on %1 rows of “%2”."))
        .with(report.request.tableName);
}

} // namespace

ReportedScores reportedScores(const Report& report) {
    if (const std::optional<Evaluation>& test = report.evaluation) {
        return {test->scores, test->baselines, describeScoredRows(report, test->scored.size())};
    }
    const TrainedModel& model = report.model();
    return {model.validation().scoresAt(model.threshold()), crossValidatedBaselines(model),
            describeScoredRows(report, model.validation().rows)};
}

Html scoresSection(const Report& report) {
    const std::optional<Evaluation>& test = report.evaluation;
    const TrainedModel& model = report.model();
    const auto [scores, baselines, aboutRows] = reportedScores(report);
    Html section =
        report.heading(Message::tr("Scores")) + report.paragraph(aboutRows) + scoreTable(report, scores, baselines);
    section += test ? checksOnScoredRows(report, *test) : Html();
    return section + (model.target().classCount() > 0 ? classifierFigures(report) : regressionFigures(report));
}

Html curvesSection(const Report& report) {
    if (!report.model().isNetwork()) {
        return {};
    }
    const plots::TrainingCurves curves = plots::curvesOf(report.model());
    return report.heading(Message::tr("Training curves")) +
           report.paragraph(Message::tr("The model is an ensemble: the average of one or more networks, its members. "
                                        "Each keeps the weights from the epoch with its lowest validation loss.")) +
           figureGrid(plotFigure(plots::lossPlot(curves), report) + plotFigure(plots::metricPlot(curves), report));
}

} // namespace tabscope
