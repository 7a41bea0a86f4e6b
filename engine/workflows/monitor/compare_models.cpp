#include "engine/workflows/monitor/compare_models.h"

#include "engine/core/number_text.h"
#include "engine/explain/permutation.h"
#include "engine/workflows/monitor/model_columns.h"
#include "engine/workflows/monitor/new_rows.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

Rows rowsInAll(std::span<const TestSet> tests) {
    Rows shared = tests.front().truth.rows;
    for (const TestSet& test : tests) {
        std::erase_if(shared, [&](int row) { return !std::ranges::binary_search(test.truth.rows, row); });
    }
    return shared;
}

/// Each model reads the same table, so most remarks would come several times.
void addRemarks(std::span<const Contender> contenders, std::span<const TestSet> tests, ModelComparison& comparison) {
    for (std::size_t index = 0; index < tests.size(); ++index) {
        for (const Message& warning : tests[index].warnings) {
            if (std::ranges::count(comparison.warnings, warning) == 0) {
                comparison.warnings.push_back(warning);
            }
        }
        for (Check check : tests[index].checks) {
            if (check.undoKey == overlapUndoKey) {
                check.seen = Message::tr("%1: %2").with(contenders[index].name, check.seen);
            }
            if (std::ranges::count(comparison.checks, check) == 0) {
                comparison.checks.push_back(std::move(check));
            }
        }
    }
}

/// Gives all models the same row weights and the same measure of error, whatever each was trained with.
void measureAlike(std::vector<ScoredRows>& scored) {
    const auto measure = [](const ScoredRows& own) { return own.objective->errorMetricKey(); };
    const bool lossesDiffer = std::ranges::adjacent_find(scored, std::not_equal_to(), measure) != scored.end();
    for (ScoredRows& own : scored) {
        own.weights = scored.front().weights;
        if (lossesDiffer) {
            own.objective = objectiveFor(own.classes());
        }
    }
}

Message matchupSentence(const Verdict& verdict, const std::string& best, const std::string& other, Metric metric) {
    const auto percent = [](double share) { return fixedText(100 * share, std::abs(share) < 1 ? 1 : 0); };
    const Message& label = metricInfo(metric).labelInSentence;
    if (verdict.outcome == Verdict::Outcome::TooFewRows) {
        return Message::tr("These rows are too few, or too alike in their target, to show whether “%1” or “%2” is "
                           "better.")
            .with(best, other);
    }
    if (verdict.outcome == Verdict::Outcome::ModelWins) {
        return Message::tr("“%1” is better than “%2”: its %3 is %4% lower (95% interval: %5% to %6%).")
            .with(best, other, label, percent(verdict.gain), percent(verdict.low), percent(verdict.high));
    }
    return Message::tr("“%1” is not clearly better or worse than “%2”: its %3 is between %4% lower and %5% higher (95% "
                       "interval).")
        .with(best, other, label, percent(verdict.high), percent(-verdict.low));
}

void withholdVerdicts(const std::string& flattered, ModelComparison& comparison) {
    comparison.aboutRows =
        counted(comparison.rows, Message::tr("Scored on %1 row."), Message::tr("Scored on %1 rows."));
    const Message why =
        Message::tr("“%1” learned from some of these rows, which flatters it, so they cannot show which "
                    "model is better. Compare the models on rows that are new to all of them.");
    for (Matchup& matchup : comparison.matchups) {
        matchup.verdict = withoutOutcome(matchup.verdict, why.with(flattered));
    }
}

} // namespace

bool ModelComparison::hasWinner() const {
    const auto isWon = [](const Matchup& matchup) { return matchup.verdict.outcome == Verdict::Outcome::ModelWins; };
    return !matchups.empty() && std::ranges::all_of(matchups, isWon);
}

ModelComparison compareScoredRows(std::span<const Contender> contenders, std::vector<ScoredRows> scored,
                                  std::span<const double> groups) {
    requireComparable(contenders);
    measureAlike(scored);
    const int rows = scored.front().size();
    ModelComparison comparison{
        .rows = rows,
        .aboutRows = counted(rows, Message::tr("Compared on %1 row that none of the models learned from."),
                             Message::tr("Compared on %1 rows that none of the models learned from.")),
        .metric = errorMetric(*scored.front().objective)};
    for (std::size_t index = 0; index < scored.size(); ++index) {
        comparison.scores.push_back(computeScores(scored[index], contenders[index].model.threshold()));
    }
    const auto errorIn = [&](const Scores& scores) {
        return findScore(scores, comparison.metric).value_or(std::numeric_limits<double>::infinity());
    };
    const int best =
        static_cast<int>(std::ranges::min_element(comparison.scores, {}, errorIn) - comparison.scores.begin());
    comparison.best = best;
    for (int other = 0; other < std::ssize(scored); ++other) {
        if (other != best) {
            const std::string& name = contenders[other].name;
            Verdict verdict = judge(scored[best], {name, Message::verbatim(name), scored[other]}, groups);
            verdict.sentence = matchupSentence(verdict, contenders[best].name, name, comparison.metric);
            comparison.matchups.push_back({other, std::move(verdict)});
        }
    }
    return comparison;
}

ModelComparison compareModels(std::span<const Contender> contenders, const Table& table,
                              const EvaluateSettings& settings, RunContext& context) {
    requireComparable(contenders);
    if (!hasOutcomes(contenders.front().model, table, settings.mapping)) {
        return {.aboutRows =
                    Message::tr("The table has no known values of “%1”, so it cannot show which model is better.")
                        .with(contenders.front().model.target().name)};
    }
    std::vector<TestSet> tests;
    for (const Contender& contender : contenders) {
        context.checkpoint();
        context.report(Message::tr("Preparing the rows"),
                       static_cast<double>(tests.size()) / static_cast<double>(contenders.size()));
        tests.push_back(rowsNewTo(contender, table, settings));
    }
    const Rows shared = rowsInAll(tests);
    std::vector<ScoredRows> scored;
    std::vector<double> groups;
    for (std::size_t index = 0; !shared.empty() && index < tests.size(); ++index) {
        TestSet& test = tests[index];
        const Rows places = placesIn(test.truth.rows, shared);
        if (test.truth.predicted.size() == 0) {
            test.truth.predicted = predictAll(contenders[index].model, test.inputs, context);
        }
        scored.push_back(test.truth.subset(places));
        if (!test.groups.empty()) {
            groups = valuesAt(test.groups, places);
        }
    }
    const Message noRows = Message::tr("Each row with a known target was learned from by one of the models, so none is "
                                       "left for a fair comparison. Compare them on newer rows.");
    ModelComparison comparison = shared.empty() ? ModelComparison{.aboutRows = noRows}
                                                : compareScoredRows(contenders, std::move(scored), groups);
    if (const auto unfair = std::ranges::find_if(tests, &TestSet::flatters); unfair != tests.end() && !shared.empty()) {
        withholdVerdicts(contenders[unfair - tests.begin()].name, comparison);
    }
    addRemarks(contenders, tests, comparison);
    return comparison;
}

} // namespace tabscope
