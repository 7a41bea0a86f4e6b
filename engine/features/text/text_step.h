#pragma once

#include "engine/core/matrix.h"
#include "engine/features/feature_step.h"
#include "engine/features/text/vocabulary.h"

namespace tabscope {

const FeatureKind& textFeatures();

/// What a TextStep has learned.
struct TextReading {
    std::shared_ptr<const Vocabulary> vocabulary;
    Matrix projection;            ///< scores x terms
    Vector offsets;               ///< Added to the scores, so that they have a mean of 0.
    float meanLength = 0;         ///< Of `lengthOf`.
    float lengthFactor = 0;       ///< Turns a length into standard deviations.
    double strangeShare = 0;      ///< Of the filled training cells, the share for which `isStrange` holds.
    bool givesTargetAway = false; ///< It is not saved, as only training warns of it.
};

/// The logarithm of the number of words.
float lengthOf(const Words& words);
/// Whether hardly any of the words is known.
bool isStrange(const Words& words, const Vocabulary& vocabulary);

/// Encodes free text as a few scores, each a weighted sum of its terms, and then its length.
class TextStep : public FeatureStep {
public:
    TextStep(FittedColumn fitted, TextReading reading) : FeatureStep(std::move(fitted)), reading_(std::move(reading)) {}

    const FeatureKind& kind() const override { return textFeatures(); }
    std::vector<Field> fields(int place) const override;
    Oddity apply(std::string_view text, const ValueFormat& format, std::span<Cell> out) const override;
    void save(io::ArchiveWriter& blocks, io::Json& json) const override;
    Message warning() const override;
    double wordWeight(std::string_view word) const override;

    std::optional<Respelling> respell(std::string_view text, const ValueFormat& format) const override;
    /// 1 for a strange text, and otherwise 0.
    double sampleValue(std::string_view text, const ValueFormat& format) const override;
    std::vector<Message> differences(std::span<const double> sample) const override;

    /// Throws a UsageError: a graph has no way to find words as ICU does.
    GraphInput graphInput() const override;
    void describeInput(io::Json& /*json*/) const override {}

private:
    TextReading reading_;
};

/// The words of a cell. A spelling of "missing" has none.
Words wordsOfCell(std::string_view text);

FittedStep fitTextStep(const Column& column, const Fitting& fitting);

} // namespace tabscope
