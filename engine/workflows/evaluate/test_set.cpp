#include "engine/workflows/evaluate/test_set.h"

#include "engine/workflows/train/column_uses.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

std::vector<double> pick(const std::vector<double>& values, RowSpan rows) {
    std::vector<double> picked(values.empty() ? 0 : rows.size());
    for (std::size_t index = 0; index < picked.size(); ++index) {
        picked[index] = values[rows[index]];
    }
    return picked;
}

} // namespace

Rows Truth::usable(RowSpan rows, const TargetCoding& target, std::vector<Message>& warnings) const {
    Rows kept;
    int withoutTarget = 0;
    int ofUnknownClass = 0;
    int withoutWeight = 0;
    for (const int row : rows) {
        if (std::isnan(actual[row])) {
            ++withoutTarget;
        } else if (!objective->isPossible(actual[row])) {
            ++ofUnknownClass;
        } else if (!weights.empty() && weights[row] == 0) {
            ++withoutWeight;
        } else {
            kept.push_back(row);
        }
    }
    const auto count = [&](int leftOut, const Message& warning) {
        if (leftOut > 0) {
            warnings.push_back(warning.with(leftOut, target.name));
        }
    };
    count(withoutTarget, Message::tr("Rows left out because they have no value of the target “%2”: %1."));
    count(ofUnknownClass, Message::tr("Rows left out because their “%2” is a class that the model never saw: %1."));
    count(withoutWeight, Message::tr("Rows left out because their weight is 0 or missing: %1."));
    return kept;
}

ScoredRows Truth::about(RowSpan rows) const {
    return {.rows = Rows(rows.begin(), rows.end()),
            .actual = pick(actual, rows),
            .weights = pick(weights, rows),
            .objective = objective};
}

TestSet makeTestSet(const Table& table, RowSpan rows, const Truth& truth, const Preprocessor& preprocessor) {
    return {preprocessor.transform(table, rows), truth.about(rows), pick(truth.groups, rows)};
}

TestSet withFairRows(TestSet test, const TargetCoding& target, const SeenRows& seen, const Undone& undone) {
    Corrections corrections{undone, std::move(test.checks)};
    const auto [places, flatters] = fairRows(target, test.truth, seen, corrections);
    test.checks = std::move(corrections.made);
    test.flatters = flatters;
    if (std::ssize(places) < test.truth.size()) {
        test.inputs = test.inputs.select(places);
        test.truth = test.truth.subset(places);
        test.groups = pick(test.groups, places);
    }
    return test;
}

TestSet readTestSet(const Table& table, RowSpan rows, const Preprocessor& preprocessor, const TargetCoding& target,
                    const ForeignColumns& columns, const Undone& undone) {
    TableMatch match;
    const Table matched = matchTable(table, preprocessor, target.name, columns.mapping, match, undone);
    if (!match.target) {
        throw Error(Message::tr("The table to be scored has no column “%1”. Scores need the target's true values.")
                        .with(target.name));
    }
    Truth truth{target.objective, target.read(matched), rowWeights(table, columns.weights)};
    if (table.find(columns.groups)) {
        truth.groups = groupNumbers(table.column(columns.groups));
    }
    std::vector<Message> warnings = match.warnings();
    const Rows usable = truth.usable(rows, target, warnings);
    if (usable.empty()) {
        throw Error(
            Message::tr("No row can be scored: none has a value of “%1” that the model knows.").with(target.name));
    }
    TestSet test = makeTestSet(matched, usable, truth, preprocessor);
    test.warnings = std::move(warnings);
    test.checks = match.checks();
    return test;
}

} // namespace tabscope
