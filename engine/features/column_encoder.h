#pragma once

#include "engine/features/preprocessor.h"
#include "engine/table/values/spellings.h"

namespace tabscope {

/// Whether `cells` can be read in several ways, and training does not say which is meant.
bool isFormatGuessed(const FittedColumn& fitted, const Column& cells);

/// Standard scaling stops at this many deviations from the mean.
inline constexpr double standardLimit = 8;
/// The inverse of the normal distribution function, for quantile scaling.
float normalScore(double share);

/// Applies one column's fitted statistics to its cells. `cells` are always that column's own fields.
class ColumnEncoder {
public:
    /// Throws an Error if the statistics are inconsistent.
    ColumnEncoder(FittedColumn column, Scaling scaling);

    std::vector<Field> fields(int column) const;
    /// How to read `cells`: as they prove themselves to be written, or else as in training.
    ValueFormat formatFor(const Column& cells) const;

    Oddity encodeText(std::string_view text, ValueFormat format, std::span<Cell> cells) const;
    Oddity encodeNumber(double number, std::span<Cell> cells) const;
    /// A number's distance from the centre, in spreads. What the scaling cut off stays lost.
    float unscaled(Cell cell) const;

private:
    Oddity encodeLabel(std::string_view text, Cell& cell) const;
    Cell numberCell(double number) const;

    FittedColumn column_;
    Scaling scaling_;
    LabelIndex labels_;
    std::vector<float> normalScores_; ///< For each point, under quantile scaling.
};

} // namespace tabscope
