#include "engine/workflows/predict/reason_sentences.h"

#include "engine/workflows/explain/explain.h"
#include "engine/workflows/explain/row_contributions.h"

namespace tabscope {
namespace {

Message cellAsReason(const Column& cells, int row, const FittedColumn& fitted) {
    if (cells.text(row).empty()) {
        return Message::tr("%1 is missing").with(fitted.name);
    }
    if (fitted.type == ColumnType::Text) {
        return Message::tr("%1 has this wording").with(fitted.name);
    }
    return Message::tr("%1 is %2").with(fitted.name, cells.text(row));
}

Message reasonSentence(const Message& cell, bool raises, const TargetCoding& target, int output) {
    if (target.classes.empty()) {
        const Message sentence = raises ? Message::tr("%1, which raises the predicted %2")
                                        : Message::tr("%1, which lowers the predicted %2");
        return sentence.with(cell, target.name);
    }
    const Message sentence = raises ? Message::tr("%1, which raises the chance that %2 is %3")
                                    : Message::tr("%1, which lowers the chance that %2 is %3");
    return sentence.with(cell, target.name, target.classes[output]);
}

/// There are always `count`. Those beyond the columns that contribute are empty.
std::vector<Message> reasonSentences(const TrainedModel& model, const ScoredBlock& block, int index, int output,
                                     const Eigen::VectorXd& contributions, int count) {
    const std::vector<int> order = largestFirst(contributions.cwiseAbs());
    std::vector<Message> sentences(count);
    for (int place = 0; place < count && contributions[order[place]] != 0; ++place) {
        const int column = order[place];
        const Message cell =
            cellAsReason(block.table.column(column), block.rows[index], model.preprocessor().columns()[column]);
        sentences[place] = reasonSentence(cell, contributions[column] > 0, model.target(), output);
    }
    return sentences;
}

} // namespace

ExtraColumns reasonSentenceColumns(const TrainedModel& model, int count, const PredictSettings& settings) {
    count = std::min(count, model.preprocessor().schema().columns);
    const std::optional<int> ranked = settings.top ? std::optional(settings.top->output) : std::nullopt;
    ExtraColumns extra;
    for (int place = 1; place <= count; ++place) {
        extra.names.push_back("why_" + std::to_string(place));
    }
    const auto job = std::make_shared<const ContributionJob>(subjectOf(model));
    extra.prepare = [model, count, ranked, job, translate = settings.translate](const ScoredBlock& block,
                                                                                RunContext& context) {
        std::vector<std::vector<Message>> sentences(block.inputs.rows());
        job->run(block.inputs, block.predictions, allRows(block.inputs.rows()), ranked, context,
                 [&](int row, int output, const Eigen::VectorXd& contributions) {
                     sentences[row] = reasonSentences(model, block, row, output, contributions, count);
                 });
        return [sentences = std::move(sentences), translate](int row, TableWriter& writer) {
            for (const Message& sentence : sentences[row]) {
                writer.text(sentence.empty() ? std::string() : translate(sentence));
            }
        };
    };
    return extra;
}

} // namespace tabscope
