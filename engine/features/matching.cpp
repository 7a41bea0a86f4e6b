#include "engine/features/matching.h"

#include "engine/core/parallel.h"
#include "engine/features/drift.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <unordered_map>

namespace tabscope {
namespace {

/// Equal for "Monthly Charges" and "monthly_charges".
std::string nameKey(std::string_view name) {
    std::string key = folded(name);
    std::erase_if(key, [](char c) { return c == ' ' || c == '_'; });
    return key;
}

/// Hands out a file's columns, each at most once.
class ColumnPool {
public:
    explicit ColumnPool(std::span<const std::string> names) : names_(names), taken_(names.size()) {
        for (int index = 0; index < std::ssize(names); ++index) {
            byName_.emplace(names[index], index);
            byKey_[nameKey(names[index])].push_back(index);
        }
    }

    std::optional<int> takeExact(std::string_view name) {
        const auto found = byName_.find(name);
        return found == byName_.end() || taken_[found->second] ? std::nullopt : take(found->second);
    }

    std::optional<int> takeSimilar(std::string_view name) {
        std::vector<int> free = byKey_[nameKey(name)];
        std::erase_if(free, [&](int index) { return taken_[index]; });
        return free.size() == 1 ? take(free[0]) : std::nullopt;
    }

    std::vector<std::string> rest() const {
        std::vector<std::string> names;
        for (std::size_t index = 0; index < names_.size(); ++index) {
            if (!taken_[index]) {
                names.push_back(names_[index]);
            }
        }
        return names;
    }

private:
    std::optional<int> take(int index) {
        taken_[index] = true;
        return index;
    }

    std::span<const std::string> names_;
    std::vector<bool> taken_;
    std::unordered_map<std::string_view, int> byName_;
    std::unordered_map<std::string, std::vector<int>> byKey_;
};

std::vector<std::optional<int>> pairColumns(std::span<const std::string> wanted, const ColumnMapping& mapping,
                                            ColumnPool& pool) {
    std::vector<std::optional<int>> sources(wanted.size());
    for (const auto& [name, fileName] : mapping) {
        const auto place = std::ranges::find(wanted, name);
        if (place == wanted.end()) {
            throw UsageError(Message::tr("The model has no column “%1” to map.").with(name));
        }
        std::optional<int>& source = sources[place - wanted.begin()];
        source = pool.takeExact(fileName);
        if (!source) {
            throw Error(Message::tr("The column “%1” cannot be used as “%2”: the file does not have it, or it is "
                                    "already matched to another column.")
                            .with(fileName, name));
        }
    }
    for (const auto take : {&ColumnPool::takeExact, &ColumnPool::takeSimilar}) {
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            if (!sources[index]) {
                sources[index] = (pool.*take)(wanted[index]);
            }
        }
    }
    return sources;
}

} // namespace

Column ColumnMatch::cellsIn(const Table& table) const {
    const Column cells = table.column(*source).renamed(name);
    return respelledBy ? respelled(*respelledBy, cells) : cells;
}

void ColumnMatch::count(std::span<const Oddity> oddities) {
    unseenLevels += std::ranges::count(oddities, Oddity::UnseenLevel);
    unreadable += std::ranges::count(oddities, Oddity::Unreadable);
    outOfRange += std::ranges::count(oddities, Oddity::OutOfRange);
    unseenGaps += std::ranges::count(oddities, Oddity::UnseenGap);
}

bool TableMatch::complete() const {
    return std::ranges::all_of(inputs, [](const ColumnMatch& input) { return input.source.has_value(); });
}

void TableMatch::requireComplete() const {
    if (!complete()) {
        throw Error(whatIsMissing());
    }
}

Message TableMatch::whatIsMissing() const {
    constexpr int mostNamed = 10;
    const ColumnMatch* shown = nullptr;
    std::string names;
    int missing = 0;
    for (const ColumnMatch& input : inputs) {
        if (!input.source) {
            shown = shown == nullptr || (shown->nearest.empty() && !input.nearest.empty()) ? &input : shown;
            names += ++missing > mostNamed ? "" : (names.empty() ? "“" : ", “") + input.name + "”";
        }
    }
    if (shown == nullptr) {
        return {};
    }
    const Message pattern =
        missing == 1
            ? (shown->nearest.empty()
                   ? Message::tr("The model needs the column “%1”, which the file lacks. Add it, or map another to it.")
                   : Message::tr(
                         "The model needs the column “%1”, which the file lacks. Is it “%2”? Rename or map it."))
            : (shown->nearest.empty()
                   ? Message::tr("The file lacks %3 columns that the model needs: %4. Add them, or map others to them.")
                   : Message::tr("The file lacks %3 columns that the model needs: %4. Is “%1” now “%2”? Rename or map "
                                 "them."));
    return pattern.with(shown->name, shown->nearest, missing, missing > mostNamed ? names + ", …" : names);
}

