#pragma once

#include "ui/pages/page.h"

#include <QMainWindow>

#include <map>

namespace tabscope {

class Document;
class FileCommands;
class ProjectStore;
class Sidebar;
class TrainingQueue;

/// Holds the document, and the pages that show it.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    Document& document() const { return *document_; }
    /// A table, a model or a project.
    void open(const QString& path);
    void showPage(tabscope::PageId id);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void addPage(PageId id, Page* page, const QString& name, const QString& iconName);
    void showTitle();
    void showNotice(Tone tone, const QString& text, const Offer& offer);
    void hideNotice();
    void restorePreferences();
    void savePreferences() const;

    Document* document_;
    ProjectStore* store_;
    TrainingQueue* queue_;
    FileCommands* files_;
    Sidebar* sidebar_;
    QStackedWidget* stack_;
    QMenu* viewMenu_;
    Banner* notice_ = nullptr; ///< The banner that shows the last word on a file.
    std::map<PageId, Page*> pages_;
};

} // namespace tabscope
