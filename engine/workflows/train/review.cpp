#include "engine/workflows/train/review.h"

#include "engine/workflows/train/training_rows.h"

namespace tabscope {
namespace {

std::string repeatsKey(const std::string& column) {
    return "repeats:" + column;
}

} // namespace

Check checkFor(const EntityQuestion& question) {
    return {Message::tr("%1 The scores apply only to values that the model was trained on. To predict for new ones, "
                        "split the rows by the "
                        "groups in “%2”.")
                .with(question.seen, question.column),
            {},
            repeatsKey(question.column)};
}

TrainSettings withAnswer(TrainSettings settings, const std::string& column, Entities answer) {
    if (answer == Entities::New) {
        settings.split = {SplitKind::Group, column, settings.split.testShare};
    } else {
        settings.undone.insert(repeatsKey(column));
    }
    return settings;
}

TableReview reviewTable(const TrainRequest& request, RunContext& context) {
    TrainingRows rows = chooseTrainingRows(request, context);
    CheckedTable& checked = rows.checked;
    return {.roles = std::move(checked.roles),
            .split = std::move(checked.split),
            .classes = std::move(rows.target.classes),
            .checks = std::move(checked.corrections.made),
            .undone = std::move(checked.corrections.undone),
            .question = std::move(checked.question),
            .warnings = std::move(checked.warnings),
            .canCrossValidate = checked.canCrossValidate};
}

} // namespace tabscope
