#pragma once

#include <QCoreApplication>

class QMenu;
class QMenuBar;

namespace tabscope {

class Document;
class FileCommands;
class TrainPage;
class TrainingQueue;
enum class Appearance;

/// Fills the menu bar, and keeps each item enabled only while it makes sense.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(tabscope::Menus)
public:
    static void addFile(QMenuBar& bar, FileCommands& files, Document& document);
    static void addEdit(QMenuBar& bar, FileCommands& files);
    static void addAppearance(QMenu& view);
    static void addTrain(QMenuBar& bar, TrainPage& page, Document& document, TrainingQueue& queue);
    static void addHelp(QMenuBar& bar);
};

/// What the user last chose in the Appearance menu.
Appearance savedAppearance();

} // namespace tabscope
