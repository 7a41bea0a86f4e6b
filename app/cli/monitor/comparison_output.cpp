#include "app/cli/monitor/comparison_output.h"

#include "app/cli/monitor/monitor_json.h"
#include "app/cli/table_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/scoring/score_text.h"
#include "engine/workflows/monitor/changed_decisions.h"

namespace tabscope::cli {
namespace {

using nlohmann::ordered_json;

ordered_json matchupJson(const ModelComparison& comparison, const Matchup& matchup,
                         std::span<const Contender> contenders) {
    constexpr Names<Verdict::Outcome, 4> outcomes{{"better", "too_close_to_call", "worse", "no_verdict"}};
    const Verdict& verdict = matchup.verdict;
    const bool hasInterval = verdict.outcome != Verdict::Outcome::TooFewRows;
    return {{"model", contenders[comparison.best].name},
            {"against", contenders[matchup.against].name},
            {"outcome", outcomes[verdict.outcome]},
            {"gain", verdict.gain},
            {"interval", hasInterval ? ordered_json{verdict.low, verdict.high} : ordered_json()},
            {"sentence", verdict.sentence.text()}};
}

ordered_json comparisonJson(const ModelComparison& comparison, const ChangedDecisions& changes,
                            std::span<const Contender> contenders) {
    const bool isScored = !comparison.scores.empty();
    ordered_json json{
        {"rows", comparison.rows},
        {"sentence", comparison.aboutRows.text()},
        {"metric", isScored ? ordered_json(metricKeys[comparison.metric]) : ordered_json()},
        {"winner", comparison.hasWinner() ? ordered_json(contenders[comparison.best].name) : ordered_json()},
        {"models", ordered_json::array()},
        {"comparisons", ordered_json::array()}};
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        json["models"].push_back({{"name", contenders[index].name},
                                  {"metrics", metricsJson(isScored ? comparison.scores[index] : Scores())},
                                  {"changed", index == 0 ? 0 : changes.counts[index - 1]}});
    }
    for (const Matchup& matchup : comparison.matchups) {
        json["comparisons"].push_back(matchupJson(comparison, matchup, contenders));
    }
    json["table_rows"] = changes.rowsScored;
    json["changed"] = changes.rows.size();
    return json;
}

void printScoresSideBySide(const ModelComparison& comparison, std::span<const Contender> contenders) {
    std::vector<std::vector<std::string>> rows{{""}};
    for (const Contender& contender : contenders) {
        rows.front().push_back(contender.name);
    }
    for (const Score& score : comparison.scores.front()) {
        rows.push_back({metricInfo(score.metric).label.text()});
        for (const Scores& scores : comparison.scores) {
            const std::optional<double> value = findScore(scores, score.metric);
            rows.back().push_back(value ? scoreText(score.metric, *value) : "undefined");
        }
    }
    printTable(rows);
    print("");
}

void printComparison(const ModelComparison& comparison, const ChangedDecisions& changes,
                     std::span<const Contender> contenders) {
    print(printable(comparison.aboutRows.text()));
    print("");
    if (!comparison.scores.empty()) {
        printScoresSideBySide(comparison, contenders);
    }
    for (const Matchup& matchup : comparison.matchups) {
        print(printable(matchup.verdict.sentence.text()));
    }
    for (const Message& sentence : changes.sentences) {
        print(printable(sentence.text()));
    }
}

} // namespace

void ComparisonOutput::addTo(Flags& flags, const std::string& flag) {
    flags.toggle("--json", json_, "Print the results as JSON");
    flags.text(flag, "CSV", changesPath_, "Where to write the rows whose decision changed; - is the standard output");
    addWriteFlags(flags, writing_);
}

void ComparisonOutput::check(const std::string& input) const {
    if (json_ && changesPath_ == "-") {
        throw UsageError(Message::tr("--json and the changed rows would both go to the standard output. Choose one."));
    }
    refuseToOverwrite(changesPath_, input);
}

void ComparisonOutput::compare(std::span<const Contender> contenders, const Table& table,
                               const EvaluateSettings& settings, RunContext& context) const {
    const ModelComparison comparison = compareModels(contenders, table, settings, context);
    warn(comparison.checks);
    warn(comparison.warnings);
    const ChangedDecisions changes = findChangedDecisions(contenders, table, settings, context);
    if (!changesPath_.empty()) {
        const auto writer = openTableWriter(changesPath_, writing_);
        writeChangedDecisions(changes, contenders, table, *writer);
        writer->commit();
    }
    if (json_) {
        printWithWarnings(comparisonJson(comparison, changes, contenders), comparison.checks, comparison.warnings);
    } else if (changesPath_ != "-") {
        printComparison(comparison, changes, contenders);
    }
}

} // namespace tabscope::cli
