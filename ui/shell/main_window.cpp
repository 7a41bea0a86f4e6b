#include "ui/shell/main_window.h"

#include "ui/common/keyboard_focus.h"
#include "ui/common/language.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/document/document.h"
#include "ui/document/project_store.h"
#include "ui/document/training_queue.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/evaluate/evaluate_page.h"
#include "ui/pages/explain/explain_page.h"
#include "ui/pages/predict/predict_page.h"
#include "ui/pages/start/start_page.h"
#include "ui/pages/train/train_page.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/shell/file_commands.h"
#include "ui/shell/menus.h"
#include "ui/shell/sidebar.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace tabscope::ui {

namespace {

constexpr auto geometrySetting = "window/geometry";
constexpr auto modelSetting = "train/model";
constexpr auto presetSetting = "train/preset";

/// Asks for no more room than the page in view needs at the least, so that it scrolls only on a very small screen.
class PageStack : public QStackedWidget {
public:
    QSize minimumSizeHint() const override { return count() > 0 ? currentWidget()->minimumSizeHint() : QSize(); }
    int heightForWidth(int /*width*/) const override { return minimumSizeHint().height(); }
};

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

} // namespace

MainWindow::MainWindow(RecipeToCommand toCommand)
    : toCommand_(toCommand),
      document_(new Document(this)),
      store_(new ProjectStore(*document_)),
      queue_(new TrainingQueue(*document_, *store_)),
      files_(new FileCommands(*document_, *store_, *queue_, *this)) {
    setWindowIcon(QIcon(":/icons/tabscope.svg"));
    setAcceptDrops(true);
    showFocusRings();
    build();

    files_->offerTablesTo([this](const TableSource& source) { return scoreOnPredictPage(source); });
    connect(files_, &FileCommands::pageRequested, this, &MainWindow::showPage);
    connect(files_, &FileCommands::notice, this, &MainWindow::showNotice);

    connect(queue_, &TrainingQueue::placed, this, &MainWindow::hideNotice);
    connect(store_, &ProjectStore::pathChanged, this, &MainWindow::showTitle);
    connect(document_, &Document::tableChanged, this, &MainWindow::showTitle);
    connect(document_, &Document::tableChanged, this, &MainWindow::hideNotice);
    restorePreferences();
    showTitle();
    showPage(PageId::Start);
    files_->offerUnsavedWork();
}

MainWindow::~MainWindow() {
    // The pages go first, as they refer to the document.
    delete takeCentralWidget();
}

void MainWindow::open(const QString& path) {
    files_->open(path);
}

void MainWindow::showPage(PageId id) {
    current_ = id;
    if (id == PageId::Start) {
        pages_.at(id)->invalidate();
    }
    // The focus goes to the page as a whole, so that Tab leads to its first control. A sidebar button keeps it.
    const bool movesFocus = !sidebar_->isAncestorOf(qobject_cast<QAbstractButton*>(focusWidget()));
    if (movesFocus) {
        stack_->setFocus();
    }
    stack_->setCurrentWidget(pages_.at(id));
    stack_->updateGeometry();
    if (movesFocus) {
        pages_.at(id)->setFocus();
    }
    sidebar_->setCurrent(id);
}

bool MainWindow::focusNextPrevChild(bool next) {
    moveFocus(*this, next);
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayInterruptExport(tr("Quit anyway")) && files_->mayInterruptTraining(tr("Quit anyway")));
    if (event->isAccepted()) {
        savePreferences();
        store_->close();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // After the drop has ended, since opening may ask a question and the file manager waits until then.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { open(path); });
}

void MainWindow::build() {
    notice_ = nullptr;
    delete takeCentralWidget();
    sidebar_ = new Sidebar(*document_, *queue_);
    stack_ = new PageStack;
    setCentralWidget(new QWidget);
    QHBoxLayout* row = makeRow(centralWidget(), 0);
    row->addWidget(sidebar_);
    QScrollArea* pageArea = makeScrollArea(stack_);
    pageArea->setObjectName("pageArea");
    pageArea->setMinimumWidth(480);
    row->addWidget(pageArea, 1);
    connect(sidebar_, &Sidebar::pageChosen, this, &MainWindow::showPage);

    setMenuBar(new QMenuBar);
    Menus::addFile(*menuBar(), *files_, *document_);
    Menus::addEdit(*menuBar(), [this] { paste(); });
    viewMenu_ = menuBar()->addMenu(tr("&View"));
    addPages();
    Menus::addAppearance(*viewMenu_);
    Menus::addLanguage(*viewMenu_, [this](Language language) { return changeLanguage(language); });
    Menus::addHelp(*menuBar());
}

