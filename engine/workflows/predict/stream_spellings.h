#pragma once

#include "engine/features/matching.h"
#include "engine/formats/table_stream.h"
#include "engine/workflows/prepare/replay.h"

namespace tabscope {

/// Settles the spellings of a table that is read in batches. That takes a pass over the whole table, which is made only
/// once a batch has a cell that is not spelled as in training.
class StreamSpellings {
public:
    StreamSpellings(const Preprocessor& model, const TableStream& table, const Replay& replay, const Undone& undone)
        : model_(model), table_(table), replay_(replay), undone_(undone) {}

    /// Call it with each batch, after its replay and before it is read through `match`.
    void settle(const Table& batch, TableMatch& match, RunContext& context);

private:
    const Preprocessor& model_;
    const TableStream& table_;
    const Replay& replay_;
    const Undone& undone_;
    bool settled_ = false;
};

} // namespace tabscope
