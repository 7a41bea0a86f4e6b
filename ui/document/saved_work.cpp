#include "ui/document/saved_work.h"

#include "engine/table/fingerprint.h"
#include "ui/common/text.h"

#include <algorithm>
#include <list>

namespace tabscope::ui {

namespace {

/// Reads each table once, however many runs were made from it.
class TableShelf {
public:
    TableShelf(RunContext& context, std::vector<Message>& notices) : context_(context), notices_(notices) {}

    const ReopenedTable& reopen(const TableOrigin& origin) {
        for (const auto& [known, table] : tables_) {
            if (known.fingerprint == origin.fingerprint && known.settings == origin.settings) {
                return table;
            }
        }
        ReopenedTable& table = tables_.emplace_back(origin, ReopenedTable()).second;
        try {
            table = reopenTable(origin, context_);
        } catch (const Error& error) {
            table.notice = error.message();
        }
        if (!table.notice.empty() && std::ranges::count(notices_, table.notice) == 0) {
            notices_.push_back(table.notice);
        }
        return table;
    }

    /// The table as it is now, changed or not.
    OpenTable current(TableOrigin origin) {
        const ReopenedTable& table = reopen(origin);
        if (table.state == ReopenedTable::State::Changed) {
            origin.fingerprint = fingerprint(table.loaded.table);
        }
        return {std::move(origin), table.loaded, suggestRoles(table.loaded.table)};
    }

    /// The table only if it is as it was, since runs refer to its rows by number.
    std::optional<Table> unchanged(const TableOrigin& origin) {
        if (origin.source.path.empty() || reopen(origin).state != ReopenedTable::State::Unchanged) {
            return std::nullopt;
        }
        return reopen(origin).loaded.table;
    }

private:
    RunContext& context_;
    std::vector<Message>& notices_;
    std::list<std::pair<TableOrigin, ReopenedTable>> tables_;
};

Draft draftOf(const Recipe& recipe, TableShelf& shelf) {
    Draft draft{.settings = recipe.settings, .start = {recipe.pretrained, recipe.pretrainedPath}};
    if (!recipe.table.source.path.empty()) {
        draft.table = shelf.current(recipe.table);
    }
    if (recipe.testTable && shelf.reopen(*recipe.testTable).state != ReopenedTable::State::Missing) {
        draft.testFile = shelf.current(*recipe.testTable);
    }
    return draft;
}

} // namespace

SavedWork SavedWork::load(const std::filesystem::path& path, RunContext& context) {
    ProjectContents contents;
    SavedWork work{Project::open(path, contents)};
    TableShelf shelf(context, work.notices);
    if (contents.draft) {
        work.draft = draftOf(*contents.draft, shelf);
    }
    for (SavedRun& saved : contents.runs) {
        const Recipe& recipe = saved.recipe;
        const PlannedRun plan{toQString(saved.name), recipe, shelf.unchanged(recipe.table).value_or(Table()),
                              recipe.testTable ? shelf.unchanged(*recipe.testTable) : std::nullopt, saved.id};
        if (saved.result) {
            work.runs.push_back(plan.with(std::move(*saved.result)));
        } else if (plan.table.columnCount() > 0 && plan.testTable.has_value() == recipe.testTable.has_value()) {
            work.unfinished.push_back(plan);
        }
    }
    work.tuning = std::move(contents.tuning);
    return work;
}

} // namespace tabscope::ui
