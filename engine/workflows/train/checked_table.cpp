#include "engine/workflows/train/checked_table.h"

#include "engine/preparation/prepared_table.h"
#include "engine/table/checks/copies.h"
#include "engine/table/checks/drift.h"
#include "engine/table/checks/entities.h"
#include "engine/table/checks/leaks.h"
#include "engine/table/checks/recurrence.h"
#include "engine/table/name_words.h"
#include "engine/workflows/prepare/target_lineage.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/column_uses.h"
#include "engine/workflows/train/cross_validation.h"
#include "engine/workflows/train/random_streams.h"
#include "engine/workflows/train/target_checks.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

/// A handful of copies in a large table cannot move a score, unless they are much of a rare class.
bool copiesMatter(const Column& target, RowSpan labelled, RowSpan originals) {
    constexpr double leastShareOfRows = 0.005;
    constexpr double leastShareOfClass = 0.02;
    const Outcomes outcomes = outcomesOf(target, labelled);
    std::vector<int> rows(std::max(outcomes.classes, 1));
    std::vector<int> copies(rows.size());
    for (int index = 0; index < outcomes.size(); ++index) {
        const int label = outcomes.classes > 0 ? static_cast<int>(outcomes.values[index]) : 0;
        ++rows[label];
        copies[label] += originals[outcomes.rows[index]] != outcomes.rows[index] ? 1 : 0;
    }
    const auto isMuchOfClass = [&](int label) { return copies[label] >= leastShareOfClass * rows[label]; };
    return std::accumulate(copies.begin(), copies.end(), 0) >= leastShareOfRows * outcomes.size() ||
           std::ranges::any_of(allRows(outcomes.classes), isMuchOfClass);
}

/// Dates, running numbers and names of batches, which differ between two exports of the same record.
bool isBookkeeping(const Column& column) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"batch", "source", "file", "filename", "export", "extract", "snapshot", "version", "copy", "timestamp"});
    const ColumnSummary& summary = column.summary();
    const bool isRunningNumber = summary.wholeNumbers && summary.max - summary.min + 1 == column.rows();
    return column.type() == ColumnType::Date || isRunningNumber || nameHasWord(column.name(), words);
}

class TableChecker {
public:
    TableChecker(const TrainRequest& request, RunContext& context)
        : request_(request),
          settings_(request.settings),
          context_(context),
          checked_{.table = request.table, .split = settings_.split, .corrections = {settings_.undone}} {}

    CheckedTable run() {
        if (request_.prepared) {
            request_.prepared->requireEveryStep();
        }
        assignRoles();
        if (!settings_.target.empty()) {
            target_ = table().indexOf(settings_.target);
            checked_.table = table().with(target_, cleanTarget(table().column(target_), settings_.task, corrections()));
            splitTable();
            followEncoder();
            requireInputsApartFromTargets(table(), settings_, checked_.roles);
            context_.checkpoint();
            setLeaksAside();
        }
        return std::move(checked_);
    }

private:
    const Table& table() const { return checked_.table; }
    Corrections& corrections() { return checked_.corrections; }

    void assignRoles() {
        const std::vector<ColumnRole> suggested = suggestRoles(table());
        checked_.roles = columnRoles(table(), settings_, suggested);
        if (request_.pretrained) {
            return;
        }
        requireInputs(table(), settings_, checked_.roles);
        std::ranges::copy(leakWarnings(table(), settings_, checked_.roles), std::back_inserter(checked_.warnings));
        for (int index = 0; index < table().columnCount(); ++index) {
            const std::string& name = table().column(index).name();
            const ColumnRole& role = checked_.roles[index];
            if (role.role == Role::Ignored && role == suggested[index] && !settings_.roles.contains(name)) {
                checked_.warnings.push_back(Message::tr("The column “%1” is set aside. %2").with(name, role.reason));
            }
        }
    }

