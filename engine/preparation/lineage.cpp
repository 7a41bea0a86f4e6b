#include "engine/preparation/lineage.h"

#include <algorithm>

namespace tabscope {

Lineage::Lineage(const PreparationSteps& steps) {
    for (const PreparationStep& step : steps) {
        Ancestry all;
        for (const std::string& name : columnsRead(step)) {
            Ancestry parent = ancestryOf(name);
            all.read.insert(name);
            all.read.merge(parent.read);
            all.origins.merge(parent.origins);
            all.kin.merge(parent.kin);
        }
        if (const auto* derive = std::get_if<DeriveStep>(&step)) {
            made_[derive->name] = std::move(all);
        } else if (const auto* join = std::get_if<JoinStep>(&step)) {
            addJoin(*join, all.read);
        }
    }
}

/// The summaries of one file's rows all have one origin, since a count of 0 gives a sum of 0 away.
void Lineage::addJoin(const JoinStep& join, const std::set<std::string>& read) {
    const std::string rows = join.table.path.string() + '\n' + join.table.sheet + '\n' + join.ownDate + '\n';
    const std::vector<std::string> names = join.makes();
    for (std::size_t output = 0; output < names.size(); ++output) {
        const std::string& column = join.outputs[output].column;
        const std::string origin = join.kind == JoinStep::Kind::Lookup ? rows + column : rows;
        Ancestry& ancestry = made_[names[output]] = {read, {origin}, {origin}};
        if (join.ownDate.empty() && !column.empty()) {
            ancestry.kin.insert(column);
        }
    }
}

Lineage::Ancestry Lineage::ancestryOf(const std::string& column) const {
    const auto found = made_.find(column);
    return found != made_.end() ? found->second : Ancestry{{}, {column}, {column}};
}

bool Lineage::isMadeFrom(const std::string& column, const std::string& ancestor) const {
    return ancestryOf(column).read.contains(ancestor);
}

bool Lineage::areRelated(const std::string& column, const std::string& other) const {
    const std::set<std::string> kin = ancestryOf(other).kin;
    return std::ranges::any_of(ancestryOf(column).kin, [&](const std::string& origin) { return kin.contains(origin); });
}

bool Lineage::isSettledBy(const std::string& column, std::span<const std::string> others) const {
    std::set<std::string> known;
    for (const std::string& other : others) {
        known.merge(ancestryOf(other).origins);
    }
    const std::set<std::string> origins = ancestryOf(column).origins;
    return !origins.empty() && std::ranges::includes(known, origins);
}

} // namespace tabscope
