#include "ui/pages/train/split_form.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

#include <limits>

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
      share_(makeSpinBox(0, 90)),
      testOn_(makeComboBox({})),
      weights_(makeComboBox({})),
      balance_(new QCheckBox(tr("Weigh all classes equally"))),
      seed_(makeSpinBox(0, std::numeric_limits<int>::max())) {
    kind_->addItems({tr("At random, stratified"), tr("By group"), tr("By time")});
    share_->setSuffix(tr("%"));
    share_->setSingleStep(5);
    balance_->setToolTip(plainToolTip(tr("A rare class then counts as much in training as a common one.")));

    QVBoxLayout* column = makeColumn(this, spacing::small);
    column->addWidget(makeField(tr("Split the rows"), kind_));
    column->addWidget(kindHelp_);
    column->addWidget(makeField(tr("Split column"), column_));
    column->addWidget(makeField(tr("Test on"), testOn_, tr("Test rows steer nothing, so their scores are honest.")));
    column->addWidget(makeField(tr("Share held back"), share_, tr("With 0% all rows train, and there is no test.")));
    column->addWidget(makeField(tr("Row weights"), weights_, tr("A column that says how much each row counts.")));
    column->addWidget(balance_);
    column->addWidget(makeField(tr("Seed"), seed_, tr("The same seed gives the same split and the same model.")));

    for (QComboBox* box : {kind_, column_, weights_}) {
        connect(box, &QComboBox::activated, this, &SplitForm::store);
    }
    for (QSpinBox* box : {share_, seed_}) {
        connect(box, &QSpinBox::valueChanged, this, &SplitForm::store);
    }
    connect(balance_, &QCheckBox::clicked, this, &SplitForm::store);
    connect(testOn_, &QComboBox::activated, this, &SplitForm::chooseTestFile);
    connect(reading_, &JobRunner::failed, this, &SplitForm::failed);
    connect(reading_, &JobRunner::busyChanged, this, &SplitForm::showSettings);
    connect(&document_, &Document::tableChanged, reading_, &JobRunner::cancel);
    connect(&document_, &Document::settingsChanged, this, &SplitForm::showSettings);
    showSettings();
}

void SplitForm::setClassification(bool isClassification) {
    balance_->setVisible(isClassification);
}

void SplitForm::showSettings() {
    const TrainSettings& settings = document_.settings();
    const SplitKind kind = settings.split.kind;
    kind_->setCurrentIndex(static_cast<int>(kind));
    kindHelp_->setText(QStringList{tr("Every part gets the same mix of the target's values."),
                                   tr("Rows of one group, such as a customer, stay on one side."),
                                   tr("The model learns from earlier rows and is tested on the latest.")}
                           .at(kind_->currentIndex()));
    listColumns(column_, tr("Choose a column"), document_, settings.split.column,
                [kind](const Column& column) { return kind != SplitKind::Time || column.isNumeric(); });
    column_->parentWidget()->setVisible(kind != SplitKind::Stratified);
    listColumns(weights_, tr("All equal"), document_, settings.weightColumn,
                [](const Column& column) { return column.type() == ColumnType::Number; });
    balance_->setChecked(settings.balanceClasses);

    testOn_->clear();
    testOn_->addItem(tr("Rows held back"));
    if (reading_->isBusy()) {
        testOn_->addItem(tr("Reading the file…"));
    } else if (document_.testFile()) {
        testOn_->addItem(toQString(document_.testFile()->origin.source.name()));
    }
    testOn_->setCurrentIndex(testOn_->count() - 1);
    testOn_->addItem(tr("A separate file…"));
    share_->parentWidget()->setVisible(!document_.testFile());

    for (const auto& [box, value] :
         {std::pair{share_, qRound(settings.split.testShare * 100)}, {seed_, static_cast<int>(settings.seed)}}) {
        if (box->value() != value) {
            const QSignalBlocker quiet(box);
            box->setValue(value);
        }
    }
}

void SplitForm::store() {
    TrainSettings settings = document_.settings();
    const auto kind = static_cast<SplitKind>(kind_->currentIndex());
    const QString column = kind == settings.split.kind ? column_->currentData().toString() : QString();
    settings.split = {kind, column.toStdString(), share_->value() / 100.0};
    settings.weightColumn = weights_->currentData().toString().toStdString();
    settings.balanceClasses = balance_->isChecked();
    settings.seed = seed_->value();
    document_.setSettings(settings);
}

void SplitForm::chooseTestFile() {
    if (testOn_->currentIndex() == 0) {
        reading_->cancel();
        document_.setTestFile({});
    } else if (testOn_->currentIndex() == testOn_->count() - 1) {
        if (const QString path = askFileToOpen(this, tr("Open a Test File"), tableFileFilter()); !path.isEmpty()) {
            const TableSource source = TableSource::file(toPath(path));
            reading_->start([source](Job& job) { return OpenTable::read(source, {}, job); },
                            [this](OpenTable file) { document_.setTestFile(std::move(file)); });
        }
        showSettings();
    }
}

} // namespace tabscope::ui
