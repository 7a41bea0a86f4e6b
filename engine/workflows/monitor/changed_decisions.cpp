#include "engine/workflows/monitor/changed_decisions.h"

#include "engine/core/number_text.h"
#include "engine/formats/table_writer.h"
#include "engine/table/labels.h"
#include "engine/workflows/evaluate/test_set.h"
#include "engine/workflows/prepare/replay.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// For each of a model's classes, the place of the same class among the `first` model's, or a negative number.
std::vector<int> classesAsIn(const TargetCoding& first, const TargetCoding& own) {
    std::vector<std::vector<std::string>> cells;
    cells.reserve(own.classes.size());
    for (const std::string& label : own.classes) {
        cells.push_back({label});
    }
    return cells.empty() ? std::vector<int>() : matchLabels(Table::fromRows({"class"}, cells).column(0), first.classes);
}

bool shareTwoClasses(std::span<const Contender> contenders) {
    return std::ranges::all_of(contenders, [&](const Contender& contender) {
        const std::vector<int> places = classesAsIn(contenders.front().model.target(), contender.model.target());
        return places == std::vector{0, 1} || places == std::vector{1, 0};
    });
}

/// `positive` is the place among this model's classes of the one whose probability is wanted.
std::vector<Decision> decideRows(const TrainedModel& model, const Table& table, const EvaluateSettings& settings,
                                 std::optional<int> positive, RunContext& context) {
    TableMatch match;
    const Table matched = matchToModel(model, table, settings.mapping, match, settings.undone);
    const Predictions predictions = predictAll(model, model.preprocessor().transform(matched), context);
    const Objective& objective = *model.target().objective;
    std::vector<Decision> decisions(predictions.rows());
    for (int row = 0; row < predictions.rows(); ++row) {
        const double decided = objective.decide(predictions, row, model.threshold());
        const int label = objective.classCount() > 0 ? static_cast<int>(decided) : -1;
        decisions[row] = {label, label < 0 ? decided : predictions(row, positive.value_or(label))};
    }
    return decisions;
}

/// Compares a later model's decisions with the first model's.
class DecisionTally {
public:
    DecisionTally(const Contender& first, const Contender& other, bool hasPositive)
        : first_(first),
          other_(other),
          hasPositive_(hasPositive),
          classes_(classesAsIn(first.model.target(), other.model.target())),
          tolerance_(findScore(first.model.validation().scores, Metric::Mae).value_or(0)) {}

    /// Returns how large the change is, or 0 if the decision is the same.
    double add(const Decision& before, const Decision& after) {
        const double difference = std::abs(after.value - before.value);
        if (after.label < 0 ? difference <= tolerance_ : classes_[after.label] == before.label) {
            return 0;
        }
        ++changed_;
        const bool isRise = after.label < 0 ? after.value > before.value : before.label == 0;
        risen_ += isRise ? 1 : 0;
        // Among many classes, the sharpest disagreement is where both models are sure.
        return 1 + (after.label < 0 || hasPositive_ ? difference : before.value + after.value);
    }

    int changed() const { return changed_; }

    Message sentence(int rows) const {
        const std::vector<std::string>& classes = first_.model.target().classes;
        const auto filled = [&](const Message& pattern) {
            const std::string share = fixedText(100.0 * changed_ / std::max(rows, 1), 1);
            return pattern.with(other_.name, first_.name, changed_, rows, share, risen_, changed_ - risen_);
        };
        if (classes.empty()) {
            return filled(
                       Message::tr("“%1” differs from “%2” by more than its mean error of %8 for %3 of %4 rows (%5%): "
                                   "%6 higher and %7 lower."))
                .with(roundedText(tolerance_, 3));
        }
        if (hasPositive_) {
            return filled(
                       Message::tr("“%1” decides otherwise than “%2” for %3 of %4 rows (%5%): %6 become “%8”, and %7 "
                                   "become “%9”."))
                .with(classes.back(), classes.front());
        }
        return filled(Message::tr("“%1” decides otherwise than “%2” for %3 of %4 rows (%5%)."));
    }

private:
    const Contender& first_;
    const Contender& other_;
    bool hasPositive_;
    std::vector<int> classes_;
    double tolerance_;
    int changed_ = 0;
    int risen_ = 0;
};

std::vector<std::string> changesHeader(const ChangedDecisions& changes, std::span<const Contender> contenders,
                                       const Table& table) {
    std::vector<std::string> header = table.names();
    const auto unused = [&](std::string name) {
        while (std::ranges::count(header, name) > 0) {
            name += '_';
        }
        return name;
    };
    header.insert(header.begin(), unused("row"));
    const std::string probability = changes.positive.empty() ? "_probability" : "_probability_" + changes.positive;
    for (const Contender& contender : contenders) {
        header.push_back(unused(contender.name + "_prediction"));
        if (contender.model.target().classCount() > 0) {
            header.push_back(unused(contender.name + probability));
        }
    }
    return header;
}

} // namespace

ChangedDecisions findChangedDecisions(std::span<const Contender> contenders, const Table& table,
                                      const EvaluateSettings& settings, RunContext& context) {
    requireComparable(contenders);
    const TargetCoding& firstTarget = contenders.front().model.target();
    const bool hasPositive = firstTarget.objective->hasThreshold() && shareTwoClasses(contenders);
    std::vector<std::vector<Decision>> all;
    for (const Contender& contender : contenders) {
        const std::optional<int> positive =
            hasPositive ? std::optional(classesAsIn(contender.model.target(), firstTarget).back()) : std::nullopt;
        all.push_back(decideRows(contender.model, table, settings, positive, context));
    }

    ChangedDecisions changes{.rowsScored = table.rows(),
                             .rows = allRows(table.rows()),
                             .positive = hasPositive ? firstTarget.classes.back() : ""};
    std::vector<double> sizes(table.rows());
    for (std::size_t other = 1; other < all.size(); ++other) {
        DecisionTally tally(contenders.front(), contenders[other], hasPositive);
        for (int row = 0; row < table.rows(); ++row) {
            sizes[row] = std::max(sizes[row], tally.add(all.front()[row], all[other][row]));
        }
        changes.sentences.push_back(tally.sentence(table.rows()));
        changes.counts.push_back(tally.changed());
    }
    std::erase_if(changes.rows, [&](int row) { return sizes[row] == 0; });
    std::ranges::stable_sort(changes.rows, std::greater(), [&](int row) { return sizes[row]; });
    for (const std::vector<Decision>& decisions : all) {
        std::vector<Decision>& kept = changes.decisions.emplace_back(changes.rows.size());
        std::ranges::transform(changes.rows, kept.begin(), [&](int row) { return decisions[row]; });
    }
    return changes;
}

void writeChangedDecisions(const ChangedDecisions& changes, std::span<const Contender> contenders, const Table& table,
                           TableWriter& writer) {
    writer.row(changesHeader(changes, contenders, table));
    for (std::size_t place = 0; place < changes.rows.size(); ++place) {
        const int row = changes.rows[place];
        writer.number(row + 1.0);
        for (const Column& column : table.columns()) {
            writer.cell(column, row);
        }
        for (std::size_t model = 0; model < contenders.size(); ++model) {
            const Decision& decision = changes.decisions[model][place];
            if (decision.label >= 0) {
                writer.text(contenders[model].model.target().classes[decision.label]);
            }
            writer.number(decision.value);
        }
        writer.endRow();
    }
}

} // namespace tabscope
