#include "engine/preparation/key_index.h"

#include "engine/core/pieces.h"
#include "engine/preparation/columns.h"
#include "engine/table/values/spellings.h"

#include <algorithm>

namespace tabscope {

KeyIndex::KeyIndex(Column keys) : keys_(std::move(keys)), keyOfRow_(keys_.rows(), gap) {
    exact_.reserve(keys_.rows());
    for (int row = 0; row < keys_.rows(); ++row) {
        if (const std::string_view text = keys_.text(row); !isGapInText(text)) {
            keyOfRow_[row] = exact_.try_emplace(text, keyCount()).first->second;
        }
    }
}

std::vector<int> KeyIndex::find(const Column& cells) const {
    constexpr int rowsPerPiece = 65'536;
    std::vector<int> found(cells.rows());
    parallelRuns(cells.rows(), rowsPerPiece, [&](Range rows) {
        for (int row = rows.first; row < rows.end(); ++row) {
            const auto exact = exact_.find(cells.text(row));
            found[row] = exact != exact_.end() ? exact->second : findSimilar(cells.text(row));
        }
    });
    return found;
}

int KeyIndex::findSimilar(std::string_view text) const {
    if (isGapInText(text)) {
        return gap;
    }
    std::call_once(similarIsBuilt_, [this] {
        similar_.reserve(exact_.size());
        for (const auto& [key, number] : exact_) {
            if (const auto [entry, isNew] = similar_.try_emplace(levelKey(key), number); !isNew) {
                entry->second = unknown;
            }
        }
    });
    const auto similar = similar_.find(levelKey(text));
    return similar != similar_.end() ? similar->second : unknown;
}

bool hasRepeatedKeys(const Column& keys) {
    return std::ranges::any_of(spellingsOf(keys).entries,
                               [](const Spellings::Entry& key) { return key.rows > 1 && !isGapInText(key.text); });
}

const Column& theirColumn(const JoinStep& join, const Table& theirs, const std::string& name) {
    try {
        return theirs.column(name);
    } catch (const Error& error) {
        throw Error(Message::tr("In “%1”: %2").with(join.table.name(), error.message()));
    }
}

} // namespace tabscope
