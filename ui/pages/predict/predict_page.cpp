#include "ui/pages/predict/predict_page.h"

#include "engine/core/atomic_file.h"
#include "engine/workflows/predict/reason_sentences.h"
#include "engine/workflows/predict/reasons.h"
#include "engine/workflows/predict/scored_table.h"
#include "engine/workflows/predict/segment_columns.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/checks/check_list.h"
#include "ui/controls/controls.h"
#include "ui/controls/segmented_control.h"
#include "ui/controls/tables/reading_panel.h"
#include "ui/controls/tables/source_choice.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/rows_to_explain.h"
#include "ui/document/run.h"
#include "ui/pages/predict/drift/drift_panel.h"
#include "ui/pages/predict/exports/export_questions.h"
#include "ui/pages/predict/match_view.h"
#include "ui/pages/predict/predictions_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>

namespace tabscope::ui {

namespace {

constexpr int reasonCount = 3;
enum Format { CommaFormat, SemicolonFormat, WorkbookFormat };

/// Finds the segments on the run's test rows where it can, so that they are those of the Explain page.
ExtraColumns segmentsFor(const Run& run, const TableStream& table, const PredictSettings& settings, Job& job) {
    ExplainSettings onTestRows{.heldOut = true, .forBrowsing = true};
    if (run.testTable) {
        return segmentColumns(prepareExplanation(run.model, *run.testTable, onTestRows, job), job);
    }
    if (run.table.columnCount() > 0 && !run.split.test.empty()) {
        onTestRows.rows = run.split.test;
        return segmentColumns(prepareExplanation(run.model, run.table, onTestRows, job), job);
    }
    return segmentColumns(run.model, table, settings, job);
}

} // namespace

struct PredictPage::Checked {
    std::shared_ptr<const TableStream> table;
    TableCheck match;
    std::shared_ptr<const ScoredTable> scored; ///< Null while a column is missing.
};

PredictPage::PredictPage(Document& document)
    : Page(tr("Predict")),
      document_(document),
      checking_(new JobRunner(this)),
      exporting_(new JobRunner(this)),
      browse_(makeButton(tr("Another table…"), ButtonStyle::Normal, "open")),
      format_(makeComboBox(tr("Export format"))),
      more_(makeMoreButton()),
      export_(makeButton(tr("Export…"), ButtonStyle::Primary, "save")),
      interval_(new QCheckBox(tr("%1 interval").arg(formatPercent(defaultIntervalLevel, 0)))),
      reasons_(new QCheckBox(tr("Top reasons"))),
      segments_(new QCheckBox(tr("Segment"))),
      reading_(new ReadingPanel),
      checks_(new CheckList),
      body_(new StateView),
      viewChoice_(new SegmentedControl({}, tr("View"))),
      views_(new QStackedWidget),
      match_(new MatchView),
      predictions_(new PredictionsView),
      drift_(new DriftPanel) {
    format_->addItems({tr("CSV, commas"), tr("CSV, semicolons"), tr("Excel workbook")});
    format_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    remember(format_, "predict/format");
    interval_->setToolTip(tr("Adds a low and a high value. The actual value lies between them with this probability."));
    reasons_->setToolTip(tr("Adds the three columns that moved each prediction most. Exporting takes much longer."));
    segments_->setToolTip(tr("Adds each row's segment and its rule, as on the Explain page."));
    for (QCheckBox* extra : {segments_, reasons_, interval_}) {
        predictions_->addHeaderWidget(extra);
        connect(extra, &QCheckBox::clicked, this,
                extra == reasons_ ? &PredictPage::showPredictions : &PredictPage::check);
    }
    addHeaderWidget(browse_);
    addHeaderWidget(format_);
    addHeaderWidget(more_);
    addHeaderWidget(export_);
    state().setContent(makeContent());

    connect(&document, &Document::currentRunChanged, this, &Page::invalidate);
    connect(&document, &Document::workEnding, this, [this] {
        checking_->cancel();
        source_.reset();
        table_.reset();
        scored_.reset();
    });
    connect(viewChoice_, &SegmentedControl::chosen, views_, &QStackedWidget::setCurrentIndex);
    connect(predictions_, &PredictionsView::explanationWanted, this, &PredictPage::explainRows);
    connect(predictions_, &PredictionsView::failed, this,
            [this](const QString& text) { banner().showMessage(Tone::Bad, text); });
    connect(browse_, &QPushButton::clicked, this, &PredictPage::browse);
    connect(export_, &QPushButton::clicked, this, &PredictPage::exportTable);
    connect(reading_, &ReadingPanel::settingsChosen, this, &PredictPage::read);
    connect(reading_, &ReadingPanel::sourceChosen, this, &PredictPage::openTable);
    connect(checks_, &CheckList::undoneChanged, this, &PredictPage::changeUndone);
    connect(match_, &MatchView::mapped, this, [this](const QString& modelName, const QString& fileName) {
        mapping_[modelName.toStdString()] = fileName.toStdString();
        std::erase_if(mapping_, [](const auto& pair) { return pair.second.empty(); });
        check();
    });
    connect(checking_, &JobRunner::progressed, body_, &StateView::setProgress);
    connect(checking_, &JobRunner::failed, this, &PredictPage::showFailure);
    connect(exporting_, &JobRunner::progressed, &state(), &StateView::setProgress);
    connect(exporting_, &JobRunner::failed, this,
            [this](const QString& text) { banner().showMessage(Tone::Bad, text); });
    connect(exporting_, &JobRunner::busyChanged, this, [this](bool busy) {
        showControls(!busy, !busy);
        if (!busy) {
            state().showContent();
            invalidate();
        }
    });
}

QWidget* PredictPage::makeContent() {
    addView(tr("Predictions"), predictions_);
    addView(tr("Columns"), match_);
    addView(tr("Drift"), drift_);
    body_->setContent(views_);

    QHBoxLayout* bar = makeRow(nullptr, spacing::medium);
    bar->addWidget(viewChoice_, 0, Qt::AlignTop);
    bar->addWidget(reading_, 1);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    column->addLayout(bar);
    column->addWidget(checks_);
    column->addWidget(body_, 1);
    return content;
}

void PredictPage::addView(const QString& name, QWidget* view) {
    viewNames_ << name;
    viewChoice_->setChoices(viewNames_);
    views_->addWidget(view);
}

void PredictPage::showView(QWidget* view) {
    views_->setCurrentWidget(view);
    viewChoice_->setCurrent(views_->currentIndex());
}

bool PredictPage::isExporting() const {
    return exporting_->isBusy();
}

void PredictPage::openTable(const TableSource& source) {
    exporting_->cancel();
    reading_->hide(); // Until there is something to say about the new file.
    reading_->setSource(source);
    checks_->clear();
    undone_.clear();
    predictions_->clearQuery();
    scored_.reset();
    source_ = source;
    read({});
}

void PredictPage::browse() {
    if (const std::optional<TableSource> table = askForTable(this, tr("Choose a table to score"))) {
        openTable(*table);
    }
}

void PredictPage::read(const ReadSettings& settings) {
    readSettings_ = settings;
    table_.reset();
    mapping_.clear();
    check();
}

void PredictPage::changeUndone(const std::string& key, bool isUndone) {
    if (key.starts_with("read:")) {
        setUndone(readSettings_.undone, key, isUndone);
        table_.reset();
    } else {
        setUndone(undone_, key, isUndone);
    }
    check();
}

void PredictPage::refresh() {
    if (!exporting_->isBusy() && (document_.currentRun() != run_ || !run_ || !source_)) {
        restoreFile();
        check();
    }
}

void PredictPage::restoreFile() {
    if (const std::optional<ScoredFile>& file = document_.scoredFile(); file && !source_) {
        source_ = file->source;
        reading_->setSource(file->source);
        readSettings_ = file->reading;
        mapping_ = file->mapping;
        undone_ = file->undone;
        run_ = nullptr; // The mapping was not made for the model that was last shown.
        predictions_->clearQuery();
    }
}

void PredictPage::check() {
    checking_->cancel();
    banner().hide();
    const RunPtr previous = std::exchange(run_, document_.currentRun());
    showControls(run_ && source_, false);
    if (!run_) {
        state().showEmpty("predict", tr("No model yet"), tr("Train a model or open one, then score a new table here."),
                          goTo(tr("Go to Train"), PageId::Train));
        return;
    }
    if (!source_) {
        state().showEmpty("predict", tr("Score a new table"),
                          tr("Drop a file here, or paste cells. It needs the model's input columns, in any order; “%1” "
                             "may be left out.")
                              .arg(toQString(run_->model.target().name)),
                          {tr("Choose a table…"), [this] { browse(); }});
        return;
    }
    if (previous && previous->model.preprocessor().names() != run_->model.preprocessor().names()) {
        mapping_.clear();
    }
    interval_->setVisible(conformalInterval(run_->model.validation()).has_value());
    state().showContent();
    viewChoice_->hide();
    body_->showBusy(tr("Scoring %1").arg(toQString(source_->name())), [this] {
        source_.reset();
        table_.reset();
        document_.setScoredFile({});
        check();
    });
    checking_->start(
        [run = run_, source = *source_, reading = readSettings_, table = table_, settings = predictSettings(),
         withSegments = segments_->isChecked()](Job& job) mutable {
            Checked checked{table ? table : std::make_shared<const TableStream>(source, reading, job)};
            checked.match = checkTable(run->model, *checked.table, settings, job);
            if (checked.match.complete()) {
                if (withSegments) {
                    settings.extras.push_back(segmentsFor(*run, *checked.table, settings, job));
                }
                checked.scored =
                    std::make_shared<const ScoredTable>(scoreTable(run->model, *checked.table, settings, job));
            }
            return checked;
        },
        [this](const Checked& checked) { showChecked(checked); });
}

Findings PredictPage::findings(const Checked& checked) const {
    const ReadReport& reading = checked.table->report();
    Findings found{.checks = checked.match.checks(), .undoneKeys = undone_, .warnings = reading.warnings};
    found.undoneKeys.insert(readSettings_.undone.begin(), readSettings_.undone.end());
    std::ranges::copy(reading.checks, std::back_inserter(found.checks));
    std::ranges::copy(checked.match.guesses, std::back_inserter(found.warnings));
    found.notes = checked.match.warnings();
    if (checked.scored) {
        std::ranges::copy(checked.scored->report.checks, std::back_inserter(found.checks));
        std::ranges::copy(checked.scored->report.warnings, std::back_inserter(found.notes));
    }
    return found;
}

void PredictPage::showChecked(const Checked& checked) {
    table_ = checked.table;
    reading_->setReading(readSettings_, &table_->report());
    reading_->show();
    checks_->setFindings(findings(checked));
    match_->setMatch(checked.match, table_->names(), mapping_);
    body_->showContent();
    const bool wasScored = std::exchange(scored_, checked.scored) != nullptr;
    showControls(true, scored_ != nullptr);
    viewChoice_->setVisible(scored_ != nullptr);
    if (!scored_) {
        showView(match_);
        return;
    }
    if (!wasScored) {
        showView(predictions_);
    }
    showPredictions();
    const ScoredFile file{*source_, readSettings_, mapping_, undone_};
    document_.setScoredFile(file);
    drift_->setSubject(run_, file);
}

void PredictPage::showPredictions() {
    LateColumns late;
    if (reasons_->isChecked()) {
        const ExtraColumns reasons = reasonColumns(run_->model, reasonCount);
        late = {reasons.names, [run = run_, scored = scored_, settings = predictSettings(),
                                reasons](const Rows& rows, RunContext& context) {
                    return extraCells(run->model, *scored, rows, settings, reasons, context);
                }};
    }
    predictions_->setTable(scored_, late);
}

void PredictPage::explainRows(const Rows& rows) {
    const bool areAll = rows.size() > 1 && std::ssize(rows) == scored_->rows();
    emit document_.explanationWanted(
        {areAll ? Rows() : rows, tr("Chosen on the Predict page"), document_.scoredFile(), scored_->own});
}

void PredictPage::showFailure(const QString& message) {
    checks_->setFindings({.undoneKeys = readSettings_.undone});
    reading_->setReading(readSettings_, nullptr);
    reading_->show();
    body_->showError(tr("%1 could not be read").arg(toQString(source_->name())), message,
                     {tr("Choose another table…"), [this] { browse(); }});
}

void PredictPage::showControls(bool table, bool exportable) {
    for (QWidget* control : std::initializer_list<QWidget*>{browse_, format_, more_, export_}) {
        control->setVisible(table);
    }
    more_->setEnabled(exportable);
    export_->setEnabled(exportable);
    const QString model = run_ ? run_->name : QString();
    setSubtitle(run_ && source_ ? tr("%1, scored with %2").arg(toQString(source_->name()), model) : model);
}

PredictSettings PredictPage::predictSettings() const {
    PredictSettings settings{.mapping = mapping_,
                             .translate = [](const Message& message) { return translated(message).toStdString(); },
                             .undone = undone_};
    if (interval_->isChecked() && !interval_->isHidden()) {
        settings.extras.push_back(intervalColumns(run_->model, defaultIntervalLevel));
    }
    return settings;
}

QPushButton* PredictPage::makeMoreButton() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("Top Rows…"), this, &PredictPage::exportTopRows);
    QAction* changes = menu->addAction(tr("Counterfactuals…"), this, &PredictPage::exportCounterfactuals);
    connect(menu, &QMenu::aboutToShow, this,
            [this, changes] { changes->setVisible(run_->model.target().classCount() > 0); });
    QPushButton* button = makeButton(tr("More"));
    button->setAccessibleName(tr("More exports"));
    setLook(button, "menu");
    button->setMenu(menu);
    return button;
}