    /// A pretrained encoder fixes the inputs.
    void followEncoder() {
        if (!request_.pretrained) {
            return;
        }
        const TableMatch match = matchColumns(table().names(), request_.pretrained->preprocessor, settings_.target);
        match.requireComplete();
        for (const std::string& name : match.extra) {
            if (ColumnRole& role = checked_.roles[table().indexOf(name)]; role.role == Role::Input) {
                role = {Role::Ignored, Message::tr("The pretrained encoder does not read it.")};
                if (name != checked_.split.column) {
                    checked_.warnings.push_back(
                        Message::tr("The column “%1” is set aside. %2").with(name, role.reason));
                }
            }
        }
        for (const ColumnMatch& input : match.inputs) {
            checked_.roles[*input.source] = {Role::Input};
        }
    }

    void splitTable() {
        const double share = request_.testTable ? 0 : settings_.split.testShare.value_or(usualTestShare);
        requireTestShare(share);
        checked_.split.testShare = share;
        Rows labelled = allRows(table().rows());
        std::erase_if(labelled, [&](int row) { return table().column(target_).isGap(row); });
        originals_ = allRows(table().rows());
        findOriginals(labelled, inputColumns(checked_.roles));
        findReexportedRows(labelled);
        context_.checkpoint();
        const bool isSplitOpen = checked_.split.kind == SplitKind::Stratified;
        if (isSplitOpen) {
            splitByTimeIfDrifting(outcomesOf(table().column(target_), withoutCopies(labelled)));
        }
        checked_.keys = splitKeysOf(table(), table().column(target_), checked_.split);
        // A split by time keeps each time's rows together, and the same values at a later time are a new observation.
        if (checked_.split.kind != SplitKind::Time) {
            keepCopiesTogether(labelled);
        }
        if (isSplitOpen) {
            askAboutEntities(outcomesOf(table().column(target_), withoutCopies(labelled)));
        }
        checked_.canCrossValidate = canCrossValidate(request_, checked_.split.kind, static_cast<int>(labelled.size()));
        checked_.split.crossValidated = checked_.canCrossValidate && !settings_.split.testShare;
        checked_.split.testShare = checked_.split.crossValidated ? 0 : share;
        checked_.rows = labelled.size() < 2 ? Split{.training = labelled}
                                            : splitRows(checked_.keys, labelled, *checked_.split.testShare,
                                                        randomFor(settings_.seed, Purpose::TestRows));
        // Rows of new groups, or of later times, repeat no training row.
        if (checked_.split.kind == SplitKind::Stratified && checked_.keys.kind == SplitKind::Group) {
            checked_.recurringShare = recurringShare(originals_, checked_.rows.training);
        }
    }

    /// Compares the rows by `columns` and the target.
    void findOriginals(RowSpan labelled, std::vector<int> columns) {
        columns.push_back(target_);
        const Rows places = findCopies(table(), columns, labelled);
        for (std::size_t index = 0; index < places.size(); ++index) {
            originals_[labelled[index]] = labelled[places[index]];
        }
    }

    void findReexportedRows(RowSpan labelled) {
        std::vector<int> columns = inputColumns(checked_.roles);
        const auto dropped = std::erase_if(columns, [&](int column) { return isBookkeeping(table().column(column)); });
        if (dropped > 0 && !columns.empty()) {
            findOriginals(labelled, std::move(columns));
        }
    }

    /// Copies would make chance look like evidence in the other checks.
    Rows withoutCopies(Rows rows) const {
        std::erase_if(rows, [&](int row) { return originals_[row] != row; });
        return rows;
    }

    void keepCopiesTogether(const Rows& labelled) {
        const std::size_t copies = labelled.size() - withoutCopies(labelled).size();
        if (copies == 0 || !copiesMatter(table().column(target_), labelled, originals_)) {
            return;
        }
        const Check check{counted(copies, Message::tr("%1 row is a copy of an earlier row."),
                                  Message::tr("%1 rows are copies of earlier rows.")),
                          Message::tr("Copies stay on one side of every split, so that the model is not tested on rows "
                                      "that it learned from."),
                          "copies"};
        if (corrections().accept(check)) {
            checked_.keys = keepingTogether(std::move(checked_.keys), originals_);
        }
    }

