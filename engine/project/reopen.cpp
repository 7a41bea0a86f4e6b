#include "engine/project/reopen.h"

#include "engine/table/fingerprint.h"

#include <algorithm>
#include <list>

namespace tabscope {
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
    CurrentTable current(TableOrigin origin) {
        const ReopenedTable& table = reopen(origin);
        if (table.state == ReopenedTable::State::Changed) {
            origin.fingerprint = fingerprint(table.loaded.table);
        }
        return {std::move(origin), table.loaded};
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

bool haveSameTestTable(const Recipe& first, const Recipe& second) {
    if (!first.testTable || !second.testTable) {
        return !first.testTable && !second.testTable;
    }
    return first.testTable->fingerprint == second.testTable->fingerprint;
}

bool haveSameEncoder(const Recipe& first, const Recipe& second) {
    if (!first.pretrained || !second.pretrained) {
        return !first.pretrained && !second.pretrained;
    }
    return first.pretrained->weights.weights == second.pretrained->weights.weights;
}

} // namespace

ReopenedProject reopenProject(const std::filesystem::path& path, RunContext& context) {
    ProjectContents contents;
    ReopenedProject reopened{Project::open(path, contents)};
    reopened.draft = contents.draft;
    reopened.tuning = std::move(contents.tuning);
    // Opening a project never contacts a server.
    if (contents.scoredFile && !contents.scoredFile->source.isServer()) {
        reopened.scoredFile = std::move(contents.scoredFile);
    }

    TableShelf shelf(context, reopened.notices);
    if (const std::optional<Recipe>& draft = contents.draft) {
        if (!draft->table.source.path.empty()) {
            reopened.table = shelf.current(draft->table);
        }
        if (draft->testTable && shelf.reopen(*draft->testTable).state != ReopenedTable::State::Missing) {
            reopened.testTable = shelf.current(*draft->testTable);
        }
    }
    for (SavedRun& saved : contents.runs) {
        ReopenedRun& run = reopened.runs.emplace_back(ReopenedRun{std::move(saved)});
        run.table = shelf.unchanged(run.recipe.table);
        if (run.recipe.testTable) {
            run.testTable = shelf.unchanged(*run.recipe.testTable);
        }
    }
    return reopened;
}

const SavedRun* findInterruptedRun(const ProjectContents& contents, const Recipe& recipe) {
    const auto found = std::ranges::find_if(contents.runs, [&](const SavedRun& run) {
        return !run.result && run.recipe.settings == recipe.settings &&
               run.recipe.table.fingerprint == recipe.table.fingerprint && haveSameTestTable(run.recipe, recipe) &&
               haveSameEncoder(run.recipe, recipe);
    });
    return found == contents.runs.end() ? nullptr : &*found;
}

} // namespace tabscope
