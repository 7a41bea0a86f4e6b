#include "engine/features/text/text_step.h"

#include "engine/core/archive.h"
#include "engine/features/drift.h"
#include "engine/features/scores.h"
#include "engine/features/text/projections.h"
#include "engine/table/inference/free_text.h"
#include "engine/table/values/spellings.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

[[noreturn]] void refuseExport(const FittedColumn& column) {
    throw UsageError(Message::tr("The column “%1” is free text, which ONNX cannot split into words. To export to ONNX, "
                                 "leave the column out and train again.")
                         .with(column.name));
}

/// An identifier that the user insists on is a category, unless they have called it text.
bool acceptsText(const Column& column) {
    return column.type() == ColumnType::Text && (column.settings().type || isFreeText(*column.cells()));
}

SharedStep loadTextStep(FittedColumn column, Scaling /*scaling*/, io::ArchiveReader& blocks, const io::Json& json) {
    TextReading reading{.vocabulary = std::make_shared<Vocabulary>(Vocabulary::load(blocks, json)),
                        .meanLength = json.at("mean_length"),
                        .lengthFactor = json.at("length_factor"),
                        .strangeShare = json.at("strange_share")};
    const std::vector<float> offsets = blocks.load<float>(json.at("offsets"));
    const std::vector<float> projection = blocks.load<float>(json.at("projection"));
    // Small enough that no sum of them overflows.
    const auto isModest = [](float number) { return std::abs(number) < 1e15F; };
    requireSound(column.type == ColumnType::Text && projection.size() == offsets.size() * reading.vocabulary->size() &&
                     std::ranges::all_of(offsets, isModest) && std::ranges::all_of(projection, isModest) &&
                     isModest(reading.meanLength) && isModest(reading.lengthFactor) && reading.strangeShare >= 0 &&
                     reading.strangeShare <= 1,
                 column);
    reading.offsets = Eigen::Map<const Vector>(offsets.data(), std::ssize(offsets));
    reading.projection = Eigen::Map<const Matrix>(projection.data(), std::ssize(offsets), reading.vocabulary->size());
    return std::make_shared<TextStep>(std::move(column), std::move(reading));
}

} // namespace

const FeatureKind& textFeatures() {
    static const FeatureKind kind{.key = "text",
                                  .accepts = acceptsText,
                                  .fit = fitTextStep,
                                  .load = loadTextStep,
                                  .writeGraph = [](FeatureGraph&, std::span<const PlacedStep> steps, Symbol,
                                                   GraphFields&) { refuseExport(steps.front().step->column()); }};
    return kind;
}

Words wordsOfCell(std::string_view text) {
    return Words(isGapInText(text) ? std::string_view() : text);
}

float lengthOf(const Words& words) {
    return std::log1p(static_cast<float>(words.size()));
}

bool isStrange(const Words& words, const Vocabulary& vocabulary) {
    int known = 0;
    for (int word = 0; word < words.size(); ++word) {
        known += vocabulary.find(TermKind::Word, words[word]) ? 1 : 0;
    }
    return known * 3 <= words.size();
}

std::vector<Field> TextStep::fields(int place) const {
    std::vector<Field> own(reading_.offsets.size() + 1, scoreField(place));
    own.back().startsSilent = true;
    return own;
}

Oddity TextStep::apply(std::string_view text, const ValueFormat& /*format*/, std::span<Cell> out) const {
    const Words words = wordsOfCell(text);
    const Vector scores = project(reading_.projection, reading_.vocabulary->vectorOf(words)) + reading_.offsets;
    std::ranges::transform(scores, out.begin(), scoreCell);
    out[scores.size()] = scoreCell((lengthOf(words) - reading_.meanLength) * reading_.lengthFactor);
    return !column().hasGaps && isGapInText(text) ? Oddity::UnseenGap : Oddity::None;
}

void TextStep::save(io::ArchiveWriter& blocks, io::Json& json) const {
    reading_.vocabulary->save(blocks, json);
    json["projection"] = blocks.store(reading_.projection.data(), reading_.projection.size());
    json["offsets"] = blocks.store(reading_.offsets.data(), reading_.offsets.size());
    json["mean_length"] = reading_.meanLength;
    json["length_factor"] = reading_.lengthFactor;
    json["strange_share"] = reading_.strangeShare;
}

Message TextStep::warning() const {
    if (reading_.givesTargetAway) {
        return Message::tr("The words of the column “%1” alone give the target away. If the text is not known when you "
                           "predict, leave the column out, or the scores will be too good to be true.")
            .with(column().name);
    }
    if (reading_.vocabulary->size() > 0) {
        return {};
    }
    return Message::tr("No word of the column “%1” is in %2 rows or more, so the model can use only the length of its "
                       "texts. Add rows, or leave the column out.")
        .with(column().name, fewestRowsSharing);
}

double TextStep::wordWeight(std::string_view word) const {
    const Vocabulary& vocabulary = *reading_.vocabulary;
    return vocabulary.find(TermKind::Word, word) ? project(reading_.projection, vocabulary.termsOf(Words(word))).norm()
                                                 : 0;
}

std::optional<Respelling> TextStep::respell(std::string_view /*text*/, const ValueFormat& /*format*/) const {
    return std::nullopt;
}

double TextStep::sampleValue(std::string_view text, const ValueFormat& /*format*/) const {
    return isGapInText(text) ? NAN : static_cast<double>(isStrange(Words(text), *reading_.vocabulary));
}

std::vector<Message> TextStep::differences(std::span<const double> sample) const {
    const auto rows = static_cast<double>(sample.size());
    const RowShare now{static_cast<double>(std::ranges::count(sample, 1.0)) / rows, rows};
    const RowShare trained{reading_.strangeShare, static_cast<double>(column().filledRows())};
    if (!clearlyExceeds(now, trained)) {
        return {};
    }
    return {Message::tr("In the column “%1”, %2 of the texts have few words that the model knows, compared with %3 in "
                        "training. Check their language and encoding, or train on texts like these.")
                .with(column().name, now.text(), trained.text())};
}

GraphInput TextStep::graphInput() const {
    refuseExport(column());
}

} // namespace tabscope
