#include "ui/shell/menus.h"

#include "engine/core/version.h"
#include "ui/common/language.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/progress_card.h"
#include "ui/document/document.h"
#include "ui/document/project_store.h"
#include "ui/document/recent_files.h"
#include "ui/document/training_queue.h"
#include "ui/pages/train/setup_panel.h"
#include "ui/pages/train/train_page.h"
#include "ui/shell/file_commands.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

namespace tabscope::ui {

namespace {

constexpr auto appearanceSetting = "window/appearance";
constexpr auto languageSetting = "window/language";
const QStringList appearanceKeys{"system", "light", "dark"};
const QStringList languageKeys{"system", "en", "ja"};

int savedChoice(const char* setting, const QStringList& keys) {
    return std::max(0, static_cast<int>(keys.indexOf(QSettings().value(setting).toString())));
}

/// Items of which one is ticked. The choice is saved if `apply` takes it up.
void addChoices(QMenu& menu, const QStringList& names, const char* setting, const QStringList& keys,
                const std::function<bool(int)>& apply) {
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = menu.addAction(names[index], [index, setting, keys, apply, group] {
            const int before = savedChoice(setting, keys);
            QSettings().setValue(setting, keys[index]);
            if (!apply(index)) {
                QSettings().setValue(setting, keys[before]);
                group->actions()[before]->setChecked(true);
            }
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(index == savedChoice(setting, keys));
    }
}

template <class Sender, class Condition>
void enableWhile(QAction* action, Sender& sender, void (Sender::*changed)(), Condition holds) {
    action->setEnabled(holds());
    QObject::connect(&sender, changed, action, [action, holds] { action->setEnabled(holds()); });
}

void addRecent(QMenu& file, FileCommands& files) {
    QMenu* recent = file.addMenu(Menus::tr("Open &Recent"));
    QObject::connect(&file, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        QStringList paths = recentFiles() + unsavedWork();
        paths.removeDuplicates();
        for (const QString& path : paths) {
            const FileLabel label = labelOf(path);
            recent->addAction(withoutMnemonics(label.name + "  –  " + label.place), &files,
                              [&files, path] { files.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(Menus::tr("&Clear the List"), &forgetRecentFiles);
    });
}

} // namespace

void Menus::addFile(QMenuBar& bar, FileCommands& files, Document& document) {
    QMenu* menu = bar.addMenu(tr("&File"));
    menu->addAction(tr("&New Project"), QKeySequence::New, &files, &FileCommands::newProject);
    menu->addAction(tr("&Open…"), QKeySequence::Open, &files, &FileCommands::browse);
    menu->addAction(tr("&Connect to PostgreSQL…"), &files, &FileCommands::connectToDatabase);
    addRecent(*menu, files);
    const auto hasWork = [&document] { return document.hasTable() || document.currentRun(); };
    for (QAction* action :
         {menu->addAction(tr("&Save Project"), QKeySequence::Save, &files, &FileCommands::saveProject),
          menu->addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files,
                          &FileCommands::saveProjectAs)}) {
        enableWhile(action, document, &Document::tableChanged, hasWork);
        enableWhile(action, document, &Document::currentRunChanged, hasWork);
    }
    menu->addSeparator();
    menu->addAction(tr("Open Mo&del…"), &files, &FileCommands::browseForModel);
    const auto hasRun = [&document] { return document.currentRun() != nullptr; };
    for (QAction* action : {menu->addAction(tr("Save &Model…"), Qt::CTRL | Qt::Key_M, &files, &FileCommands::saveModel),
                            menu->addAction(tr("Export as ONN&X…"), &files, &FileCommands::exportOnnx),
                            menu->addAction(tr("&Export Report…"), &files, &FileCommands::exportReport)}) {
        enableWhile(action, document, &Document::currentRunChanged, hasRun);
    }
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, bar.window(), &QWidget::close);
}

void Menus::addEdit(QMenuBar& bar, const std::function<void()>& paste) {
    bar.addMenu(tr("&Edit"))->addAction(tr("&Paste Table"), QKeySequence::Paste, &bar, paste);
}

void Menus::addAppearance(QMenu& view) {
    view.addSeparator();
    addChoices(*view.addMenu(tr("&Appearance")), {tr("&System"), tr("&Light"), tr("&Dark")}, appearanceSetting,
               appearanceKeys, [](int index) {
                   Theme::instance().apply(static_cast<Appearance>(index));
                   return true;
               });
}

void Menus::addLanguage(QMenu& view, const std::function<bool(Language)>& change) {
    // Each language goes by its own name, for a user who cannot read the present one.
    addChoices(*view.addMenu(tr("&Language")), {tr("&System"), "&English", "日本語（機械翻訳）(&J)"}, languageSetting,
               languageKeys, [change](int index) { return change(static_cast<Language>(index)); });
}

void Menus::addTrain(QMenuBar& bar, TrainPage& page, Document& document, TrainingQueue& queue) {
    QMenu* menu = bar.addMenu(tr("&Train"));
    const auto addStart = [&](const QString& text, const QKeySequence& keys, void (SetupPanel::*start)()) {
        QAction* action = menu->addAction(text, keys, &page, [&page, start] {
            emit page.pageRequested(PageId::Train);
            (page.setup().*start)();
        });
        enableWhile(action, document, &Document::settingsChanged,
                    [&document] { return document.target().has_value(); });
    };
    addStart(tr("&Train"), Qt::CTRL | Qt::Key_R, &SetupPanel::train);
    addStart(tr("Compare &Both Models"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, &SetupPanel::compareModels);
    menu->addSeparator();
    ProgressCard* progress = &page.progress();
    for (QAction* action :
         {menu->addAction(tr("&Pause or Resume"), Qt::CTRL | Qt::Key_P, progress, &ProgressCard::togglePause),
          menu->addAction(tr("&Stop and Keep the Best"), Qt::CTRL | Qt::Key_Period, progress, &ProgressCard::stop),
          menu->addAction(tr("&Cancel"), &queue, &TrainingQueue::cancel)}) {
        enableWhile(action, queue, &TrainingQueue::changed, [&queue] { return queue.isBusy(); });
    }
}

void Menus::addHelp(QMenuBar& bar) {
    QMenu* menu = bar.addMenu(tr("&Help"));
    menu->addAction(tr("&Glossary"), QKeySequence::HelpContents, &bar,
                    [&bar] { showDefinitions(bar.window(), tr("Glossary"), glossary()); });
    menu->addAction(tr("&Keys"), &bar, [&bar] {
        showDefinitions(
            bar.window(), tr("Keys"),
            {{tr("Everywhere"), tr("Tab and Shift+Tab go from control to control, and Space presses one. Shift+F1 "
                                   "explains it. The menus show their own shortcuts.")},
             {tr("Heatmaps"),
              tr("Up and Down select a row, and with Shift several. Left and Right read its cells, and Enter opens "
                 "that column. + and - zoom, 0 shows everything, and Esc clears the selection.")},
             {tr("Bar charts"), tr("Up and Down read the bars. Enter opens a column's details from its importance.")},
             {tr("Plots"), tr("Left and Right read the points of a line, and Up and Down go to another line.")},
             {tr("Tables"), tr("The arrow keys move. F2 edits a row's value or renames a run, and Enter opens a cell "
                               "of the confusion matrix.")}});
    });
    menu->addAction(tr("&What Is This Control?"), Qt::SHIFT | Qt::Key_F1, &bar, [&bar] {
        if (QWidget* control = bar.window()->focusWidget()) {
            showHelp(*control);
        }
    });
    menu->addSeparator();
    menu->addAction(tr("&About TabScope"), &bar, [&bar] {
        inform(bar.window(), tr("TabScope %1").arg(toQString(version())),
               tr("TabNet and NODE for tables, on the desktop.\n\nThe sources are under the MIT licence. This program "
                  "uses Qt %1 and Qt Charts, and so is under the GPL, version 3.")
                   .arg(qVersion()));
    });
}

Appearance savedAppearance() {
    return static_cast<Appearance>(savedChoice(appearanceSetting, appearanceKeys));
}

Language savedLanguage() {
    return static_cast<Language>(savedChoice(languageSetting, languageKeys));
}

} // namespace tabscope::ui
