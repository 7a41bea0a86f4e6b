#pragma once

#include <QCoreApplication>

#include <functional>

class QMenu;
class QMenuBar;

namespace tabscope::ui {

class Document;
class FileCommands;
class TrainPage;
class TrainingQueue;
enum class Appearance;
enum class Language;

/// Fills the menu bar, and keeps each item enabled only while it makes sense.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(tabscope::ui::Menus)
public:
    static void addFile(QMenuBar& bar, FileCommands& files, Document& document);
    static void addEdit(QMenuBar& bar, const std::function<void()>& paste);
    static void addAppearance(QMenu& view);
    /// `change` is called with a new choice, and returns whether it was applied.
    static void addLanguage(QMenu& view, const std::function<bool(Language)>& change);
    static void addTrain(QMenuBar& bar, TrainPage& page, Document& document, TrainingQueue& queue);
    static void addHelp(QMenuBar& bar);
};

// What the user last chose in those menus.
Appearance savedAppearance();
Language savedLanguage();

} // namespace tabscope::ui
