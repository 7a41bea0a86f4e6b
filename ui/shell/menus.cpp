#include "ui/shell/menus.h"

#include "engine/core/version.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/document.h"
#include "ui/document/project_store.h"
#include "ui/document/recent_files.h"
#include "ui/document/training_queue.h"
#include "ui/pages/train_page.h"
#include "ui/shell/file_commands.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/train/progress_card.h"
#include "ui/widgets/train/setup_panel.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

namespace tabscope {

namespace {

constexpr auto appearanceSetting = "window/appearance";
const QStringList appearanceKeys{"system", "light", "dark"};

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
    enableWhile(menu->addAction(tr("Save &Model…"), Qt::CTRL | Qt::Key_M, &files, &FileCommands::saveModel), document,
                &Document::currentRunChanged, hasRun);
    enableWhile(menu->addAction(tr("&Export Report…"), &files, &FileCommands::exportReport), document,
                &Document::currentRunChanged, hasRun);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, bar.window(), &QWidget::close);
}

void Menus::addEdit(QMenuBar& bar, FileCommands& files) {
    bar.addMenu(tr("&Edit"))->addAction(tr("&Paste Table"), QKeySequence::Paste, &files, &FileCommands::pasteTable);
}

void Menus::addAppearance(QMenu& view) {
    view.addSeparator();
    QMenu* menu = view.addMenu(tr("&Appearance"));
    auto* group = new QActionGroup(menu);
    const QStringList names{tr("&System"), tr("&Light"), tr("&Dark")};
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = group->addAction(menu->addAction(names[index], [index] {
            QSettings().setValue(appearanceSetting, appearanceKeys[index]);
            Theme::instance().apply(static_cast<Appearance>(index));
        }));
        action->setCheckable(true);
        action->setChecked(static_cast<Appearance>(index) == Theme::instance().appearance());
    }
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
         {menu->addAction(tr("&Pause or Resume"), Qt::CTRL | Qt::Key_Space, progress, &ProgressCard::togglePause),
          menu->addAction(tr("&Stop and Keep the Best"), Qt::CTRL | Qt::Key_Period, progress, &ProgressCard::stop),
          menu->addAction(tr("&Cancel"), &queue, &TrainingQueue::cancel)}) {
        enableWhile(action, queue, &TrainingQueue::changed, [&queue] { return queue.isBusy(); });
    }
}

void Menus::addHelp(QMenuBar& bar) {
    QMenu* menu = bar.addMenu(tr("&Help"));
    menu->addAction(tr("&Glossary"), QKeySequence::HelpContents, &bar, [&bar] {
        const QStringList entries{
            tr("Target: the column that the model learns to predict."),
            tr("Training rows are learned from. Validation rows say when to stop. Test rows are held back and steer "
               "nothing, so their scores show how the model will do on new rows."),
            tr("Member: one of several models that train side by side, each with its own validation rows. Their "
               "predictions are averaged."),
            tr("Epoch: one pass over the training rows."),
            tr("Loss: how wrong the model is. When validation loss rises while training loss falls, the model is "
               "learning its rows by heart; the weights from before that are the ones kept."),
            tr("Baseline: a simple model that a trained one has to beat."),
            tr("Mask: how much of its attention one of TabNet's steps gave to each column, for one row.")};
        inform(bar.window(), tr("Glossary"), entries.join("\n\n"));
    });
    menu->addAction(tr("&About TabScope"), &bar, [&bar] {
        inform(bar.window(), tr("TabScope %1").arg(toQString(version())),
               tr("TabNet and NODE for tables, on the desktop.\n\nThe sources are under the MIT licence. This program "
                  "uses Qt %1 and Qt Charts, and so is under the GPL, version 3.")
                   .arg(qVersion()));
    });
}

Appearance savedAppearance() {
    const auto index = appearanceKeys.indexOf(QSettings().value(appearanceSetting).toString());
    return index < 0 ? Appearance::System : static_cast<Appearance>(index);
}

} // namespace tabscope
