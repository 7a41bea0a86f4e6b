#include "engine/workflows/report/report_summary.h"

#include "engine/core/number_text.h"
#include "engine/plots/amount_text.h"
#include "engine/workflows/decide/worth.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

Html plainParagraph(const Report& report, const Message& sentence) {
    return element("p", report.say(sentence));
}

Html bulletList(const Report& report, std::span<const Message> sentences) {
    Html items;
    for (const Message& sentence : sentences) {
        items += element("li", report.say(sentence));
    }
    return element("ul", items);
}

Message describePrediction(const TargetCoding& target) {
    if (target.objective->hasThreshold()) {
        return Message::tr("For each row, the model gives the chance that “%1” is “%2”.")
            .with(target.name, target.classes.back());
    }
    if (target.classCount() > 0) {
        return Message::tr("For each row, the model says which of %2 classes “%1” is.")
            .with(target.name, target.classCount());
    }
    return Message::tr("For each row, the model estimates “%1”.").with(target.name);
}

Html whatIsPredicted(const Report& report) {
    const TrainedModel& model = report.model();
    const Message source =
        counted(model.preprocessor().columns().size(), Message::tr("It reads %1 column, and learned from %2 rows."),
                Message::tr("It reads %1 columns, and learned from %2 rows."));
    Message text = Message::tr("%1 %2").with(describePrediction(model.target()),
                                             source.with(model.parts().provenance.trainingRows));
    text = model.isNetwork() ? text : Message::tr("%1 %2").with(text, model.describeOrigin());
    return report.heading(Message::tr("What is predicted")) + plainParagraph(report, text);
}

/// A metric that needs no training to read.
struct PlainMeasure {
    Metric metric;
    Message label;
};

std::vector<PlainMeasure> plainMeasures() {
    return {{Metric::Accuracy, Message::tr("Rows predicted correctly")},
            {Metric::Auc, Message::tr("Pairs of rows ranked correctly (AUC)")},
            {Metric::Mae, Message::tr("Average size of an error")},
            {Metric::RSquared, Message::tr("Share of the variation explained (R²)")}};
}

Html plainScore(const Report& report, const Scores& scores, Metric metric) {
    const std::optional<double> value = findScore(scores, metric);
    if (!value) {
        return "–";
    }
    return metricInfo(metric).higherIsBetter ? fixedText(100 * *value, 1) + '%' : report.say(plots::amountText(*value));
}

/// It has no sentence for a model that was saved without its comparisons on validation rows.
Verdict reportedVerdict(const Report& report) {
    if (report.evaluation) {
        return report.evaluation->verdict;
    }
    const std::vector<Verdict>& comparisons = report.model().parts().comparisons;
    return comparisons.empty() ? Verdict() : overallVerdict(comparisons);
}

Html howWell(const Report& report) {
    const TrainedModel& model = report.model();
    const ReportedScores reported = reportedScores(report);
    std::vector<Html> headings{Html(), report.say(Message::tr("This model"))};
    for (const BaselineScores& baseline : reported.baselines) {
        headings.emplace_back(report.say(baseline.baseline->name(model.target().task())));
    }
    std::vector<std::vector<Html>> rows;
    for (const auto& [metric, label] : plainMeasures()) {
        if (findScore(reported.scores, metric)) {
            rows.push_back({report.say(label), plainScore(report, reported.scores, metric)});
            for (const BaselineScores& baseline : reported.baselines) {
                rows.back().push_back(plainScore(report, baseline.scores, metric));
            }
        }
    }
    const Verdict verdict = reportedVerdict(report);
    const Html box = element("p", report.say(verdict.sentence), {{"class", "verdict " + outcomeKeys[verdict.outcome]}});
    return report.heading(Message::tr("How well it predicts")) + (verdict.sentence.empty() ? Html() : box) +
           htmlTable(headings, rows, "numbers") + report.paragraph(reported.aboutRows);
}

