#include "engine/explain/subject.h"
#include "engine/report/svg_charts.h"
#include "engine/scoring/score_text.h"
#include "engine/workflows/report/report_sections.h"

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
        const std::string text = value ? scoreText(metric, *value) : report.say(Message::tr("undefined"));
        row.push_back(value && std::ranges::none_of(values, beatsIt) ? element("b", text) : text);
    }
    return row;
}

Html scoreTable(const Report& report, const Scores& scores, std::span<const BaselineScores> baselines) {
    std::vector<Html> headings{report.say(Message::tr("Metric")), report.model().kind().name};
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

Html confusionFigure(const Report& report, const ScoredRows& scored) {
    const std::vector<std::string>& classes = report.model().target().classes;
    const Eigen::MatrixXd counts = confusionMatrix(scored, report.model().threshold());
    std::vector<Html> headings{""};
    headings.insert(headings.end(), classes.begin(), classes.end());
    std::vector<std::vector<Html>> rows;
    for (int actual = 0; actual < counts.rows(); ++actual) {
        rows.push_back({classes[actual]});
        for (int predicted = 0; predicted < counts.cols(); ++predicted) {
            const double count = counts(actual, predicted);
            const std::string text =
                scored.weights.empty() || count == 0 ? std::to_string(std::lround(count)) : roundedText(count, 3);
            rows.back().push_back(actual == predicted ? element("b", text) : text);
        }
    }
    const Html caption = report.say(Message::tr("Confusion matrix")) +
                         element("small", report.say(Message::tr("Actual classes down, predicted ones across")));
    return element("figure", element("figcaption", caption) + htmlTable(headings, rows, "numbers"));
}

Html twoClassFigures(const Report& report, const ScoredRows& scored) {
    const ThresholdSweep sweep = sweepThresholds(scored, 1);
    if (sweep.positives == 0 || sweep.negatives == 0) {
        return {};
    }
    const double share = sweep.positives / (sweep.positives + sweep.negatives);
    const std::string& name = report.model().kind().name;
    const std::string guessing = report.say(Message::tr("Guessing"));
    std::vector<PlotPoint> bins;
    for (const CalibrationBin& bin : calibration(scored, 1)) {
        bins.push_back({bin.predicted, bin.observed});
    }
    return chartFigure({report.say(Message::tr("ROC curve")),
                        report.say(Message::tr("False positive rate")),
                        report.say(Message::tr("True positive rate")),
                        {{name, SvgStroke::First, rocCurve(sweep)}, {guessing, SvgStroke::Dashed, {{0, 0}, {1, 1}}}}}) +
           chartFigure({report.say(Message::tr("Precision and recall")),
                        report.say(Message::tr("Recall")),
                        report.say(Message::tr("Precision")),
                        {{name, SvgStroke::First, precisionRecallCurve(sweep)},
                         {guessing, SvgStroke::Dashed, {{0, share}, {1, share}}}}}) +
           chartFigure({report.say(Message::tr("Calibration")),
                        report.say(Message::tr("Predicted probability")),
                        report.say(Message::tr("Observed share")),
                        {{name, SvgStroke::First, bins},
                         {"", SvgStroke::Dots, bins},
                         {report.say(Message::tr("Perfect")), SvgStroke::Dashed, {{0, 0}, {1, 1}}}}});
}

Html regressionFigures(const Report& report, const ScoredRows& scored) {
    constexpr int mostDots = 1500;
    std::vector<PlotPoint> predictions;
    std::vector<PlotPoint> residuals;
    for (const int index : sampleRows(allRows(scored.size()), mostDots)) {
        predictions.push_back({scored.actual[index], scored.predicted(index, 0)});
        residuals.push_back({scored.predicted(index, 0), scored.actual[index] - scored.predicted(index, 0)});
    }
    if (predictions.empty()) {
        return {};
    }
    const auto [least, most] = std::ranges::minmax(predictions, {}, &PlotPoint::x);
    const auto [lowest, highest] = std::ranges::minmax(residuals, {}, &PlotPoint::x);
    const std::string perfect = report.say(Message::tr("Perfect"));
    const std::string predicted = report.say(Message::tr("Predicted"));
    return chartFigure({report.say(Message::tr("Predicted against actual")),
                        report.say(Message::tr("Actual")),
                        predicted,
                        {{"", SvgStroke::Dots, predictions},
                         {perfect, SvgStroke::Dashed, {{least.x, least.x}, {most.x, most.x}}}}}) +
           chartFigure(
               {report.say(Message::tr("Residuals")),
                predicted,
                report.say(Message::tr("Actual minus predicted")),
                {{"", SvgStroke::Dots, residuals}, {perfect, SvgStroke::Dashed, {{lowest.x, 0}, {highest.x, 0}}}}});
}

Html remarksOnUse(const Report& report) {
    const TrainedModel& model = report.model();
    if (model.target().classCount() == 2) {
        return report.paragraph(Message::tr("“%1” is predicted where its probability is at least %2.")
                                    .with(model.target().classes.back(), roundedText(model.threshold(), 3)));
    }
    if (report.evaluation && report.evaluation->coverage) {
        return report.paragraph(
            Message::tr("The %1% prediction intervals hold the target in %2% of these rows.")
                .with(100 * defaultIntervalLevel, roundedText(100 * *report.evaluation->coverage, 3)));
    }
    return {};
}

Html curveFigure(const Report& report, const Message& title, bool isLoss) {
    constexpr std::size_t mostPoints = 400;
    const ModelParts& parts = report.model().parts();
    const double unit = isLoss ? 1 : parts.target.objective->unit();
    SvgChart chart{report.say(title), report.say(Message::tr("Epoch")), report.say(title)};
    const auto add = [&](const Message& name, SvgStroke stroke, float CurvePoint::* value) {
        for (const Member& member : parts.members) {
            SvgSeries series{&member == parts.members.data() ? report.say(name) : "", stroke};
            const std::vector<CurvePoint>& points = member.curve.points;
            for (std::size_t index = 0; index < points.size(); index += points.size() / mostPoints + 1) {
                series.points.push_back({points[index].epoch, unit * points[index].*value});
            }
            chart.series.push_back(std::move(series));
        }
    };
    if (isLoss) {
        add(Message::tr("Training"), SvgStroke::Second, &CurvePoint::trainingLoss);
    }
    add(Message::tr("Validation"), SvgStroke::First,
        isLoss ? &CurvePoint::validationLoss : &CurvePoint::validationMetric);
    double lastEpoch = 0;
    for (const Member& member : parts.members) {
        lastEpoch = std::fmax(lastEpoch, member.curve.points.empty() ? 0 : member.curve.points.back().epoch);
    }
    for (const BaselineMark& mark : parts.baselineMarks()) {
        const double level = unit * (isLoss ? mark.validationLoss : mark.validationMetric);
        chart.series.push_back({report.say(mark.baseline->name(parts.target.task())),
                                mark.baseline == &linearLearner() ? SvgStroke::Dashed : SvgStroke::Dotted,
                                {{0, level}, {lastEpoch, level}}});
    }
    return chartFigure(chart);
}

} // namespace

