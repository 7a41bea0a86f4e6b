#pragma once

#include "engine/preparation/steps.h"

#include <map>
#include <set>
#include <span>

namespace tabscope {

/// What each column is made from, directly or through other steps. It reads no cells.
class Lineage {
public:
    explicit Lineage(const PreparationSteps& steps);

    /// Whether `ancestor` is read on the way to `column`.
    bool isMadeFrom(const std::string& column, const std::string& ancestor) const;
    /// Whether some of the same values went into both. A column of a second table counts as the main table's column of
    /// the same name, unless dates keep a row's own value out.
    bool areRelated(const std::string& column, const std::string& other) const;
    /// Whether all values that went into `column` also went into `others`.
    bool isSettledBy(const std::string& column, std::span<const std::string> others) const;

private:
    struct Ancestry {
        std::set<std::string> read;
        std::set<std::string> origins; ///< The files' columns whose values went into it.
        std::set<std::string> kin;     ///< The origins, and their namesakes in the main table.
    };

    Ancestry ancestryOf(const std::string& column) const;
    void addJoin(const JoinStep& join, const std::set<std::string>& read);

    std::map<std::string, Ancestry> made_;
};

} // namespace tabscope
