#include "engine/plots/trust_plots.h"

#include "engine/explain/trust.h"
#include "engine/learners/trained_model.h"
#include "engine/plots/importance_plots.h"
#include "engine/scoring/metrics.h"

#include <cmath>
#include <ranges>

namespace tabscope::plots {
namespace {

Bars baselineEvidence(const TrainedModel& model, std::span<const Verdict> comparisons) {
    const Task task = model.target().task();
    const Metric metric = errorMetric(*model.target().objective);
    Bars bars{.title = Message::tr("Does the model beat the baselines?"),
              .labelTitle = Message::tr("Model"),
              .series = {{metricInfo(metric).label}}};
    const auto add = [&](const Message& name, double loss) {
        bars.labels.push_back(name);
        bars.series.front().values.push_back(metric == Metric::Rmse ? std::sqrt(loss) : loss);
    };
    add(model.name(), comparisons.front().modelLoss);
    for (const Verdict& comparison : std::views::reverse(comparisons)) {
        const Learner* baseline = findLearner(comparison.rival);
        add(baseline != nullptr ? baseline->name(task) : comparison.rivalName, comparison.rivalLoss);
    }
    return bars;
}

Bars memberEvidence(const ColumnNames& names, const Importance& importance) {
    Bars bars = importanceBars(names, importance).bars;
    bars.title = Message::tr("Do the ensemble's members rank the columns alike?");
    return bars;
}

Bars permutationEvidence(const ColumnNames& names, const TrustReport& report) {
    const Bars importance = importanceBars(names, report.importance, report.permutation).bars;
    Bars bars{.title = Message::tr("Does shuffling the columns give the same ranking?"),
              .labelTitle = importance.labelTitle,
              .labels = importance.labels,
              .series = importance.series,
              .format = importance.format};
    if (!importance.dots.values.empty()) {
        bars.style = BarStyle::Paired;
        bars.series.push_back(importance.dots);
    }
    return bars;
}

Bars hidingEvidence(const TrainedModel& model, const HidingCurve& curve) {
    Bars bars{.title = Message::tr("Do a row's top columns move its prediction most?"),
              .labelTitle = Message::tr("Columns hidden"),
              .style = BarStyle::Paired,
              .series = {{Message::tr("Change when top columns are hidden"), curve.top},
                         {Message::tr("When random ones are"), curve.random, neutralColour}},
              .format = model.target().classCount() > 0 ? NumberStyle::Percent : NumberStyle::Number};
    for (const int count : curve.hidden) {
        bars.labels.push_back(counted(count, Message::tr("%1 column"), Message::tr("%1 columns")));
    }
    return bars;
}

} // namespace

std::vector<Bars> trustBars(const TrainedModel& model, const TrustReport& report) {
    const ColumnNames names = model.preprocessor().names();
    std::vector<Bars> evidence{baselineEvidence(model, report.comparisons), memberEvidence(names, report.importance),
                               permutationEvidence(names, report), hidingEvidence(model, report.hiding)};
    for (std::size_t check = 0; check < evidence.size(); ++check) {
        evidence[check].caption = report.checks[check].sentence;
    }
    return evidence;
}

} // namespace tabscope::plots