void MainWindow::addPages() {
    auto* start = new StartPage;
    auto* train = new TrainPage(*document_, *queue_, toCommand_);
    addPage(PageId::Start, start, tr("Start"), "home");
    sidebar_->addGap();
    addPage(PageId::Data, new DataPage(*document_), tr("Data"), "table");
    addPage(PageId::Train, train, tr("Train"), "train");
    addPage(PageId::Evaluate, new EvaluatePage(*document_), tr("Evaluate"), "evaluate");
    addPage(PageId::Explain, new ExplainPage(*document_), tr("Explain"), "explain");
    addPage(PageId::Predict, new PredictPage(*document_), tr("Predict"), "predict");
    sidebar_->addGap();
    addPage(PageId::Compare, new ComparePage(*document_, *queue_), tr("Compare"), "runs");
    addPage(PageId::Tune, new TunePage(*document_, *queue_), tr("Tune"), "tune");
    Menus::addTrain(*menuBar(), *train, *document_, *queue_);

    connect(start, &StartPage::browseRequested, files_, &FileCommands::browse);
    connect(start, &StartPage::databaseRequested, files_, &FileCommands::connectToDatabase);
    connect(start, &StartPage::fileChosen, files_, &FileCommands::open);
    connect(start, &StartPage::sampleChosen, files_, &FileCommands::openSample);
}

void MainWindow::addPage(PageId id, Page* page, const QString& name, const QString& iconName) {
    const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + stack_->count()));
    pages_[id] = page;
    stack_->addWidget(page);
    sidebar_->addPage(id, name, iconName);
    viewMenu_->addAction(name, keys, this, [this, id] { showPage(id); });
    connect(page, &Page::pageRequested, this, &MainWindow::showPage);
}

bool MainWindow::changeLanguage(Language language) {
    if (!mayInterruptExport(tr("Change anyway"))) {
        return false;
    }
    applyLanguage(language);
    build();
    showPage(current_);
    return true;
}

bool MainWindow::mayInterruptExport(const QString& action) {
    return !static_cast<PredictPage*>(pages_.at(PageId::Predict))->isExporting() ||
           confirm(this, tr("Predictions are still being exported."), tr("The file will not be written."), action);
}

void MainWindow::paste() {
    if (const std::optional<TableSource> table = files_->pastedTable()) {
        files_->openTable(*table);
    }
}

bool MainWindow::scoreOnPredictPage(const TableSource& source) {
    auto* predict = qobject_cast<PredictPage*>(stack_->currentWidget());
    if (predict == nullptr || !document_->currentRun()) {
        return false;
    }
    predict->openTable(source);
    return true;
}

void MainWindow::showTitle() {
    setWindowTitle(store_->isNamed() ? QFileInfo(store_->path()).completeBaseName()
                                     : toQString(document_->source().name()));
}

void MainWindow::showNotice(Tone tone, const QString& text, const Offer& offer) {
    hideNotice();
    notice_ = &static_cast<Page*>(stack_->currentWidget())->banner();
    notice_->showMessage(tone, text, offer);
}

void MainWindow::hideNotice() {
    if (notice_) {
        std::exchange(notice_, nullptr)->hide();
    }
}

void MainWindow::restorePreferences() {
    const QSettings saved;
    if (!restoreGeometry(saved.value(geometrySetting).toByteArray())) {
        constexpr QSize roomy(1360, 840);
        constexpr QSize frame(16, 48); // The window manager's, whose size is not known yet.
        resize(roomy.boundedTo(screen()->availableSize() - frame));
    }
    TrainSettings settings = document_->settings();
    if (const std::string model = saved.value(modelSetting).toString().toStdString();
        std::ranges::count(modelKinds(), model, &ModelKind::key) > 0) {
        settings.model = model;
    }
    if (const Preset* preset =
            modelKind(settings.model).findPreset(saved.value(presetSetting).toString().toStdString())) {
        settings.preset = preset->key;
    }
    document_->setSettings(settings);
}

void MainWindow::savePreferences() const {
    QSettings saved;
    saved.setValue(geometrySetting, saveGeometry());
    saved.setValue(modelSetting, toQString(document_->settings().model));
    saved.setValue(presetSetting, toQString(document_->settings().preset));
}

} // namespace tabscope::ui
