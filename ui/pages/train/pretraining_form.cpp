#include "ui/pages/train/pretraining_form.h"

#include "engine/store/model_file.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/source_choice.h"
#include "ui/document/document.h"
#include "ui/document/training_queue.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace tabscope::ui {

namespace {

QString encoderFilter() {
    return PretrainingForm::tr("Pretrained encoders (*%1)").arg(toQString(encoderExtension));
}

bool holdBackTheSameRows(const TrainSettings& first, const TrainSettings& second) {
    return first.target == second.target && first.task == second.task && first.split == second.split &&
           first.seed == second.seed && first.weightColumn == second.weightColumn && first.undone == second.undone;
}

QHBoxLayout* buttonRow(QPushButton* first, QPushButton* second) {
    QHBoxLayout* row = makeRow(nullptr, spacing::small);
    row->addWidget(first);
    row->addWidget(second);
    row->addStretch();
    return row;
}

} // namespace

PretrainingForm::PretrainingForm(Document& document, TrainingQueue& queue)
    : document_(document),
      queue_(queue),
      withoutEncoder_(new QWidget),
      withEncoder_(new QWidget),
      rows_(makeComboBox({})),
      description_(makeParagraph({}, TextStyle::Body)),
      warning_(makeParagraph(tr("The split has changed, so the encoder may have seen rows that are now test "
                                "rows. Remove it and pretrain again for an honest score."),
                             TextStyle::Warning)) {
    rows_->addItems({tr("This table"), tr("Its rows with no target"), tr("Another file")});
    QPushButton* pretrainButton = makeButton(tr("Pretrain"));
    QPushButton* openButton = makeButton(tr("Open encoder…"), ButtonStyle::Quiet);
    QPushButton* saveButton = makeButton(tr("Save encoder…"));
    QPushButton* removeButton = makeButton(tr("Remove"), ButtonStyle::Quiet);

    QVBoxLayout* before = makeColumn(withoutEncoder_, spacing::small);
    before->addWidget(makeParagraph(tr("The model first learns to restore hidden cells, which needs no target. "
                                       "This helps most when few rows have one. Test rows are not used."),
                                    TextStyle::Caption));
    before->addWidget(makeField(tr("Learn from"), rows_));
    before->addLayout(buttonRow(pretrainButton, openButton));
    QVBoxLayout* after = makeColumn(withEncoder_, spacing::small);
    after->addWidget(description_);
    after->addWidget(warning_);
    after->addLayout(buttonRow(saveButton, removeButton));
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(withoutEncoder_);
    column->addWidget(withEncoder_);

    connect(pretrainButton, &QPushButton::clicked, this, &PretrainingForm::pretrain);
    connect(openButton, &QPushButton::clicked, this, &PretrainingForm::open);
    connect(saveButton, &QPushButton::clicked, this, &PretrainingForm::save);
    connect(removeButton, &QPushButton::clicked, this, [this] { document_.setStartingEncoder({}); });
    connect(&document_, &Document::settingsChanged, this, &PretrainingForm::showEncoder);
    showEncoder();
}

void PretrainingForm::showEncoder() {
    const StartingEncoder& start = document_.startingEncoder();
    withoutEncoder_->setVisible(!start.encoder);
    withEncoder_->setVisible(start.encoder != nullptr);
    if (start.encoder) {
        description_->setText(
            tr("Training starts from an encoder that learned from %1.").arg(formatRows(start.encoder->rows)));
        warning_->setVisible(start.settings && !holdBackTheSameRows(*start.settings, document_.settings()));
    }
}

void PretrainingForm::pretrain() {
    if (rows_->currentIndex() < rows_->count() - 1) {
        queue_.pretrain(static_cast<PretrainingRows>(rows_->currentIndex()));
    } else if (const std::optional<TableSource> table = askForTable(this, tr("Open a Table to Pretrain On"))) {
        queue_.pretrainOn(*table);
    }
}

void PretrainingForm::open() try {
    if (const QString path = askFileToOpen(this, tr("Open an Encoder"), encoderFilter()); !path.isEmpty()) {
        document_.setStartingEncoder({std::make_shared<PretrainedEncoder>(loadEncoder(toPath(path))), toPath(path)});
    }
} catch (const std::exception&) {
    emit failed(currentErrorText());
}

void PretrainingForm::save() try {
    StartingEncoder start = document_.startingEncoder();
    const QString name = fromPath(document_.source().path.stem().concat(encoderExtension));
    if (const QString path = askFileToSave(this, tr("Save the Encoder"), encoderFilter(), name); !path.isEmpty()) {
        start.path = toPath(path);
        saveEncoder(*start.encoder, start.path);
        document_.setStartingEncoder(std::move(start));
    }
} catch (const std::exception&) {
    emit failed(currentErrorText());
}

} // namespace tabscope::ui