/// Without a class to act on, a model is worth the errors that it saves.
Message describeSavedErrors(const Report& report) {
    const ReportedScores reported = reportedScores(report);
    const bool predictsClasses = report.model().target().classCount() > 0;
    const Metric metric = predictsClasses ? Metric::Accuracy : Metric::Mae;
    const auto constant = std::ranges::find(reported.baselines, &constantLearner(), &BaselineScores::baseline);
    const std::optional<double> own = findScore(reported.scores, metric);
    const std::optional<double> guess =
        constant == reported.baselines.end() ? std::nullopt : findScore(constant->scores, metric);
    if (!own || !guess) {
        return Message::tr("To see the errors that it saves, write the report on a table that has the target.");
    }
    if (predictsClasses) {
        return Message::tr("Of every 1,000 rows it gets %1 wrong. Always guessing the most common class gets %2 wrong.")
            .with(std::lround(1000 * (1 - *own)), std::lround(1000 * (1 - *guess)));
    }
    return Message::tr("Its estimates are off by %1 on average. One figure for all rows would be off by %2.")
        .with(plots::amountText(*own), plots::amountText(*guess));
}

Html whatItIsWorth(const Report& report) {
    const TrainedModel& model = report.model();
    Html section = report.heading(Message::tr("What it is worth"));
    if (!model.target().objective->hasThreshold()) {
        return section + plainParagraph(report, describeSavedErrors(report));
    }
    const Worth worth = assessWorth(model, report.evaluation ? &report.evaluation->scored : nullptr);
    section += bulletList(report, describeWorth(model, worth));
    if (!model.stakes().costs) {
        section += report.paragraph(
            Message::tr("The costs of a false alarm and of a miss were not given, so no saving is worked out."));
    }
    return section;
}

Html whatDrivesIt(const Report& report, const ReportFindings& findings) {
    constexpr std::size_t mostDrivers = 5;
    const Html heading = report.heading(Message::tr("What drives it"));
    if (findings.drivers.empty()) {
        return heading + report.paragraph(whyNoDrivers());
    }
    std::vector<Message> sentences(std::min(findings.drivers.size(), mostDrivers));
    std::ranges::transform(std::span(findings.drivers).first(sentences.size()), sentences.begin(), &Driver::sentence);
    return heading + bulletList(report, sentences) + report.paragraph(driversCaveat());
}

std::vector<Message> weakSliceSentences(const std::optional<SliceReport>& slices) {
    constexpr std::size_t mostSlices = 3;
    if (!slices) {
        return {
            Message::tr("No rows that are new to the model were at hand, so no weak groups of rows were looked for.")};
    }
    if (slices->slices.empty()) {
        return {describeSearch(*slices)};
    }
    std::vector<Message> sentences;
    for (const Slice& slice : std::span(slices->slices).first(std::min(slices->slices.size(), mostSlices))) {
        sentences.push_back(describeSlice(*slices, slice));
    }
    return sentences;
}

Html whereNotToTrustIt(const Report& report, const ReportFindings& findings) {
    std::vector<Message> limits = weakSliceSentences(findings.slices);
    if (findings.trust.level() == TrustLevel::Untrustworthy) {
        limits.push_back(Message::tr("The explanations failed their checks, so do not act on the drivers above."));
    }
    const std::optional<DriftReport>& drift = findings.drift;
    if (drift && drift->history && std::ranges::any_of(drift->history->periods, &PeriodScores::isWorse)) {
        limits.push_back(drift->history->sentence());
    }
    limits.push_back(
        drift && !drift->drifted().empty()
            ? drift->sentence()
            : Message::tr("These figures hold for rows like the ones it learned from. Check each new table "
                          "for drift before relying on its predictions."));
    return report.heading(Message::tr("Where not to trust it")) + bulletList(report, limits);
}

} // namespace

Html summaryPage(const Report& report, const ReportFindings& findings) {
    return element("section",
                   whatIsPredicted(report) + howWell(report) + whatItIsWorth(report) + whatDrivesIt(report, findings) +
                       whereNotToTrustIt(report, findings),
                   {{"class", "summary"}});
}

} // namespace tabscope
