#include "ui/pages/train/objective/objective_form.h"

#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/monotone_columns.h"
#include "engine/workflows/train/review.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/document.h"
#include "ui/pages/train/objective/column_picker.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace tabscope::ui {

ObjectiveForm::ObjectiveForm(Document& document)
    : document_(document),
      targets_(new ColumnPicker(tr("Also predict"),
                                tr("Each further target adds to the training time, and is never used as an input."))),
      loss_(makeComboBox({})),
      lossHelp_(makeParagraph({}, TextStyle::Caption)),
      monotone_(new ColumnPicker(tr("Monotone columns"),
                                 tr("As such a column rises and the others stay the same, the prediction can move "
                                    "only one way."),
                                 {tr("Only up"), tr("Only down")})),
      monotoneHelp_(makeParagraph({}, TextStyle::Caption)),
      switchModel_(makeButton(tr("Use %1").arg(toQString(monotoneModel().name)))) {
    loss_->addItem(tr("Automatic"));
    for (std::size_t index = 0; index < lossKeys.words.size(); ++index) {
        loss_->addItem(translated(lossInfo(static_cast<RegressionLoss>(index)).name));
    }
    QVBoxLayout* column = makeColumn(this, spacing::small);
    column->addWidget(targets_);
    column->addWidget(makeField(tr("Loss"), loss_));
    column->addWidget(lossHelp_);
    column->addWidget(monotone_);
    column->addWidget(monotoneHelp_);
    column->addWidget(switchModel_, 0, Qt::AlignLeft);
    connectControls();
    showSettings();
}

void ObjectiveForm::connectControls() {
    connect(targets_, &ColumnPicker::picked, this, [this](const QString& column) {
        change([&](TrainSettings& settings) {
            settings.alsoTargets.push_back(column.toStdString());
            settings.monotone.erase(column.toStdString());
        });
    });
    connect(targets_, &ColumnPicker::removed, this, [this](const QString& column) {
        change([&](TrainSettings& settings) { std::erase(settings.alsoTargets, column.toStdString()); });
    });
    connect(loss_, &QComboBox::activated, this, [this](int index) {
        change([&](TrainSettings& settings) {
            settings.loss = index > 0 ? std::optional(static_cast<RegressionLoss>(index - 1)) : std::nullopt;
        });
    });
    connect(monotone_, &ColumnPicker::picked, this, [this](const QString& column, int choice) {
        change(
            [&](TrainSettings& settings) { settings.monotone[column.toStdString()] = static_cast<Direction>(choice); });
    });
    connect(monotone_, &ColumnPicker::removed, this, [this](const QString& column) {
        change([&](TrainSettings& settings) { settings.monotone.erase(column.toStdString()); });
    });
    connect(switchModel_, &QPushButton::clicked, this,
            [this] { document_.setSettings(withModel(document_.settings(), monotoneModel().key)); });
    connect(&document_, &Document::settingsChanged, this, &ObjectiveForm::showSettings);
    connect(&document_, &Document::reviewChanged, this, &ObjectiveForm::showSettings);
}

void ObjectiveForm::change(const std::function<void(TrainSettings&)>& edit) {
    TrainSettings settings = document_.settings();
    edit(settings);
    document_.setSettings(settings);
}

void ObjectiveForm::showSettings() {
    showTargets();
    showLoss();
    showMonotone();
}

void ObjectiveForm::showTargets() {
    const TrainSettings& settings = document_.settings();
    std::vector<ColumnPicker::Entry> entries;
    std::ranges::transform(settings.alsoTargets, std::back_inserter(entries),
                           [](const std::string& name) { return ColumnPicker::Entry{toQString(name)}; });
    QStringList offered;
    for (const Column& column : document_.table().columns()) {
        if (!isReserved(column.name(), settings) && column.type() != ColumnType::Text &&
            column.type() != ColumnType::Date) {
            offered << toQString(column.name());
        }
    }
    targets_->showColumns(entries, offered);
}

/// A choice that has been made stays in view even where it does not apply, so that it can be taken back.
void ObjectiveForm::showLoss() {
    const TrainSettings& settings = document_.settings();
    const bool hasClasses = document_.review() && !document_.review()->classes.empty();
    const bool isShown = settings.loss || !hasClasses || !settings.alsoTargets.empty();
    loss_->parentWidget()->setVisible(isShown);
    loss_->setCurrentIndex(settings.loss ? 1 + static_cast<int>(*settings.loss) : 0);
    lossHelp_->setVisible(isShown);
    lossHelp_->setText(settings.loss ? translated(lossInfo(*settings.loss).help)
                                     : tr("Squared error, unless the target is skewed and another loss does better "
                                          "on the validation rows."));
}

void ObjectiveForm::showMonotone() {
    const TrainSettings& settings = document_.settings();
    std::vector<ColumnPicker::Entry> entries;
    for (const auto& [name, direction] : settings.monotone) {
        entries.push_back({toQString(name), static_cast<int>(direction)});
    }
    QStringList offered;
    for (const int index : inputColumns(document_.roles())) {
        const Column& column = document_.table().column(index);
        if (column.type() == ColumnType::Number && !settings.monotone.contains(column.name())) {
            offered << toQString(column.name());
        }
    }
    monotone_->showColumns(entries, offered);
    const bool hasManyClasses = document_.review() && document_.review()->classes.size() > 2;
    monotone_->setVisible(!entries.empty() || (!hasManyClasses && !offered.isEmpty()));

    const ModelKind& kind = modelKind(settings.model);
    monotoneHelp_->setVisible(!entries.empty());
    monotoneHelp_->setText(kind.canBeMonotone ? tr("As the column rises, the prediction moves only this way.")
                                              : tr("%1 cannot guarantee this.").arg(toQString(kind.name)));
    switchModel_->setVisible(!entries.empty() && !kind.canBeMonotone);
}

} // namespace tabscope::ui
