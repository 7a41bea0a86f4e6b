#pragma once

#include "engine/formats/records/record.h"

#include <map>
#include <utility>

namespace tabscope {

/// The key that undoes what is done with such lines. Empty if other settings decide that.
std::string_view undoKeyOf(SkipReason reason);

/// Accounts for every line that did not become an ordinary row.
class ReadLog {
public:
    void skip(const Record& record, SkipReason reason);
    void ragged(const Record& record, int expectedFields, int row);
    void keptHidden(const Record& record);
    /// For a quoted cell that looks as if it had swallowed the rows below it.
    void swallowing(const Record& record);

    /// Adds the skipped lines, and the checks and warnings about them and about ragged rows.
    void addTo(ReadReport& report) const;
    /// The ragged rows since the last call.
    std::vector<int> takeRaggedRows() { return std::exchange(raggedRows_, {}); }

private:
    struct Instances {
        std::int64_t count = 0;
        std::int64_t line = 0;
        std::string text;
    };

    std::vector<SkippedLines> skipped_;
    std::int64_t skippedLines_ = 0;
    std::map<SkipReason, Instances> reasons_;
    Instances keptHidden_;
    std::vector<int> raggedRows_;
    std::int64_t raggedLines_ = 0;
    std::vector<Message> warnings_;
    bool warnedOfSwallowing_ = false;
};

} // namespace tabscope
