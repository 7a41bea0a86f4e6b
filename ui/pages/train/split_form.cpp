#include "ui/pages/train/split_form.h"

#include "engine/workflows/evaluate/test_file.h"
#include "engine/workflows/train/review.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/source_choice.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include <cmath>

namespace tabscope::ui {

namespace {

/// Lists the columns that `suits` accepts after an item for none. Each item's data is its column's name.
void listColumns(QComboBox* box, const QString& none, const Document& document, const std::string& chosen,
                 const std::function<bool(const Column&)>& suits) {
    box->clear();
    box->addItem(none);
    for (const Column& column : document.table().columns()) {
        if (column.name() != document.settings().target && suits(column)) {
            box->addItem(toQString(column.name()), toQString(column.name()));
        }
    }
    box->setCurrentIndex(std::max(0, box->findData(toQString(chosen))));
}

} // namespace

SplitForm::SplitForm(Document& document)
    : document_(document),
      reading_(new JobRunner(this)),
      kind_(makeComboBox({})),
      kindHelp_(makeParagraph({}, TextStyle::Caption)),
      column_(makeComboBox({})),
      share_(makeDecimalBox(0, 99.9)),
      testOn_(makeComboBox({})),
      crossValidate_(new QCheckBox(tr("Cross-validate"))),
      weights_(makeComboBox({})),
      balance_(new QCheckBox(tr("Weigh all classes equally"))),
      seed_(new QLineEdit) {
    kind_->addItems({tr("At random, stratified"), tr("By group"), tr("By time")});
    share_->setSuffix(tr("%"));
    share_->setSingleStep(5);
    share_->setKeyboardTracking(false);
    // A seed has 64 bits, which no spin box can hold.
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), seed_));
    balance_->setToolTip(plainToolTip(tr("A rare class then counts as much in training as a common one.")));
    crossValidate_->setToolTip(plainToolTip(
        tr("This table is too small for a steady test score. Each row is scored by a member that did not learn from "
           "it, and the model gets all the rows.")));

    QVBoxLayout* column = makeColumn(this, spacing::small);
    column->addWidget(makeField(tr("Split the rows"), kind_));
    column->addWidget(kindHelp_);
    column->addWidget(makeField(tr("Split column"), column_));
    column->addWidget(
        makeField(tr("Test on"), testOn_,
                  tr("Test rows are not used in training, so they show how the model will do on new rows.")));
    column->addWidget(crossValidate_);
    column->addWidget(makeField(tr("Test share"), share_,
                                tr("With 0%, all rows are used for training and there are no test scores.")));
    column->addWidget(makeField(tr("Row weights"), weights_, tr("A column that says how much each row counts.")));
    column->addWidget(balance_);
    column->addWidget(makeField(tr("Seed"), seed_, tr("The same seed gives the same split and the same model.")));

    for (QComboBox* box : {kind_, column_, weights_}) {
        connect(box, &QComboBox::activated, this, &SplitForm::storeChoices);
    }
    connect(share_, &QDoubleSpinBox::valueChanged, this, &SplitForm::storeShare);
    connect(crossValidate_, &QCheckBox::clicked, this, &SplitForm::storeCrossValidation);
    connect(seed_, &QLineEdit::textEdited, this, &SplitForm::storeSeed);
    connect(seed_, &QLineEdit::editingFinished, this,
            [this] { seed_->setText(QString::number(document_.settings().seed)); });
    connect(balance_, &QCheckBox::clicked, this, &SplitForm::storeChoices);
    connect(testOn_, &QComboBox::activated, this, &SplitForm::chooseTestFile);
    connect(reading_, &JobRunner::failed, this, &SplitForm::failed);
    connect(reading_, &JobRunner::busyChanged, this, &SplitForm::showSettings);
    connect(&document_, &Document::tableChanged, reading_, &JobRunner::cancel);
    connect(&document_, &Document::settingsChanged, this, &SplitForm::showSettings);
    connect(&document_, &Document::reviewChanged, this, &SplitForm::showSplitHelp);
    connect(&document_, &Document::reviewChanged, this, &SplitForm::showCrossValidation);
    showSettings();
}

void SplitForm::setClassification(bool isClassification) {
    balance_->setVisible(isClassification);
}

