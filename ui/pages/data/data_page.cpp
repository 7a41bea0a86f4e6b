#include "ui/pages/data/data_page.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/column_text.h"
#include "ui/controls/tables/reading_panel.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/pages/data/table_findings.h"
#include "ui/pages/data/table_workbench.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include <utility>

namespace tabscope::ui {

DataPage::DataPage(Document& document)
    : Page(tr("Data")),
      document_(document),
      patience_(new QTimer(this)),
      targetChoice_(new QWidget),
      target_(makeComboBox(tr("Target"))),
      confirm_(makeButton(tr("Confirm target"), ButtonStyle::Primary)),
      reading_(new ReadingPanel),
      checks_(new CheckList),
      body_(new StateView),
      workbench_(new TableWorkbench(document)) {
    target_->setMinimumContentsLength(16);
    target_->setPlaceholderText(tr("Choose a column"));
    QHBoxLayout* choice = makeRow(targetChoice_, spacing::small);
    choice->addWidget(makeLabel(tr("Column to predict"), TextStyle::Muted));
    choice->addWidget(target_);
    choice->addWidget(confirm_);
    addHeaderWidget(targetChoice_);

    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    column->addWidget(reading_);
    column->addWidget(checks_);
    column->addWidget(body_, 1);
    body_->setContent(workbench_);
    state().setContent(content);

    connect(target_, &QComboBox::activated, &document, &Document::setTarget);
    connect(confirm_, &QPushButton::clicked, this, [this] { emit pageRequested(PageId::Train); });
    connect(reading_, &ReadingPanel::settingsChosen, this, &DataPage::readAgain);
    connect(reading_, &ReadingPanel::sourceChosen, this,
            [this](const TableSource& source) { document_.open(source, reading_->settings()); });
    connect(checks_, &CheckList::undoneChanged, this, &DataPage::changeUndone);
    connect(&document, &Document::reviewChanged, this, &DataPage::showChecks);
    connect(workbench_, &TableWorkbench::failed, this,
            [this](const QString& message) { banner().showMessage(Tone::Bad, message); });
    connect(workbench_, &TableWorkbench::typeChosen, this, [this](int index, ColumnType type) {
        ReadSettings settings = document_.readSettings();
        settings.types[document_.table().column(index).name()] = type;
        reading_->setReading(settings, &document_.loaded().report);
        readAgain(settings);
    });
    followReading();
}

void DataPage::followReading() {
    patience_->setSingleShot(true);
    patience_->setInterval(400);
    connect(patience_, &QTimer::timeout, this, &Page::invalidate);
    connect(&document_, &Document::settingsChanged, this, &Page::invalidate);
    connect(&document_, &Document::tableChanged, this, [this] {
        failure_.clear();
        banner().hide();
    });

    JobRunner& job = document_.reading();
    connect(&job, &JobRunner::progressed, &state(), &StateView::setProgress);
    connect(&job, &JobRunner::busyChanged, this, [this](bool busy) {
        if (busy) {
            failure_.clear();
            rereading_ = patience_->isActive();
            invalidate();
        } else { // The job delivers its table or its failure after this signal.
            patience_->stop();
            QTimer::singleShot(0, this, &Page::invalidate);
        }
    });
    connect(&job, &JobRunner::failed, this, [this](const QString& message) { failure_ = message; });
}

void DataPage::readAgain(const ReadSettings& settings) {
    // After a failure the settings are about the file that failed, not about the table that is still open.
    const bool showsOpenTable = failure_.isEmpty() && !document_.reading().isBusy();
    const TableSource source = showsOpenTable ? document_.source() : document_.requestedSource();
    patience_->start();
    document_.open(source, settings);
}

void DataPage::changeUndone(const std::string& key, bool isUndone) {
    if (key.starts_with("read:")) {
        ReadSettings settings = reading_->settings();
        setUndone(settings.undone, key, isUndone);
        reading_->setReading(settings, &document_.loaded().report);
        readAgain(settings);
    } else {
        TrainSettings settings = document_.settings();
        setUndone(settings.undone, key, isUndone);
        document_.setSettings(settings);
    }
}

void DataPage::refresh() {
    if (document_.reading().isBusy()) {
        if (!patience_->isActive()) {
            showTargetChoice(false);
            state().showBusy(tr("Opening %1").arg(toQString(document_.requestedSource().name())),
                             [this] { document_.reading().cancel(); });
        }
    } else if (!failure_.isEmpty()) {
        showFailure();
    } else if (document_.hasTable()) {
        showTable();
    } else {
        showTargetChoice(false);
        workbench_->showTable();
        state().showEmpty("table", tr("No table yet"), tr("Drop a CSV or Excel file here, or start from a sample."),
                          goTo(tr("Choose a table"), PageId::Start));
    }
}

void DataPage::showTable() {
    const Table& table = document_.table();
    showTargetChoice(true);
    setSubtitle(
        QStringList{toQString(document_.source().name()), formatRows(table.rows()), formatColumns(table.columnCount())}
            .join(QStringLiteral("  ·  ")));
    QStringList names;
    for (const Column& column : table.columns()) {
        names << ColumnText::cell(column.name());
    }
    target_->clear();
    target_->addItems(names);
    target_->setCurrentIndex(document_.target().value_or(-1));
    confirm_->setEnabled(document_.target().has_value());
    reading_->setSource(document_.source());
    reading_->setReading(document_.readSettings(), &document_.loaded().report);
    state().showContent();
    body_->showContent();
    showChecks();
}

/// Apart from `showTable`, since a review may arrive while the user has the list of targets open.
void DataPage::showChecks() {
    if (!document_.hasTable() || !failure_.isEmpty()) {
        return;
    }
    if (const QString path = fromPath(document_.source().path); std::exchange(checkedTable_, path) != path) {
        checks_->clear();
    }
    checks_->setFindings(findingsAbout(document_));
    workbench_->showTable();
}

void DataPage::showFailure() {
    checks_->hide();
    showTargetChoice(false);
    reading_->setSource(document_.requestedSource());
    reading_->setReading(rereading_ ? ReadSettings(reading_->settings()) : ReadSettings(), nullptr);
    const Offer back{tr("Back to %1").arg(toQString(document_.source().name())), [this] {
                         failure_.clear();
                         invalidate();
                     }};
    state().showContent();
    body_->showError(tr("%1 could not be read").arg(toQString(document_.requestedSource().name())), failure_,
                     document_.hasTable() ? back : goTo(tr("Choose another table"), PageId::Start));
}

void DataPage::showTargetChoice(bool shown) {
    targetChoice_->setVisible(shown);
    if (!shown) {
        setSubtitle({});
    }
}

} // namespace tabscope::ui