std::vector<Message> TableMatch::warnings() const {
    std::vector<Message> warnings = stepWarnings;
    for (const ColumnMatch& input : inputs) {
        const auto warn = [&](std::int64_t cells, const Message& one, const Message& many) {
            if (cells > 0) {
                warnings.push_back(counted(cells, one, many).with(input.name));
            }
        };
        warn(input.unseenLevels, Message::tr("%1 cell of “%2” has a level that was not seen in training."),
             Message::tr("%1 cells of “%2” have a level that was not seen in training."));
        warn(input.unreadable, Message::tr("%1 cell of “%2” cannot be read, and counts as missing."),
             Message::tr("%1 cells of “%2” cannot be read, and count as missing."));
        warn(input.outOfRange, Message::tr("%1 cell of “%2” is far outside the training range."),
             Message::tr("%1 cells of “%2” are far outside the training range."));
        warn(input.unseenGaps,
             Message::tr("%1 cell of “%2” is missing, but the training rows had no missing values there."),
             Message::tr("%1 cells of “%2” are missing, but the training rows had no missing values there."));
    }
    return warnings;
}

std::vector<Check> TableMatch::checks() const {
    std::vector<Check> checks;
    for (const ColumnMatch& input : inputs) {
        checks.insert(checks.end(), input.checks.begin(), input.checks.end());
    }
    return checks;
}

TableMatch matchColumns(std::span<const std::string> fileNames, const Preprocessor& model, std::string_view target,
                        const ColumnMapping& mapping) {
    std::vector<std::string> wanted = model.names();
    if (!target.empty()) {
        wanted.emplace_back(target);
    }
    ColumnPool pool(fileNames);
    const std::vector<std::optional<int>> sources = pairColumns(wanted, mapping, pool);
    TableMatch match{.target = target.empty() ? std::nullopt : sources.back(), .extra = pool.rest()};
    int suggestions = 50; // Each compares with every extra column.
    for (std::size_t index = 0; index < model.columns().size(); ++index) {
        const bool suggest = !sources[index] && suggestions-- > 0;
        match.inputs.push_back({wanted[index], sources[index], suggest ? nearestName(wanted[index], match.extra) : ""});
    }
    return match;
}

std::string matchName(std::span<const std::string> names, const std::string& wanted) {
    ColumnPool pool(names);
    const std::optional<int> found = wanted.empty() ? std::nullopt : pairColumns({&wanted, 1}, {}, pool).front();
    return found ? names[*found] : "";
}

SpellingSurvey::SpellingSurvey(const Preprocessor& model, const TableMatch& match) {
    for (std::size_t column = 0; column < match.inputs.size(); ++column) {
        columns_.push_back({.step = model.steps()[column], .source = match.inputs[column].source});
    }
}

void SpellingSurvey::add(const Table& table) {
    parallelFor(static_cast<int>(columns_.size()), [&](int column) {
        if (Entry& entry = columns_[column]; entry.source) {
            entry.vote.add(*entry.step, table.column(*entry.source));
        }
    });
}

bool SpellingSurvey::empty() const {
    return std::ranges::all_of(columns_, &RespellingVote::empty, &Entry::vote);
}

void SpellingSurvey::settle(const Undone& undone, TableMatch& match) const {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const Entry& entry = columns_[column];
        match.inputs[column].respelledBy = entry.vote.respells(*entry.step, undone) ? entry.step : nullptr;
        match.inputs[column].checks = entry.vote.checks(*entry.step, undone);
    }
}

Table matchedTable(const Table& table, const TableMatch& match, std::string_view target) {
    match.requireComplete();
    std::vector<Column> columns;
    columns.reserve(match.inputs.size() + 1);
    for (const ColumnMatch& input : match.inputs) {
        columns.push_back(input.cellsIn(table));
    }
    if (match.target) {
        columns.push_back(table.column(*match.target).renamed(std::string(target)));
    }
    return Table(std::move(columns));
}

Table matchTable(const Table& table, const Preprocessor& model, std::string_view target, const ColumnMapping& mapping,
                 TableMatch& match, const Undone& undone) {
    match = matchColumns(table.names(), model, target, mapping);
    SpellingSurvey spellings(model, match);
    spellings.add(table);
    spellings.settle(undone, match);
    Table matched = matchedTable(table, match, target);
    parallelFor(model.schema().columns, [&](int column) {
        const FeatureStep& step = *model.steps()[column];
        match.inputs[column].count(model.oddities(column, matched.column(column)));
        ColumnSample sample;
        sample.add(step, matched.column(column));
        sample.addDifferences(step, match.inputs[column].checks);
    });
    return matched;
}

} // namespace tabscope