void PredictPage::exportTable() {
    PredictSettings settings = predictSettings();
    if (reasons_->isChecked()) {
        settings.extras.push_back(reasonColumns(run_->model, reasonCount));
    }
    exportPredictions(tr("%1-predictions"), settings);
}

void PredictPage::exportTopRows() {
    const RunPtr run = run_;
    const auto list = ExportQuestions::askForTopRows(this, run->model, table_->names(), table_->rows());
    if (!list || run != run_) {
        return;
    }
    PredictSettings settings = predictSettings();
    settings.top = list->top;
    settings.keptColumns = list->columns;
    if (list->withReasons) {
        settings.extras.push_back(reasonSentenceColumns(run->model, reasonCount, settings));
    }
    exportPredictions(tr("%1-top"), settings);
}

void PredictPage::exportPredictions(const QString& namePattern, PredictSettings settings) {
    exportWith(namePattern, [run = run_, table = table_, settings = std::move(settings),
                             withSegments = segments_->isChecked()](TableWriter& writer, const QString& name,
                                                                    Job& job) mutable {
        if (withSegments) {
            settings.extras.push_back(segmentsFor(*run, *table, settings, job));
        }
        const PredictReport report = predict(run->model, *table, settings, writer, job);
        return report.flaggedRows == 0 ? tr("Exported %1 to %2.").arg(formatRows(report.rows), name)
                                       : tr("Exported %1 to %2. Rows with a note in the column “warning”: %3.")
                                             .arg(formatRows(report.rows), name, formatCount(report.flaggedRows));
    });
}

