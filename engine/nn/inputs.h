#pragma once

#include "engine/core/rows.h"
#include "engine/nn/direction.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <vector>

namespace tabscope {

enum class FieldKind { Number, Category };

/// One value that a model reads. A plain column is one field. A date, a text, a category with many levels
/// or a number with gaps is several.
/// A column's encoding is the sum of its fields' encodings, so masks and importance stay per column.
struct Field {
    int column = 0; ///< Among the model's input columns.
    FieldKind kind = FieldKind::Number;
    int levels = 0; ///< A category's levels, with level 0 for the unseen; or a number's distinct training values.
    /// A network reads a number's value as if it were within these, so that its prediction levels off beyond them.
    float lowest = std::numeric_limits<float>::lowest();
    float highest = std::numeric_limits<float>::max();
    /// A network learns at most this many vectors for it: a number's knots, or a category's first levels. The later
    /// levels share the vector of level 0.
    int mostVectors = std::numeric_limits<int>::max();
    bool startsSilent = false; ///< Whether its encoding starts at 0, because another field of the column says more.
    bool scoresLevels = false; ///< Whether it is a number that was learned for a category's level, or a pair of levels.

    bool operator==(const Field&) const = default;
};

struct InputSchema {
    int columns = 0;
    std::vector<Field> fields;         ///< In column order.
    std::map<int, Direction> monotone; ///< By column. Each is a number, with at most a field for its gaps.

    bool operator==(const InputSchema&) const = default;
};

/// A prepared value. It is always finite.
struct Cell {
    float position = 0; ///< A number's rank in [0, 1], or a category's level.
    float value = 0;    ///< A number after scaling; 0 for a category.
};

/// Prepared rows, as the models read them. Row-major, since a batch is a random draw of rows.
class Inputs {
public:
    Inputs() = default;
    Inputs(int rows, int fields) : rows_(rows), fields_(fields), cells_(static_cast<std::size_t>(rows) * fields) {}

    int rows() const { return rows_; }
    int fields() const { return fields_; }
    std::span<Cell> row(int row) { return {cells_.data() + offset(row), static_cast<std::size_t>(fields_)}; }
    std::span<const Cell> row(int row) const {
        return {cells_.data() + offset(row), static_cast<std::size_t>(fields_)};
    }

    Inputs select(RowSpan rows) const {
        Inputs selected(static_cast<int>(rows.size()), fields_);
        for (int index = 0; index < selected.rows(); ++index) {
            std::ranges::copy(row(rows[index]), selected.row(index).begin());
        }
        return selected;
    }

private:
    std::size_t offset(int row) const { return static_cast<std::size_t>(row) * fields_; }

    int rows_ = 0;
    int fields_ = 0;
    std::vector<Cell> cells_;
};

} // namespace tabscope