Html scoresSection(const Report& report) {
    constexpr int mostClassesInMatrix = 30;
    const std::optional<Evaluation>& test = report.evaluation;
    const ScoredRows& scored = test ? test->scored : report.model().outOfFold();
    const Message rows =
        !test                    ? Message::tr(
                                       "On %1 validation rows. They decided when training stopped, so the scores are a little optimistic.")
        : report.isTrainingTable ? Message::tr("On %1 test rows, which were held back and steered nothing.")
                                 : Message::tr("On %1 rows of “%2”.");
    Html section =
        report.heading(Message::tr("Scores")) + report.paragraph(rows.with(scored.size(), report.request.tableName));
    section += test ? scoreTable(report, test->scores, test->baselines)
                    : scoreTable(report, computeScores(scored, report.model().threshold()), {});
    section += remarksOnUse(report);
    for (const Message& warning : test ? test->warnings : std::vector<Message>()) {
        section += element("p", report.say(warning), {{"class", "doubtful"}});
    }
    if (scored.classes() > 2) {
        return scored.classes() <= mostClassesInMatrix ? section + confusionFigure(report, scored) : section;
    }
    const Html figures = scored.classes() == 2 ? twoClassFigures(report, scored) + confusionFigure(report, scored)
                                               : regressionFigures(report, scored);
    return section + element("div", figures, {{"class", "figures"}});
}

Html curvesSection(const Report& report) {
    const bool classifies = report.model().target().task() == Task::Classification;
    const Html figures =
        curveFigure(report, classifies ? metricInfo(Metric::LogLoss).label : Message::tr("Standardised squared error"),
                    true) +
        curveFigure(report, metricInfo(classifies ? Metric::Accuracy : Metric::Rmse).label, false);
    return report.heading(Message::tr("Training curves")) +
           report.paragraph(Message::tr(
               "A line for each member. Each keeps its weights from where its validation loss was lowest.")) +
           element("div", figures, {{"class", "figures"}});
}

} // namespace tabscope
