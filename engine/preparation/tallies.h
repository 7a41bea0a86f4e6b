#pragma once

#include "engine/core/message.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace tabscope {

/// Warnings that count rows or cells. The counts of several batches add up.
class Tallies {
public:
    /// `warning` lacks its last argument, which is the count.
    void add(const Message& warning, std::int64_t count) {
        if (count == 0) {
            return;
        }
        const auto found = std::ranges::find(entries_, warning, &Entry::first);
        if (found == entries_.end()) {
            entries_.emplace_back(warning, count);
        } else {
            found->second += count;
        }
    }

    std::vector<Message> warnings() const {
        std::vector<Message> all;
        all.reserve(entries_.size());
        for (const auto& [warning, count] : entries_) {
            all.push_back(warning.with(count));
        }
        return all;
    }

private:
    using Entry = std::pair<Message, std::int64_t>;

    std::vector<Entry> entries_;
};

} // namespace tabscope
