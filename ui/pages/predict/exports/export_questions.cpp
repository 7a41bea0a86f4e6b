#include "ui/pages/predict/exports/export_questions.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/columns/change_form.h"
#include "ui/controls/columns/column_checklist.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tabscope::ui {

namespace {

class ExportDialog : public QDialog {
public:
    ExportDialog(QWidget* parent, const QString& headline, const QString& text, const QList<QWidget*>& parts)
        : QDialog(parent), proceed_(makeButton(ExportQuestions::tr("Export…"), ButtonStyle::Primary)) {
        setWindowTitle(headline);
        setAccessibleName(headline);
        resize(480, 560);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(proceed_, QDialogButtonBox::AcceptRole);
        QVBoxLayout* column = makeColumn(this, spacing::small);
        column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::large);
        column->addWidget(makeParagraph(headline, TextStyle::Heading));
        column->addWidget(makeParagraph(text));
        for (QWidget* part : parts) {
            column->addWidget(part, part == parts.back() ? 1 : 0);
        }
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    void setComplete(bool complete) { proceed_->setEnabled(complete); }

private:
    QPushButton* proceed_;
};

} // namespace

std::optional<ExportQuestions::TopList> ExportQuestions::askForTopRows(QWidget* parent, const TrainedModel& model,
                                                                       const std::vector<std::string>& names,
                                                                       int rows) {
    QSpinBox* count = makeSpinBox(1, rows);
    count->setValue(suggestedTopCount(model, rows));
    QComboBox* rankedBy = makeComboBox(tr("Rank by the probability of"));
    for (const std::string& label : model.target().classes) {
        rankedBy->addItem(toQString(label));
    }
    rankedBy->setCurrentIndex(rankedBy->count() - 1);
    QWidget* classField = makeField(rankedBy->accessibleName(), rankedBy);
    auto* reasons = new QCheckBox(tr("Add the reasons, in words"));
    reasons->setChecked(true);
    auto* columns = new ColumnChecklist(tr("Columns to copy"));
    columns->setColumns(names);
    columns->tickAll(true);

    ExportDialog dialog(parent, tr("Export the top rows"), tr("The rows with the highest prediction, best first."),
                        {makeField(tr("Number of rows"), count), classField, reasons, columns});
    classField->setHidden(rankedBy->count() == 0);
    QObject::connect(columns, &ColumnChecklist::changed, &dialog,
                     [&] { dialog.setComplete(!columns->ticked().empty()); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return TopList{{count->value(), std::max(rankedBy->currentIndex(), 0)}, columns->ticked(), reasons->isChecked()};
}

std::optional<CounterfactualSettings> ExportQuestions::askForChanges(QWidget* parent, const TrainedModel& model,
                                                                     const std::vector<std::string>& changeable) {
    auto* form = new ChangeForm;
    form->setChoices(model.target().classes, 0, changeable);
    ExportDialog dialog(
        parent, tr("Export counterfactuals"),
        tr("Each row with the smallest plausible change that makes the model predict the wanted class."), {form});
    dialog.setComplete(false);
    QObject::connect(form, &ChangeForm::changed, &dialog, [&] { dialog.setComplete(!form->settings().vary.empty()); });
    return dialog.exec() == QDialog::Accepted ? std::optional(form->settings()) : std::nullopt;
}

} // namespace tabscope::ui
