#include "engine/workflows/explain/word_effects.h"

#include "engine/features/text/text_step.h"
#include "engine/formats/table_writer.h"
#include "engine/plots/effect_plots.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

struct WordUse {
    std::string word;
    Rows rows;
    double promise = 0;
};

/// A strong word in a handful of rows and a faint one in all of them both matter less than one in between.
double weightOfWord(double strength, std::size_t rows) {
    return std::abs(strength) * std::sqrt(static_cast<double>(rows));
}

Words wordsInRow(const ExplainData& data, int column, int row) {
    return wordsOfCell(data.table.column(column).text(data.tableRows[row]));
}

/// The words that move the column's fields most. Only these are worth asking the model about.
std::vector<WordUse> promisingWords(const ExplainData& data, int column, RunContext& context) {
    constexpr std::size_t mostWords = 80;
    const FeatureStep& step = *data.model.preprocessor().steps()[column];
    std::map<std::string, Rows, std::less<>> rowsOfWord;
    for (int row = 0; row < data.rows(); ++row) {
        context.checkpoint();
        const Words words = wordsInRow(data, column, row);
        for (int index = 0; index < words.size(); ++index) {
            if (Rows& rows = rowsOfWord[std::string(words[index])]; rows.empty() || rows.back() != row) {
                rows.push_back(row);
            }
        }
    }
    std::vector<WordUse> uses;
    for (auto& [word, rows] : rowsOfWord) {
        const double promise =
            std::ssize(rows) >= fewestRowsSharing ? weightOfWord(step.wordWeight(word), rows.size()) : 0;
        if (promise > 0) {
            uses.push_back({word, std::move(rows), promise});
        }
    }
    std::ranges::stable_sort(uses, std::greater(), &WordUse::promise);
    uses.resize(std::min(uses.size(), mostWords));
    return uses;
}

WordEffect measureWord(const ExplainData& data, int column, const WordUse& use, std::optional<int> chosenClass) {
    constexpr int mostRows = 64;
    const Rows rows = sampleRows(use.rows, mostRows);
    RowVariants variants(data.inputs.fields());
    for (const int row : rows) {
        data.model.preprocessor().encodeText(column, wordsInRow(data, column, row).without(use.word),
                                             variants.add(data.inputs.row(row)));
    }
    const Predictions rises =
        (data.predictions(rows, Eigen::all) - data.subject.predict(variants.inputs())).colwise().mean();
    const int output = explainedOutput(rises, 0, chosenClass);
    return {column, use.word, static_cast<int>(use.rows.size()), output, rises(0, output)};
}

template <class Value>
bool differIn(std::span<const WordEffect> words, Value WordEffect::* part) {
    return std::ranges::adjacent_find(words, std::not_equal_to(), part) != words.end();
}

/// Names the column and the class only if they are not the same for all `words`.
Message labelOfWord(const ExplainData& data, const WordEffect& word, std::span<const WordEffect> words) {
    Message label = Message::verbatim(word.word);
    if (differIn(words, &WordEffect::column)) {
        label = Message::tr("%1: %2").with(data.table.column(word.column).name(), label);
    }
    if (differIn(words, &WordEffect::output)) {
        label = Message::tr("%1 → %2").with(label, data.model.target().classes[word.output]);
    }
    return label;
}

/// `direction` is 1 or -1.
plots::Bars barsOfWords(const ExplainData& data, std::span<const WordEffect> words, int direction) {
    constexpr std::size_t mostLines = 12;
    const Message outcome = words.empty() || differIn(words, &WordEffect::output)
                                ? Message::tr("Prediction")
                                : plots::outputName(data.model.target(), words.front().output);
    plots::Bars bars{
        .title = (direction > 0 ? Message::tr("%1: words that raise it") : Message::tr("%1: words that lower it"))
                     .with(outcome),
        .caption = Message::tr("Rows that have the word, compared with the same rows without it."),
        .labelTitle = Message::tr("Word"),
        .series = {{.name = direction > 0 ? Message::tr("Higher by") : Message::tr("Lower by"),
                    .colour = direction > 0 ? 1 : 0}},
        .format = data.classes() > 0 ? plots::NumberStyle::Percent : plots::NumberStyle::Number};
    std::vector<WordEffect> shown(words.begin(), words.end());
    std::erase_if(shown, [&](const WordEffect& word) { return direction * word.effect <= 0; });
    shown.resize(std::min(shown.size(), mostLines));
    std::ranges::stable_sort(shown, std::greater(), [](const WordEffect& word) { return std::abs(word.effect); });
    for (const WordEffect& word : shown) {
        bars.labels.push_back(labelOfWord(data, word, words));
        bars.series.front().values.push_back(std::abs(word.effect));
    }
    return bars;
}

} // namespace

bool readsText(const TrainedModel& model) {
    return std::ranges::count(model.preprocessor().columns(), ColumnType::Text, &FittedColumn::type) > 0;
}

std::vector<WordEffect> findWordEffects(const ExplainData& data, RunContext& context, std::optional<int> chosenClass,
                                        std::optional<int> onlyColumn) {
    std::vector<WordEffect> effects;
    for (int column = 0; column < data.table.columnCount(); ++column) {
        if (data.table.column(column).type() != ColumnType::Text || onlyColumn.value_or(column) != column) {
            continue;
        }
        const std::vector<WordUse> uses = promisingWords(data, column, context);
        const std::size_t first = effects.size();
        effects.resize(first + uses.size());
        forEachPiece(
            static_cast<int>(uses.size()), 1, context, Message::tr("Measuring the words"),
            [&](int use, int /*one*/) { effects[first + use] = measureWord(data, column, uses[use], chosenClass); });
    }
    std::ranges::stable_sort(effects, std::greater(),
                             [](const WordEffect& word) { return weightOfWord(word.effect, word.rows); });
    return effects;
}

Message whyNoWords() {
    return Message::tr("No word that the model has learned is in %1 or more of these rows. Explain more rows.")
        .with(fewestRowsSharing);
}

std::array<plots::Bars, 2> wordBars(const ExplainData& data, std::span<const WordEffect> words) {
    return {barsOfWords(data, words, 1), barsOfWords(data, words, -1)};
}

void writeWordEffects(const ExplainData& data, std::span<const WordEffect> words, TableWriter& writer) {
    writer.row(std::vector<std::string>{"column", "word", "class", "rows", "effect"});
    const std::vector<std::string>& classes = data.model.target().classes;
    for (const WordEffect& word : words) {
        writer.text(data.table.column(word.column).name());
        writer.text(word.word);
        writer.text(classes.empty() ? std::string() : classes[word.output]);
        writer.number(static_cast<double>(word.rows));
        writer.number(word.effect);
        writer.endRow();
    }
}

} // namespace tabscope