void PredictPage::exportCounterfactuals() {
    const RunPtr run = run_;
    std::optional<CounterfactualSettings> settings = ExportQuestions::askForChanges(
        this, run->model, CounterfactualFinder::changeableColumns(run->model, table_->names(), mapping_));
    if (!settings || run != run_) {
        return;
    }
    settings->mapping = mapping_;
    settings->undone = undone_;
    exportWith(tr("%1-counterfactuals"), [run, source = *source_, reading = readSettings_,
                                          settings = *settings](TableWriter& writer, const QString& name, Job& job) {
        const CounterfactualFinder finder(run->model, readTable(source, reading, job).table, settings);
        const CounterfactualCounts counts = writeCounterfactuals(finder, writer, job);
        return tr("Exported %1 to %2.").arg(formatRows(finder.table().rows()), name) + ' ' +
               translated(counts.sentence(run->model.target().classes[settings.wantedClass]));
    });
}

void PredictPage::exportWith(const QString& namePattern, const Export& write) {
    const RunPtr run = run_;
    const bool workbook = format_->currentIndex() == WorkbookFormat;
    const QString stem = QFileInfo(toQString(source_->name())).baseName();
    const QString path = askFileToSave(this, tr("Export the predictions"),
                                       workbook ? tr("Excel workbooks (*.xlsx)") : tr("CSV files (*.csv)"),
                                       namePattern.arg(stem) + (workbook ? ".xlsx" : ".csv"));
    if (path.isEmpty() || run != run_) { // A run may have finished while the dialog was open.
        return;
    }
    const WriteSettings writing{format_->currentIndex() == SemicolonFormat ? ';' : ','};
    const QString name = QFileInfo(path).fileName();
    banner().hide();
    exporting_->start(
        [write, name, writing, output = toPath(path),
         inputs = std::vector{source_->path, document_.source().path}](Job& job) {
            for (const std::filesystem::path& input : inputs) {
                refuseToOverwrite(output, input);
            }
            const std::unique_ptr<TableWriter> writer = openTableWriter(output, writing);
            QString outcome = write(*writer, name, job);
            job.throwIfCancelled();
            writer->commit();
            return outcome;
        },
        [this](const QString& outcome) { banner().showMessage(Tone::Good, outcome); });
    state().showBusy(tr("Exporting %1").arg(name), [this] { exporting_->cancel(); });
}

} // namespace tabscope::ui