    void splitByTimeIfDrifting(const Outcomes& outcomes) {
        // Validating on the latest rows keeps them from the model. With no test, only a strong drift is worth that.
        const bool isTested = checked_.split.testShare > 0 || request_.testTable;
        const std::optional<int> found = findDriftingDate(table(), target_, outcomes, isTested ? 0.05 : 0.25);
        if (!found) {
            return;
        }
        const Column& dates = table().column(*found);
        // A test file from the same period says that the model is not meant for the future.
        if (const auto& test = request_.testTable;
            test && test->find(dates.name()) &&
            test->column(dates.name()).readAs(ColumnType::Date, dates.format()).summary().mean <= dates.summary().max) {
            return;
        }
        const Check check{
            Message::tr("The target “%1” drifts with “%2”, so a random split would flatter the model.")
                .with(settings_.target, dates.name()),
            Message::tr("The rows are split by time, so the model is validated and tested on the latest rows."),
            "time-split"};
        if (corrections().accept(check)) {
            checked_.split = {SplitKind::Time, dates.name(), checked_.split.testShare};
        }
    }

    void askAboutEntities(const Outcomes& outcomes) {
        const std::optional<RepeatingIdentifier> found = findRepeatingIdentifier(table(), target_, outcomes);
        if (!found) {
            return;
        }
        identifier_ = found->column;
        const std::string& name = table().column(found->column).name();
        const EntityQuestion question{
            name,
            Message::tr("“%1” has %2 values that repeat over the rows, and rows with the same value have similar "
                        "targets. The model can memorise them.")
                .with(name, found->values),
            Message::tr("Will you predict for new values of “%1”, or for these?").with(name),
            Message::tr("For new ones"), Message::tr("For these")};
        if (Check check = checkFor(question); settings_.undone.contains(check.undoKey)) {
            corrections().undone.push_back(std::move(check));
        } else {
            checked_.question = question;
        }
    }

    void setLeaksAside() {
        std::vector<int> judged = inputColumns(checked_.roles);
        const std::size_t inputs = judged.size();
        std::erase_if(judged, [&](int column) {
            return column == identifier_ || table().column(column).name() == checked_.split.column;
        });
        const Column& target = table().column(target_);
        const bool hasClasses = (settings_.task ? *settings_.task : suggestTask(target)) == Task::Classification;
        const std::vector<Leak> leaks =
            findLeaks(hasClasses ? table().with(target_, target.as(ColumnType::Category)) : table(), target_, judged,
                      withoutCopies(checked_.rows.training));
        const bool othersRemain = std::ranges::count_if(leaks, &Leak::isCertain) < static_cast<std::ptrdiff_t>(inputs);
        for (const Leak& leak : leaks) {
            const std::string& name = table().column(leak.column).name();
            const std::string key = "leak:" + name;
            const bool isWanted = settings_.roles.contains(name) || request_.pretrained;
            if (!leak.isCertain || isWanted || !othersRemain) {
                corrections().accept({Message::tr("%1 If it is not known when you predict, leave the column out, or "
                                                  "the scores will be too good to be true.")
                                          .with(leak.seen),
                                      {},
                                      key});
            } else if (corrections().accept(
                           {leak.seen,
                            Message::tr("The column is left out, since it was probably filled in after the outcome."),
                            key})) {
                checked_.roles[leak.column] = {Role::Ignored, Message::tr("It gives the target away."), key};
            }
        }
    }

    const TrainRequest& request_;
    const TrainSettings& settings_;
    RunContext& context_;
    CheckedTable checked_;
    int target_ = 0;
    Rows originals_; ///< For each row, the first of which it is a copy, or itself.
    std::optional<int> identifier_;
};

} // namespace

CheckedTable checkForTraining(const TrainRequest& request, RunContext& context) {
    return TableChecker(request, context).run();
}

} // namespace tabscope
