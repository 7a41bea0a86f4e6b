#include "ui/pages/data/steps/step_editor.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/pages/data/steps/step_dialog.h"

#include <QInputDialog>

#include <algorithm>

namespace tabscope::ui {
namespace {

struct LoadedStep {
    PreparationStep step;
    StepInputs inputs;
    Dialect dialect; ///< Of the second table.
};

LoadedStep loadStepInputs(PreparationStep step, const Table& source, SharedPreparedTable before,
                          const PreparationSteps& earlier, Job& job) {
    if (!before || before->steps != earlier) {
        before = prepareTable(source, earlier, job, OnFailure::Skip);
    }
    if (!before) {
        before = std::make_shared<PreparedTable>(PreparedTable{source, source, allRows(source.rows())});
    }
    const SecondTable* file = secondTableOf(step);
    LoadedTable second = file != nullptr ? readSecondTable(*file, job) : LoadedTable();
    if (auto* join = std::get_if<JoinStep>(&step); join != nullptr && join->ownKey.empty()) {
        *join = suggestedJoin(join->kind, join->table, before->table, second.table);
    }
    return {std::move(step), {std::move(before), std::move(second.table)}, std::move(second.report.dialect)};
}

} // namespace

StepEditor::StepEditor(Document& document, QWidget* page)
    : QObject(page), document_(document), page_(page), job_(new JobRunner(this)) {
    connect(&document, &Document::tableChanged, job_, &JobRunner::cancel);
}

void StepEditor::add(PreparationStep step) {
    if (secondTableOf(step) == nullptr || askForFile(step)) {
        load(step, static_cast<int>(document_.settings().steps.size()));
    }
}

void StepEditor::change(int place) {
    PreparationStep step = document_.settings().steps.at(place);
    const SecondTable* file = secondTableOf(step);
    std::error_code ignored;
    const bool needsFile =
        std::holds_alternative<AppendStep>(step) || (file != nullptr && !exists(file->path, ignored));
    if (!needsFile || askForFile(step)) {
        load(step, place);
    }
}

bool StepEditor::askForFile(PreparationStep& step) {
    const QString path = askFileToOpen(page_, StepDialog::titleOf(step), tableFileFilter());
    *secondTableOf(step) = {toPath(path)};
    return !path.isEmpty();
}

void StepEditor::load(const PreparationStep& step, int place) {
    PreparationSteps earlier = document_.settings().steps;
    earlier.resize(place);
    job_->start([step, earlier, source = document_.loaded().table, prepared = document_.prepared()](
                    Job& job) { return loadStepInputs(step, source, prepared, earlier, job); },
                [this, step, place](LoadedStep loaded) {
                    PreparationStep withSheet = step;
                    SecondTable* file = secondTableOf(withSheet);
                    if (file != nullptr && file->sheet.empty() && loaded.dialect.sheets.size() > 1) {
                        if (askForSheet(*file, loaded.dialect.sheets, loaded.dialect.sheet)) {
                            load(withSheet, place);
                        }
                    } else if (std::holds_alternative<AppendStep>(step)) { // There is nothing to choose.
                        put(step, place);
                    } else {
                        openDialog(loaded.step, place, std::move(loaded.inputs));
                    }
                });
}

bool StepEditor::askForSheet(SecondTable& table, const std::vector<std::string>& sheets, const std::string& detected) {
    QStringList names;
    std::ranges::transform(sheets, std::back_inserter(names), toQString);
    bool isChosen = false;
    const auto first = static_cast<int>(names.indexOf(toQString(detected)));
    table.sheet = QInputDialog::getItem(page_, toQString(table.name()), tr("Sheet"), names, first, false, &isChosen)
                      .toStdString();
    return isChosen;
}

void StepEditor::openDialog(const PreparationStep& step, int place, StepInputs inputs) {
    auto* dialog = new StepDialog(page_, step, std::move(inputs));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &StepDialog::stepChosen, this,
            [this, place](const PreparationStep& chosen) { put(chosen, place); });
    connect(&document_, &Document::tableChanged, dialog, &QDialog::reject);
    dialog->open();
}

void StepEditor::put(const PreparationStep& step, int place) {
    PreparationSteps steps = document_.settings().steps;
    steps.resize(std::max<std::size_t>(steps.size(), place + 1));
    steps[place] = step;
    document_.setSteps(steps);
}

} // namespace tabscope::ui
