#include "engine/preparation/steps.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <set>

namespace tabscope {

PreparationStep parseStep(std::string_view key, std::string_view text) {
    using Parser = std::function<PreparationStep(std::string_view)>;
    static const std::map<std::string_view, Parser> parsers{
        {"where", FilterStep::parse},
        {"derive", DeriveStep::parse},
        {"merge-levels", std::bind_front(RecodeStep::parse, RecodeStep::Kind::Merge)},
        {"order-levels", std::bind_front(RecodeStep::parse, RecodeStep::Kind::Order)},
        {"missing-codes", std::bind_front(RecodeStep::parse, RecodeStep::Kind::Missing)},
        {"append", AppendStep::parse},
        {"lookup", std::bind_front(JoinStep::parse, JoinStep::Kind::Lookup)},
        {"summarise", std::bind_front(JoinStep::parse, JoinStep::Kind::Summary)},
    };
    const auto parser = parsers.find(key);
    if (parser == parsers.end()) {
        throw UsageError(Message::tr("This version of TabScope does not know the setting “%1”.").with(key));
    }
    return parser->second(text);
}

std::string keyOfStep(const PreparationStep& step) {
    return std::string(std::visit([](const auto& own) { return own.key(); }, step));
}

std::string textOfStep(const PreparationStep& step) {
    return std::visit([](const auto& own) { return own.text(); }, step);
}

Message describeStep(const PreparationStep& step) {
    return std::visit([](const auto& own) { return own.description(); }, step);
}

std::vector<std::string> columnsRead(const PreparationStep& step) {
    return std::visit([](const auto& own) { return own.reads(); }, step);
}

std::vector<std::string> columnsMade(const PreparationStep& step) {
    return std::visit([](const auto& own) { return own.makes(); }, step);
}

SecondTable* secondTableOf(PreparationStep& step) {
    if (auto* append = std::get_if<AppendStep>(&step)) {
        return &append->table;
    }
    auto* join = std::get_if<JoinStep>(&step);
    return join != nullptr ? &join->table : nullptr;
}

std::filesystem::path findMovedTable(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code ignored;
    const std::filesystem::path moved = folder / file.filename();
    return !exists(file, ignored) && is_regular_file(moved, ignored) ? moved : file;
}

SavedSteps stepsBehind(const SavedSteps& steps, const std::vector<std::string>& columns) {
    std::set<std::string> needed(columns.begin(), columns.end());
    SavedSteps behind;
    for (const SavedStep& saved : std::views::reverse(steps)) {
        if (std::ranges::any_of(columnsMade(saved.step),
                                [&](const std::string& name) { return needed.contains(name); })) {
            behind.push_back(saved);
            std::ranges::copy(columnsRead(saved.step), std::inserter(needed, needed.end()));
        }
    }
    std::ranges::reverse(behind);
    return behind;
}

} // namespace tabscope
