#include "engine/workflows/monitor/compare_models.h"

#include "engine/core/number_text.h"
#include "engine/explain/permutation.h"
#include "engine/table/checks/copies.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/evaluate/test_set.h"
#include "engine/workflows/monitor/model_columns.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

constexpr const char* overlapUndoKey = "overlap";

TestSet withTrainedRows(const TrainedModel& model, const Table& table, EvaluateSettings settings) {
    settings.undone.insert(overlapUndoKey);
    return fairTestSet(model, table, settings);
}

/// The places in `test` of the copies of rows that the model learned from.
Rows copiesOfTrainingRows(const Contender& contender, const TestSet& test) {
    const TestSet old = withTrainedRows(contender.model, contender.trainingTable, {});
    const Rows& heldBack = contender.model.parts().provenance.testRows;
    Rows trained = allRows(old.truth.size());
    std::erase_if(trained, [&](int place) { return std::ranges::binary_search(heldBack, old.truth.rows[place]); });
    const int firstNew = static_cast<int>(trained.size());
    const auto cell = [&](int row, int field) {
        return std::bit_cast<std::uint64_t>(row < firstNew ? old.inputs.row(trained[row])[field]
                                                           : test.inputs.row(row - firstNew)[field]);
    };
    Rows places = findOverlap({firstNew + test.inputs.rows(), test.inputs.fields(), cell}, firstNew);
    for (int& place : places) {
        place -= firstNew;
    }
    return places;
}

/// For a model that cannot tell its training rows one by one. Where rows often repeat, new ones repeat old ones too.
bool holdsUnknownTrainingRows(const Provenance& origin, const Inputs& inputs) {
    constexpr double standardErrors = 4;
    constexpr double leastDistinctShare = 0.9;
    if (!origin.trainedRows.words.empty() || origin.sketch.rows < leastDistinctShare * origin.trainingRows) {
        return false;
    }
    const RowSketch::Overlap overlap = origin.sketch.overlapWith(inputs);
    return overlap.rows > standardErrors * overlap.standardError &&
           overlap.rows > (1 - leastDistinctShare) * inputs.rows();
}

/// The rows of the table that are new to one model, as far as can be told.
TestSet rowsNewTo(const Contender& contender, const Table& table, const std::string& tableFingerprint,
                  const EvaluateSettings& settings) {
    const TrainedModel& model = contender.model;
    const Provenance& origin = model.parts().provenance;
    if (tableFingerprint == origin.fingerprint) {
        const std::optional<ScoredRows>& heldOut = contender.heldOut;
        return heldOut ? TestSet{.truth = *heldOut, .groups = splitGroupsOf(model, table, heldOut->rows)}
                       : fairTestSet(model, table, settings);
    }
    if (contender.trainingTable.columnCount() == 0) {
        TestSet test = fairTestSet(model, table, settings);
        test.flatters = test.flatters || holdsUnknownTrainingRows(origin, test.inputs);
        return test;
    }
    TestSet test = withTrainedRows(model, table, settings);
    const SeenRows seen{copiesOfTrainingRows(contender, test)};
    return withFairRows(std::move(test), model.target(), seen, settings.undone);
}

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
    const std::string tableFingerprint = fingerprint(table);
    std::vector<TestSet> tests;
    for (const Contender& contender : contenders) {
        context.checkpoint();
        context.report(Message::tr("Preparing the rows"),
                       static_cast<double>(tests.size()) / static_cast<double>(contenders.size()));
        tests.push_back(rowsNewTo(contender, table, tableFingerprint, settings));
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