void SplitForm::showSettings() {
    const TrainSettings& settings = document_.settings();
    const SplitKind kind = settings.split.kind;
    kind_->setCurrentIndex(static_cast<int>(kind));
    showSplitHelp();
    listColumns(column_, tr("Choose a column"), document_, settings.split.column,
                [kind](const Column& column) { return kind != SplitKind::Time || column.isNumeric(); });
    column_->parentWidget()->setVisible(kind != SplitKind::Stratified);
    listColumns(weights_, tr("All equal"), document_, settings.weightColumn,
                [](const Column& column) { return column.type() == ColumnType::Number; });
    balance_->setChecked(settings.balanceClasses);

    testOn_->clear();
    testOn_->addItem(tr("Part of this table"));
    if (reading_->isBusy()) {
        testOn_->addItem(tr("Reading the file…"));
    } else if (document_.testFile()) {
        testOn_->addItem(toQString(document_.testFile()->origin.source.name()));
    }
    testOn_->setCurrentIndex(testOn_->count() - 1);
    testOn_->addItem(tr("A separate file…"));
    showCrossValidation();

    const QSignalBlocker quiet(share_);
    share_->setValue(100 * settings.split.testShare.value_or(usualTestShare));
    if (seed_->text().isEmpty() || seed_->text().toULongLong() != settings.seed) {
        seed_->setText(QString::number(settings.seed));
    }
}

void SplitForm::showSplitHelp() {
    const SplitKind chosen = document_.settings().split.kind;
    const std::shared_ptr<const TableReview>& review = document_.review();
    if (review && chosen == SplitKind::Stratified && review->split.kind == SplitKind::Time) {
        kindHelp_->setText(tr("The rows will be split by “%1” instead, because the target changes over time. You can "
                              "undo this under Checks on the Data page.")
                               .arg(toQString(review->split.column)));
        return;
    }
    kindHelp_->setText(QStringList{tr("Training and test rows get the same mix of target values."),
                                   tr("All rows of one group, such as a customer, stay together."),
                                   tr("The model learns from earlier rows and is tested on the latest.")}
                           .at(static_cast<int>(chosen)));
}

void SplitForm::showCrossValidation() {
    const std::shared_ptr<const TableReview>& review = document_.review();
    const bool isOffered = review && review->canCrossValidate;
    const bool isChosen = !document_.settings().split.testShare;
    crossValidate_->setVisible(isOffered);
    crossValidate_->setChecked(isChosen);
    share_->parentWidget()->setVisible(!document_.testFile() && !(isOffered && isChosen));
}

/// Leaves the share and the seed alone: a project may hold a share with more digits than the form shows.
void SplitForm::storeChoices() {
    TrainSettings settings = document_.settings();
    const auto kind = static_cast<SplitKind>(kind_->currentIndex());
    const QString column = kind == settings.split.kind ? column_->currentData().toString() : QString();
    settings.split = {kind, column.toStdString(), settings.split.testShare};
    settings.weightColumn = weights_->currentData().toString().toStdString();
    settings.balanceClasses = balance_->isChecked();
    document_.setSettings(settings);
}

void SplitForm::storeShare(double percent) {
    TrainSettings settings = document_.settings();
    // Dividing two whole numbers gives exactly the number that the command line reads: 7.3% becomes 0.073.
    settings.split.testShare = std::round(percent * 1e6) / 1e8;
    document_.setSettings(settings);
}

void SplitForm::storeCrossValidation(bool isWanted) {
    TrainSettings settings = document_.settings();
    settings.split.testShare = isWanted ? std::nullopt : std::optional(usualTestShare);
    document_.setSettings(settings);
}

void SplitForm::storeSeed() {
    bool fits = false;
    TrainSettings settings = document_.settings();
    settings.seed = seed_->text().toULongLong(&fits);
    if (fits) {
        document_.setSettings(settings);
    }
}

void SplitForm::chooseTestFile() {
    if (testOn_->currentIndex() == 0) {
        reading_->cancel();
        document_.setTestFile({});
    } else if (testOn_->currentIndex() == testOn_->count() - 1) {
        if (const std::optional<TableSource> table = askForTable(this, tr("Open a Test File"))) {
            reading_->start([source = *table, settings = testFileSettings(document_.readSettings())](
                                Job& job) { return OpenTable::read(source, settings, job); },
                            [this](OpenTable file) { document_.setTestFile(std::move(file)); });
        }
        showSettings();
    }
}

} // namespace tabscope::ui
