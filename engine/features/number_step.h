#pragma once

#include "engine/features/feature_step.h"
#include "engine/features/other_spellings.h"

namespace tabscope {

/// Standard scaling stops at this many deviations from the mean.
inline constexpr double standardLimit = 8;

/// Encodes a number as its rank and its scaled value, and marks gaps in a field of their own if training had any.
class NumberStep : public FeatureStep {
public:
    /// Throws an Error if the statistics are inconsistent.
    NumberStep(FittedColumn fitted, Scaling scaling);

    Scaling scaling() const { return scaling_; }
    /// For each knot, under quantile scaling: the standard normal value with the same share below it.
    const std::vector<float>& normalScores() const { return normalScores_; }

    const FeatureKind& kind() const override;
    std::vector<Field> fields(int place) const override;
    Oddity apply(std::string_view text, const ValueFormat& format, std::span<Cell> out) const override;
    float unscaled(Cell cell) const override;
    void save(io::ArchiveWriter& blocks, io::Json& json) const override;

    std::optional<Respelling> respell(std::string_view text, const ValueFormat& format) const override;
    double evidenceNeeded() const override;
    double sampleValue(std::string_view text, const ValueFormat& format) const override;
    std::vector<Message> differences(std::span<const double> sample) const override;

    GraphInput graphInput() const override;
    void describeInput(io::Json& json) const override;

    /// The number's field. A number that is not finite counts as the median.
    Cell numberCell(double number) const;

protected:
    /// Whether `apply` wrote `cells` for a gap, as far as they tell.
    bool marksGap(std::span<const Cell> cells) const;
    /// `apply`, for a cell that has been read as `number`.
    Oddity encode(double number, std::string_view text, const ValueFormat& format, std::span<Cell> out) const;

private:
    bool hasPercentSigns() const { return column().percentShare > 0.5; }
    /// Whether the column holds only 0 and 1.
    bool isFlag() const;
    std::optional<Respelling> rescaled(std::string_view text, std::string other, const ValueFormat& format) const;

    Scaling scaling_;
    std::vector<float> normalScores_;
    std::optional<double> typicalLogSize_; ///< The mean logarithm of the sizes of the values that are not 0.
    LongCodes codes_;
};

/// The values of a number or date column in `rows`, without its gaps. Fills in what every column has.
std::vector<double> filledValues(const Column& column, RowSpan rows, FittedColumn& fitted);
/// A column as it is saved, and as it encodes the training rows.
struct NumberColumns {
    FittedColumn saved, exact;
};
/// Completes `column` with the statistics of its `values`. `unit` is as for `fitNumbers`.
NumberColumns withStatistics(const FittedColumn& column, std::vector<double> values, const Fitting& fitting,
                             double unit);
/// For an exported model's metadata.
io::Json describeRules(const CellRules& rules);
/// Reads what `NumberStep::save` wrote.
void loadNumbers(io::ArchiveReader& blocks, const io::Json& json, FittedColumn& column);

} // namespace tabscope
