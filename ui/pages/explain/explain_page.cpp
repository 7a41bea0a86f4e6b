#include "ui/pages/explain/explain_page.h"

#include "engine/plots/reading_plots.h"
#include "engine/workflows/explain/explore.h"
#include "engine/workflows/explain/word_effects.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/segmented_control.h"
#include "ui/controls/tables/source_choice.h"
#include "ui/document/job_runner.h"
#include "ui/document/rows_to_explain.h"
#include "ui/document/run.h"
#include "ui/pages/explain/drivers/drivers_panel.h"
#include "ui/pages/explain/forest/forest_panel.h"
#include "ui/pages/explain/job_progress.h"
#include "ui/pages/explain/masks/mask_explorer.h"
#include "ui/pages/explain/masks/row_controls.h"
#include "ui/pages/explain/rows/row_view.h"
#include "ui/pages/explain/segments/segment_cards.h"
#include "ui/pages/explain/trust/trust_panel.h"
#include "ui/pages/explain/trust/trust_strip.h"
#include "ui/pages/explain/words/words_panel.h"

#include <QBoxLayout>
#include <QComboBox>

namespace tabscope::ui {
namespace {

bool sameModel(const RunPtr& a, const RunPtr& b) {
    return a && b && &a->model.parts() == &b->model.parts() && a->model.threshold() == b->model.threshold();
}

bool isReadAlike(const std::optional<ScoredFile>& a, const std::optional<ScoredFile>& b) {
    return a && b && a->source.isSameAs(b->source) && a->reading == b->reading && a->mapping == b->mapping &&
           a->undone == b->undone;
}

/// Reads `file` if the table is not at hand, and puts what was noticed about it among the warnings.
ExplainData prepareRows(const TrainedModel& model, std::optional<Table> table, const std::optional<ScoredFile>& file,
                        const ExplainSettings& settings, Job& job) {
    std::vector<Message> warnings;
    if (!table) {
        const LoadedTable loaded = readTable(file->source, file->reading, job);
        table = loaded.table;
        warnings = loaded.notices();
    }
    ExplainData explained = prepareExplanation(model, *table, settings, job);
    explained.warnings.insert(explained.warnings.begin(), warnings.begin(), warnings.end());
    std::ranges::transform(explained.checks, std::back_inserter(explained.warnings), &Check::sentences);
    return explained;
}

} // namespace

struct ExplainPage::Wish {
    Source source = Source::Test;
    std::optional<ScoredFile> file; ///< For Source::File.
    std::optional<Table> table;     ///< The file's cells, if they are at hand.
    RowFilter filter;
    std::optional<int> tableRow;
};

ExplainPage::ExplainPage(Document& document)
    : Page(tr("Explain")),
      document_(document),
      loading_(new JobRunner(this)),
      checking_(new JobRunner(this)),
      strip_(new TrustStrip),
      sources_(makeComboBox(tr("Rows to explain"))),
      rowControls_(new RowControls),
      forestControls_(new QWidget),
      panels_(new QStackedWidget),
      drivers_(new DriversPanel),
      words_(new WordsPanel),
      rows_(new RowView),
      explorer_(new MaskExplorer(*rowControls_)),
      segments_(new SegmentCards),
      tradeOff_(new PlotFigure),
      forest_(new ForestPanel(*forestControls_)),
      trust_(new TrustPanel) {
    addHeaderWidget(strip_);
    state().setContent(makeContent());

    connect(&document, &Document::currentRunChanged, this, &Page::invalidate);
    connect(&document, &Document::scoredFileChanged, this, &Page::invalidate);
    connect(&document, &Document::explanationWanted, this, &ExplainPage::showWantedRows);
    connect(&document, &Document::tableChanged, this, [this] {
        if (!data_ || shown_->source == Source::OpenTable) {
            loading_->cancel();
            run_ = nullptr;
        }
        invalidate();
    });
    connect(sources_, &QComboBox::currentIndexChanged, this,
            [this] { chooseSource(static_cast<Source>(sources_->currentData().toInt())); });
    connect(rows_, &RowView::rowWanted, this, &ExplainPage::fetchRow);
    connect(explorer_, &MaskExplorer::explored, this, [this] {
        if (panels_->currentWidget() == rows_) {
            showView(View::Rows);
        }
    });
    connect(strip_, &TrustStrip::evidenceWanted, this, [this] { showView(View::Trust); });
    connect(segments_, &SegmentCards::segmentChosen, this, [this](int segment) {
        showView(View::Masks);
        rowControls_->chooseSegment(segment);
    });
    connect(loading_, &JobRunner::progressed, &state(), &StateView::setProgress);
    connect(loading_, &JobRunner::failed, this, &ExplainPage::abandonLoading);
    connect(checking_, &JobRunner::progressed, trust_, &StateView::setProgress);
    connect(checking_, &JobRunner::failed, this, [this](const QString& problem) {
        strip_->showRemark({});
        trust_->showError(tr("The checks could not be made"), problem);
    });
    const auto showProblem = [this](const QString& problem) { banner().showMessage(Tone::Bad, problem); };
    connect(explorer_, &MaskExplorer::failed, this, showProblem);
    connect(rows_, &RowView::failed, this, showProblem);
}

QWidget* ExplainPage::makeContent() {
    sources_->setMinimumContentsLength(9);
    bar_ = makeRow(nullptr, spacing::small);
    bar_->addWidget(new JobProgress(explorer_->job()), 1);
    bar_->addWidget(sources_);
    bar_->addWidget(rowControls_);
    bar_->addWidget(forestControls_);
    panels_->addWidget(drivers_);
    panels_->addWidget(words_);
    panels_->addWidget(rows_);
    panels_->addWidget(explorer_);
    panels_->addWidget(segments_);
    panels_->addWidget(tradeOff_);
    panels_->addWidget(forest_);
    panels_->addWidget(trust_);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    column->addLayout(bar_);
    column->addWidget(panels_, 1);
    return content;
}

void ExplainPage::showWantedRows(const RowsToExplain& wanted) {
    Wish wish{.source = wanted.file ? Source::File : Source::Test, .file = wanted.file, .table = wanted.table};
    if (wanted.rows.size() == 1) {
        wish.tableRow = wanted.rows.front();
    } else if (!wanted.rows.empty()) {
        wish.filter.picked = {wanted.name.toStdString(), wanted.rows};
        std::ranges::sort(wish.filter.picked->tableRows);
    }
    // A cross-validated run has no test rows of its own: each training row was one in its turn.
    if (const RunPtr run = document_.currentRun(); !wanted.file && run && !run->testTable && run->split.test.empty()) {
        wish.source = Source::Training;
    }
    pending_ = std::make_shared<const Wish>(std::move(wish));
    invalidate();
    emit pageRequested(PageId::Explain);
}

void ExplainPage::openTable(const QString& path) {
    if (const std::optional<TableSource> table = tableAt(this, path); table && run_) {
        load({.source = Source::File, .file = ScoredFile{*table}});
    }
}

void ExplainPage::fetchRow(int tableRow) {
    Wish wish{shown_->source, shown_->file, shown_->table, {}, tableRow};
    const bool isOfRunsTable = wish.source == Source::Training || (wish.source == Source::Test && !run_->testTable);
    if (isOfRunsTable && std::ranges::binary_search(run_->split.training, tableRow)) {
        wish.source = Source::Training;
    } else if (isOfRunsTable && std::ranges::binary_search(run_->split.test, tableRow)) {
        wish.source = Source::Test;
    } else if (isOfRunsTable) { // Training left the row out.
        wish = {Source::File, ScoredFile{run_->recipe.table.source}, run_->table, {}, tableRow};
    }
    load(wish);
}

bool ExplainPage::hasRowsOf(const Wish& wish) const {
    if (!data_ || loading_->isBusy() || wish.source != shown_->source) {
        return false;
    }
    // A file may have changed since it was read, so cells that come with the wish must be the very same.
    const bool hasSameCells =
        !wish.table || (shown_->table && wish.table->column(0).cells() == shown_->table->column(0).cells());
    const bool hasSameRows = wish.source != Source::File || (isReadAlike(wish.file, shown_->file) && hasSameCells);
    return hasSameRows && (wish.tableRow ? data_->rowAt(*wish.tableRow).has_value() : data_->rowsLeftOut == 0);
}

void ExplainPage::refresh() {
    const RunPtr previous = std::exchange(run_, document_.currentRun());
    const std::shared_ptr<const Wish> wish = std::exchange(pending_, nullptr);
    setSubtitle(run_ ? run_->name : QString());
    if (sameModel(previous, run_) && !wish && (data_ || loading_->isBusy())) {
        offerSources();
        return;
    }
    if (sameModel(previous, run_) && wish && hasRowsOf(*wish)) {
        rowControls_->setFilter(wish->filter);
        showFirstView(*wish);
        return;
    }
    drivers_->clear();
    words_->clear();
    data_ = nullptr;
    for (JobRunner* job : {loading_, checking_, &explorer_->job()}) {
        job->cancel();
    }
    strip_->showRemark({});
    banner().hide();
    if (!run_) {
        state().showEmpty("explain", tr("Nothing to explain yet"),
                          tr("Train a model, and this page shows what drives its predictions."),
                          goTo(tr("Go to Train"), PageId::Train));
        return;
    }
    offerSources();
    if (wish) {
        load(*wish);
    } else if (const auto first = static_cast<Source>(sources_->itemData(0).toInt()); first != Source::ChooseFile) {
        chooseSource(first);
    } else {
        abandonLoading({});
    }
}

void ExplainPage::offerSources() {
    const QSignalBlocker quiet(sources_);
    sources_->clear();
    const auto offer = [&](Source source, const QString& text, bool available) {
        if (available) {
            sources_->addItem(text, static_cast<int>(source));
        }
    };
    const auto nameOf = [](const std::optional<ScoredFile>& file) {
        return file ? toQString(file->source.name()) : QString();
    };
    const Wish shown = data_ ? Wish{shown_->source, shown_->file} : Wish();
    const std::optional<ScoredFile>& scored = document_.scoredFile();
    const bool hasTable = run_->table.columnCount() > 0;
    offer(Source::Test, tr("Test rows"), run_->testTable || (hasTable && !run_->split.test.empty()));
    offer(Source::Training, tr("Training rows"), hasTable && !run_->split.training.empty());
    offer(Source::OpenTable, tr("Whole table"), document_.hasTable());
    offer(Source::ScoredFile, nameOf(scored), scored && !isReadAlike(scored, shown.file));
    offer(Source::File, nameOf(shown.file), shown.source == Source::File);
    offer(Source::ChooseFile, tr("Another file…"), true);
    sources_->setCurrentIndex(std::max(0, sources_->findData(static_cast<int>(shown.source))));
}

void ExplainPage::chooseSource(Source source) {
    if (source == Source::ChooseFile) {
        chooseFile();
    } else if (source == Source::ScoredFile) {
        load({.source = Source::File, .file = document_.scoredFile()});
    } else if (source == Source::File) {
        load({.source = source, .file = shown_->file, .table = shown_->table});
    } else {
        load({source});
    }
}

void ExplainPage::chooseFile() {
    offerSources();
    if (const QString path = askFileToOpen(this, tr("Explain a Table"), tableFileFilter()); !path.isEmpty()) {
        openTable(path);
    }
}

void ExplainPage::load(const Wish& wish) {
    // Someone who opens one row of a large file should not wait for all the others.
    constexpr int mostRowsBesideOne = 10'000;
    ExplainSettings settings{.heldOut = wish.source == Source::Test, .forBrowsing = true};
    if (wish.tableRow) {
        settings.mostBrowsedRows = mostRowsBesideOne;
        settings.favouredRows = {*wish.tableRow};
    } else if (wish.filter.picked) {
        settings.favouredRows = wish.filter.picked->tableRows;
    }
    std::optional<Table> table = wish.source == Source::OpenTable ? document_.loaded().table : run_->table;
    if (wish.source == Source::File) {
        table = wish.table;
        settings.mapping = wish.file->mapping;
        settings.undone = wish.file->undone;
    } else if (wish.source == Source::Test && run_->testTable) {
        table = run_->testTable;
    } else if (wish.source != Source::OpenTable) {
        settings.rows = wish.source == Source::Test ? run_->split.test : run_->split.training;
    }
    banner().hide();
    state().showBusy(tr("Explaining the rows"), [this] {
        loading_->cancel();
        abandonLoading({});
    });
    loading_->start(
        [model = run_->model, table, settings, wish](Job& job) {
            const auto explained = std::make_shared<ExplainData>(prepareRows(model, table, wish.file, settings, job));
            return std::make_shared<const Exploration>(explore({explained, wish.filter}, nullptr, job));
        },
        [this, wish](const std::shared_ptr<const Exploration>& exploration) { adopt(wish, exploration); });
}

void ExplainPage::abandonLoading(const QString& problem) {
    const Offer choose{tr("Choose a file…"), [this] { chooseFile(); }};
    const auto first = static_cast<Source>(sources_->itemData(0).toInt());
    if (data_) {
        offerSources();
        state().showContent();
        if (!problem.isEmpty()) {
            banner().showMessage(Tone::Bad, problem);
        }
    } else if (!problem.isEmpty()) {
        state().showError(tr("These rows cannot be explained"), problem, choose);
    } else if (first == Source::ChooseFile) {
        state().showEmpty("explain", tr("Choose the rows to explain"),
                          tr("Any table with the model's columns will do."), choose);
    } else {
        state().showEmpty("explain", tr("Cancelled"), tr("The rows were not explained."),
                          {tr("Try again"), [this, first] { chooseSource(first); }});
    }
}

void ExplainPage::adopt(const Wish& wish, const std::shared_ptr<const Exploration>& exploration) {
    data_ = exploration->request.data;
    shown_ = std::make_shared<const Wish>(wish);
    offerSources();
    explorer_->start(exploration);
    segments_->showSegments(*data_, *exploration->summary);
    if (const ReadingPlan* plan = data_->subject.readingPlan()) {
        tradeOff_->setPlot(plots::readingTradeOff(*plan));
    }
    offerViews();
    state().showContent();
    showFirstView(wish);
    checkTrust();
}

void ExplainPage::showRemarks(const Wish& wish) {
    banner().hide();
    QStringList remarks;
    if (data_->rowsLeftOut > 0) {
        remarks << tr("There are too many rows to explain at once, so this is a sample of %1 of the %2.")
                       .arg(formatCount(data_->rows()), formatCount(data_->rows() + data_->rowsLeftOut));
    }
    // Of the model's own table and of the scored file, the user has seen these before.
    if (shown_->source == Source::File && !isReadAlike(shown_->file, document_.scoredFile()) &&
        !data_->warnings.empty()) {
        remarks << translated(data_->warnings.front());
        if (const auto more = std::ssize(data_->warnings) - 1; more > 0) {
            remarks << tr("The Predict page lists the other warnings about this file (%1).").arg(more);
        }
    }
    if (!remarks.isEmpty()) {
        banner().showMessage(Tone::Warning, remarks.join(' '));
    } else if (wish.source == Source::Training && (wish.tableRow || wish.filter.picked)) {
        banner().showMessage(Tone::Note,
                             tr("The model has learned from these rows, so it predicts them better here than "
                                "it would predict new ones."));
    }
}

void ExplainPage::offerViews() {
    const Subject& subject = data_->subject;
    QStringList names;
    views_.clear();
    const auto offer = [&](View view, const QString& name, bool applies = true) {
        if (applies) {
            views_.push_back(view);
            names << name;
        }
    };
    offer(View::Drivers, tr("Drivers"));
    offer(View::Words, tr("Words"), readsText(data_->model));
    offer(View::Rows, tr("Rows"));
    offer(View::Masks, subject.hasAttention() ? tr("Masks") : tr("Effects"));
    offer(View::Contributions, tr("Contributions"));
    offer(View::Segments, tr("Segments"));
    offer(View::TradeOff, tr("Trade-off"), subject.readingPlan() != nullptr);
    offer(View::Layers, tr("Layers"), subject.hasTrees);
    offer(View::Trees, tr("Trees"), subject.hasTrees);
    offer(View::Trust, tr("Trust"));
    delete viewChoice_;
    viewChoice_ = new SegmentedControl(names, tr("View"));
    bar_->insertWidget(0, viewChoice_);
    connect(viewChoice_, &SegmentedControl::chosen, this, [this](int index) { showView(views_[index]); });
}

void ExplainPage::checkTrust() {
    strip_->showRemark(tr("Checking whether this can be trusted…"));
    trust_->showBusy(tr("Checking the explanations"));
    checking_->start(
        [explained = data_](Job& job) {
            return std::make_shared<const TrustReport>(tabscope::checkTrust(*explained, job));
        },
        [this](const std::shared_ptr<const TrustReport>& report) {
            strip_->showReport(*report);
            trust_->showReport(*data_, *report);
            explorer_->setTrust(report);
        });
}

QWidget* ExplainPage::panelOf(View view) const {
    switch (view) {
    case View::Drivers:
        return drivers_;
    case View::Words:
        return words_;
    case View::Rows:
        return rows_;
    case View::Segments:
        return segments_;
    case View::TradeOff:
        return tradeOff_;
    case View::Layers:
    case View::Trees:
        return forest_;
    case View::Trust:
        return trust_;
    case View::Masks:
    case View::Contributions:
        break;
    }
    return explorer_;
}

void ExplainPage::showFirstView(const Wish& wish) {
    showRemarks(wish);
    if (wish.tableRow) {
        rows_->showRows(explorer_->exploration(), explorer_->scale(), wish.tableRow);
        showView(View::Rows);
    } else if (wish.filter != RowFilter()) {
        showView(View::Masks);
    } else {
        // Free text has words in place of drivers.
        const auto isText = [](const FittedColumn& column) { return column.type == ColumnType::Text; };
        showView(std::ranges::all_of(data_->model.preprocessor().columns(), isText) ? View::Words : View::Drivers);
    }
}

void ExplainPage::showView(View view) {
    const bool explores = view == View::Masks || view == View::Contributions;
    const bool inForest = view == View::Layers || view == View::Trees;
    viewChoice_->setCurrent(static_cast<int>(std::ranges::find(views_, view) - views_.begin()));
    rowControls_->setVisible(explores || view == View::Rows);
    rowControls_->setSortable(explores);
    forestControls_->setVisible(inForest);
    panels_->setCurrentWidget(panelOf(view));
    if (view == View::Drivers) {
        drivers_->showDrivers(data_);
    } else if (view == View::Words) {
        words_->showWords(data_);
    } else if (view == View::Rows) {
        rows_->showRows(explorer_->exploration(), explorer_->scale(), {});
    } else if (explores) {
        explorer_->showContributions(view == View::Contributions);
    } else if (inForest) {
        view == View::Trees ? forest_->showTrees(data_) : forest_->showLayers(data_);
    }
}

} // namespace tabscope::ui
