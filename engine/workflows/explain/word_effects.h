#pragma once

#include "engine/plots/bars.h"
#include "engine/workflows/explain/explain.h"

#include <array>

namespace tabscope {

/// What one word of a free-text column does to the predictions. At least `fewestRowsSharing` of the training rows have
/// the word, and as many of the explained rows, so a report may show it.
struct WordEffect {
    int column = 0;
    std::string word;
    int rows = 0;      ///< The explained rows that have it.
    int output = 0;    ///< The class that `effect` is about, or 0 for a number.
    double effect = 0; ///< The mean prediction for those rows, less that for the same rows without the word.
};

bool readsText(const TrainedModel& model);

/// The words that matter most in the free-text columns, or in `onlyColumn`: those with a large effect on many rows come
/// first. With more than two classes and no `chosenClass`, a word is about the class whose chance it raises most.
std::vector<WordEffect> findWordEffects(const ExplainData& data, RunContext& context,
                                        std::optional<int> chosenClass = {}, std::optional<int> onlyColumn = {});
Message whyNoWords();

/// The first few words that raise the prediction, and those that lower it. Either may have no lines.
std::array<plots::Bars, 2> wordBars(const ExplainData& data, std::span<const WordEffect> words);

/// The table of `tabscope-cli explain --kind words`. The caller commits the writer.
void writeWordEffects(const ExplainData& data, std::span<const WordEffect> words, TableWriter& writer);

} // namespace tabscope
