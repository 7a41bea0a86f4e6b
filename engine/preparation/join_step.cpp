#include "engine/core/names.h"
#include "engine/preparation/key_index.h"
#include "engine/preparation/makers.h"
#include "engine/preparation/step_words.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

constexpr Names<JoinStep::Take, 5> takeKeys{{"column", "count", "sum", "mean", "latest"}};

/// The options that hold one word, in the order in which they are written.
template <class Join>
auto wordOptionsOf(Join& join) {
    return std::array{std::pair{"key", &join.ownKey},        std::pair{"their-key", &join.theirKey},
                      std::pair{"date", &join.ownDate},      std::pair{"their-date", &join.theirDate},
                      std::pair{"sheet", &join.table.sheet}, std::pair{"prefix", &join.prefix}};
}

void readJoinOption(StepWords& words, JoinStep& join) {
    const std::string option = words.word("=,");
    if (option == "undated") {
        join.isUndated = true;
        return;
    }
    if (const std::optional<JoinStep::Take> take = takeKeys.find(option)) {
        words.require((take == JoinStep::Take::Value) == (join.kind == JoinStep::Kind::Lookup));
        const bool namesColumn = take != JoinStep::Take::Count;
        words.require(words.take('=') == namesColumn);
        join.outputs.push_back({*take, namesColumn ? words.column(",") : ""});
        return;
    }
    const auto options = wordOptionsOf(join);
    const auto found = std::ranges::find_if(options, [&](const auto& each) { return option == each.first; });
    words.require(found != options.end() && words.take('='));
    *found->second = words.column(",");
}

std::vector<std::string> dateColumnsOf(const Table& table, const std::string& key) {
    std::vector<std::string> names;
    for (const Column& column : table.columns()) {
        if (column.type() == ColumnType::Date && column.name() != key) {
            names.push_back(column.name());
        }
    }
    return names;
}

/// Rows from after a row's own date would tell the model its future, so dates are used wherever both sides have them.
void chooseJoinDates(JoinStep& join, const Table& own, const Table& theirs) {
    std::vector<std::string> ownDates =
        join.ownDate.empty() ? dateColumnsOf(own, join.ownKey) : std::vector{join.ownDate};
    std::vector<std::string> theirDates =
        join.theirDate.empty() ? dateColumnsOf(theirs, join.theirKey) : std::vector{join.theirDate};
    if (!join.ownDate.empty() && join.theirDate.empty() && (theirDates.empty() || theirs.find(join.ownDate))) {
        theirDates = ownDates;
    }
    if (!ownDates.empty() && !theirDates.empty() && ownDates.size() + theirDates.size() > 2) {
        throw Error(Message::tr("The table has dates in %1, and “%2” in %3. Say which two to compare, so that only "
                                "earlier rows are used, or say that the step is undated.")
                        .with(someWords(ownDates), join.table.name(), someWords(theirDates)));
    }
    if (theirDates.size() == 1) {
        join.theirDate = theirDates.front();
        join.ownDate = ownDates.empty() ? "" : ownDates.front();
    }
}

void chooseJoinOutputs(JoinStep& join, const Table& theirs) {
    if (join.kind == JoinStep::Kind::Summary) {
        join.outputs.push_back({JoinStep::Take::Count});
        return;
    }
    for (const std::string& name : theirs.names()) {
        if (name != join.theirKey) {
            join.outputs.push_back({JoinStep::Take::Value, name});
        }
    }
}

} // namespace

JoinStep JoinStep::parse(Kind kind, std::string_view text) {
    JoinStep join{kind};
    StepWords words(join.key(),
                    kind == Kind::Lookup ? "FILE:key=COLUMN[,column=NAME]..."
                                         : "FILE:key=COLUMN[,count][,sum=NAME][,mean=NAME][,latest=NAME]...",
                    text);
    join.table.path = words.word(":");
    words.expect(':');
    readJoinOption(words, join);
    while (words.take(',')) {
        readJoinOption(words, join);
    }
    words.require(words.rest().empty() && !join.ownKey.empty() && (join.ownDate.empty() || !join.isUndated));
    if (join.theirKey.empty()) {
        join.theirKey = join.ownKey;
    }
    return join;
}

std::string JoinStep::text() const {
    std::string options;
    for (const auto& [option, word] : wordOptionsOf(*this)) {
        options += word->empty() ? "" : ',' + std::string(option) + '=' + stepWord(*word);
    }
    options += isUndated ? ",undated" : "";
    for (const Output& output : outputs) {
        options += ',' + takeKeys[output.take] + (output.column.empty() ? "" : '=' + stepWord(output.column));
    }
    return stepWord(table.path.string()) + ':' + options.erase(0, 1);
}

Message JoinStep::description() const {
    const Message what = (kind == Kind::Lookup ? Message::tr("Look up %1 in “%2” by “%3”")
                                               : Message::tr("Summarise “%2” by “%3” into %1"))
                             .with(someWords(makes()), table.name(), ownKey);
    return ownDate.empty() ? what
                           : Message::tr("%1, from the rows whose “%2” is before “%3”").with(what, theirDate, ownDate);
}

std::vector<std::string> JoinStep::reads() const {
    return ownDate.empty() || ownDate == ownKey ? std::vector{ownKey} : std::vector{ownKey, ownDate};
}

std::vector<std::string> JoinStep::makes() const {
    std::vector<std::string> names;
    for (const Output& output : outputs) {
        const std::string summary = takeKeys[output.take] + (output.column.empty() ? "" : "_");
        names.push_back(prefix + (kind == Kind::Summary ? summary : "") + output.column);
    }
    return names;
}

JoinStep completed(JoinStep join, const Table& own, const Table& theirs) {
    const Column& keys = theirColumn(join, theirs, join.theirKey);
    // With one row for each key, a date such as a birthday describes the key and says nothing of when the row was
    // known.
    const bool mayBeHistory = join.kind == JoinStep::Kind::Summary || !join.ownDate.empty() || !join.theirDate.empty();
    if (!join.isUndated && (mayBeHistory || hasRepeatedKeys(keys))) {
        chooseJoinDates(join, own, theirs);
    }
    join.isUndated = join.ownDate.empty();
    if (join.outputs.empty()) {
        chooseJoinOutputs(join, theirs);
    }
    const auto isTaken = [&](const std::string& name) { return own.find(name).has_value(); };
    if (join.prefix.empty() && (join.kind == JoinStep::Kind::Summary || std::ranges::any_of(join.makes(), isTaken))) {
        join.prefix = join.table.path.stem().string() + '_';
    }
    return join;
}

JoinStep suggestedJoin(JoinStep::Kind kind, const SecondTable& file, const Table& own, const Table& theirs) {
    const auto shared = std::ranges::find_if(theirs.columns(), [&](const Column& column) {
        return column.type() != ColumnType::Date && own.find(column.name());
    });
    const bool isShared = shared != theirs.columns().end();
    JoinStep join{kind, file, isShared ? shared->name() : own.column(0).name(),
                  isShared ? shared->name() : theirs.column(0).name()};
    try {
        join = completed(join, own, theirs);
    } catch (const Error&) { // There are several dates. The form shows the first two, and lets the user change them.
        join.ownDate = dateColumnsOf(own, join.ownKey).front();
        join.theirDate = dateColumnsOf(theirs, join.theirKey).front();
        join = completed(join, own, theirs);
    }
    join.prefix.clear(); // It depends on the columns that are chosen.
    return join;
}

} // namespace tabscope
