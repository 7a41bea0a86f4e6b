#pragma once

#include "engine/formats/records/record.h"

#include <map>
#include <utility>

namespace tabscope {

/// Accounts for every line that did not become an ordinary row.
class ReadLog {
public:
    void skip(const Record& record, SkipReason reason);
    void ragged(const Record& record, int expectedFields, int row);
    /// For a quoted cell that looks as if it had swallowed the rows below it.
    void swallowing(const Record& record);

    /// Adds the skipped lines, the ragged rows and the warnings about them.
    void addTo(ReadReport& report) const;
    /// The ragged rows since the last call, which `addTo` then leaves out.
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
    std::vector<int> raggedRows_;
    std::int64_t raggedLines_ = 0;
    std::vector<Message> warnings_;
    bool warnedOfSwallowing_ = false;
};

} // namespace tabscope
