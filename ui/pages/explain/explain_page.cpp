#include "ui/pages/explain/explain_page.h"

#include "engine/plots/reading_plots.h"
#include "engine/workflows/explain/explore.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/segmented_control.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"
#include "ui/pages/explain/forest/forest_panel.h"
#include "ui/pages/explain/job_progress.h"
#include "ui/pages/explain/masks/mask_explorer.h"
#include "ui/pages/explain/masks/row_controls.h"
#include "ui/pages/explain/segments/segment_cards.h"
#include "ui/pages/explain/trust/trust_panel.h"
#include "ui/pages/explain/trust/trust_strip.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>

namespace tabscope::ui {
namespace {

bool sameModel(const RunPtr& a, const RunPtr& b) {
    return a && b && &a->model.parts() == &b->model.parts() && a->model.threshold() == b->model.threshold();
}

} // namespace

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
      explorer_(new MaskExplorer(*rowControls_)),
      segments_(new SegmentCards),
      tradeOff_(new PlotFigure),
      forest_(new ForestPanel(*forestControls_)),
      trust_(new TrustPanel) {
    addHeaderWidget(strip_);
    state().setContent(makeContent());

    connect(&document, &Document::currentRunChanged, this, &Page::invalidate);
    connect(&document, &Document::tableChanged, this, [this] {
        if (source_ == Source::OpenTable || !data_) {
            loading_->cancel();
            run_ = nullptr;
        }
        invalidate();
    });
    connect(sources_, &QComboBox::currentIndexChanged, this, [this] {
        const auto source = static_cast<Source>(sources_->currentData().toInt());
        source == Source::ChooseFile ? chooseFile() : load(source);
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
    connect(explorer_, &MaskExplorer::failed, this,
            [this](const QString& problem) { banner().showMessage(Tone::Bad, problem); });
}

QWidget* ExplainPage::makeContent() {
    sources_->setMinimumContentsLength(10);
    bar_ = makeRow(nullptr, spacing::small);
    bar_->addWidget(new JobProgress(explorer_->job()), 1);
    bar_->addWidget(sources_);
    bar_->addWidget(rowControls_);
    bar_->addWidget(forestControls_);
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

void ExplainPage::showRows(int actualClass, int predictedClass) {
    wantedClasses_ = {actualClass, predictedClass};
    invalidate();
    emit pageRequested(PageId::Explain);
}

void ExplainPage::openTable(const QString& path) {
    if (run_) {
        file_ = path;
        load(Source::File);
    }
}

void ExplainPage::refresh() {
    const RunPtr previous = std::exchange(run_, document_.currentRun());
    setSubtitle(run_ ? run_->name : QString());
    if (sameModel(previous, run_) && !wantedClasses_) {
        offerSources(source_);
        return;
    }
    data_ = nullptr;
    for (JobRunner* job : {loading_, checking_, &explorer_->job()}) {
        job->cancel();
    }
    strip_->showRemark({});
    banner().hide();
    if (!run_) {
        state().showEmpty("explain", tr("Nothing to explain yet"),
                          tr("Train a model, and this page shows which columns it uses for each row."),
                          goTo(tr("Go to Train"), PageId::Train));
        return;
    }
    offerSources(Source::Test);
    if (const auto first = static_cast<Source>(sources_->itemData(0).toInt()); first != Source::ChooseFile) {
        load(first);
    } else {
        abandonLoading({});
    }
}

void ExplainPage::offerSources(Source chosen) {
    const QSignalBlocker quiet(sources_);
    sources_->clear();
    const auto offer = [&](Source source, const QString& text, bool available) {
        if (available) {
            sources_->addItem(text, static_cast<int>(source));
        }
    };
    const bool hasTable = run_->table.columnCount() > 0;
    offer(Source::Test, tr("Test rows"), run_->testTable || (hasTable && !run_->split.test.empty()));
    offer(Source::Training, tr("Training rows"), hasTable && !run_->split.training.empty());
    offer(Source::OpenTable, tr("Whole table"), document_.hasTable());
    offer(Source::File, QFileInfo(file_).fileName(), chosen == Source::File);
    offer(Source::ChooseFile, tr("Another file…"), true);
    sources_->setCurrentIndex(std::max(0, sources_->findData(static_cast<int>(chosen))));
}

void ExplainPage::chooseFile() {
    offerSources(source_);
    if (const QString path = askFileToOpen(this, tr("Explain a Table"), tableFileFilter()); !path.isEmpty()) {
        openTable(path);
    }
}

void ExplainPage::load(Source source) {
    ExplainSettings settings{.heldOut = source == Source::Test, .forBrowsing = true};
    Table table = source == Source::OpenTable ? document_.table() : run_->table;
    if (source == Source::Test && run_->testTable) {
        table = *run_->testTable;
    } else if (source == Source::Test || source == Source::Training) {
        settings.rows = source == Source::Test ? run_->split.test : run_->split.training;
    }
    ExploreRequest request;
    if (const auto classes = std::exchange(wantedClasses_, std::nullopt)) {
        request.filter = {.actualClass = classes->first, .predictedClass = classes->second};
    }
    banner().hide();
    state().showBusy(tr("Explaining the rows"), [this] {
        loading_->cancel();
        abandonLoading({});
    });
    loading_->start(
        [model = run_->model, table, settings, request,
         file = source == Source::File ? file_ : QString()](Job& job) mutable {
            std::vector<Message> warnings;
            if (!file.isEmpty()) {
                const LoadedTable loaded = readTable(TableSource::file(toPath(file)), {}, job);
                table = loaded.table;
                warnings = loaded.notices();
            }
            const auto explained = std::make_shared<ExplainData>(prepareExplanation(model, table, settings, job));
            explained->warnings.insert(explained->warnings.begin(), warnings.begin(), warnings.end());
            std::ranges::transform(explained->checks, std::back_inserter(explained->warnings), &Check::sentences);
            request.data = explained;
            return std::make_shared<const Exploration>(explore(request, nullptr, job));
        },
        [this, source](const std::shared_ptr<const Exploration>& exploration) { adopt(source, exploration); });
}

void ExplainPage::abandonLoading(const QString& problem) {
    const Offer choose{tr("Choose a file…"), [this] { chooseFile(); }};
    const auto first = static_cast<Source>(sources_->itemData(0).toInt());
    if (data_) {
        offerSources(source_);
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
                          {tr("Try again"), [this, first] { load(first); }});
    }
}

void ExplainPage::adopt(Source source, const std::shared_ptr<const Exploration>& exploration) {
    data_ = exploration->request.data;
    source_ = source;
    offerSources(source);
    explorer_->start(exploration);
    segments_->showSegments(*data_, *exploration->summary);
    if (const ReadingPlan* plan = data_->subject.readingPlan()) {
        tradeOff_->setPlot(plots::readingTradeOff(*plan));
    }
    offerViews();
    showView(View::Masks);
    state().showContent();

    QStringList remarks;
    if (data_->rowsLeftOut > 0) {
        remarks << tr("The masks of all rows would not fit in memory, so this is a random sample of %1 of the %2.")
                       .arg(formatCount(data_->rows()), formatCount(data_->rows() + data_->rowsLeftOut));
    }
    // Of the model's own table, the user has seen these before.
    if (source == Source::File && !data_->warnings.empty()) {
        remarks << translated(data_->warnings.front());
        if (const auto more = std::ssize(data_->warnings) - 1; more > 0) {
            remarks << tr("The Predict page lists the other warnings about this file (%1).").arg(more);
        }
    }
    if (!remarks.isEmpty()) {
        banner().showMessage(Tone::Warning, remarks.join(' '));
    }
    checkTrust();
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

void ExplainPage::showView(View view) {
    const bool explores = view == View::Masks || view == View::Contributions;
    const bool inForest = view == View::Layers || view == View::Trees;
    viewChoice_->setCurrent(static_cast<int>(std::ranges::find(views_, view) - views_.begin()));
    rowControls_->setVisible(explores);
    forestControls_->setVisible(inForest);
    panels_->setCurrentWidget(panelOf(view));
    if (explores) {
        explorer_->showContributions(view == View::Contributions);
    } else if (inForest) {
        view == View::Trees ? forest_->showTrees(data_) : forest_->showLayers(data_);
    }
}

} // namespace tabscope::ui
