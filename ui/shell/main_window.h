#pragma once

#include "engine/project/recipe.h"
#include "ui/controls/page.h"

#include <QMainWindow>

#include <map>

namespace tabscope::ui {

class Document;
class FileCommands;
class ProjectStore;
class Sidebar;
class TrainingQueue;
enum class Language;

/// Holds the document, and the pages that show it.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Without `toCommand`, runs cannot be copied as commands.
    explicit MainWindow(RecipeToCommand toCommand = nullptr);
    ~MainWindow() override;

    Document& document() const { return *document_; }
    /// A table, a model or a project.
    void open(const QString& path);
    void showPage(tabscope::ui::PageId id);

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes the menus and the pages, in the present language. The document and its jobs outlive them.
    void build();
    void addPages();
    void addPage(PageId id, Page* page, const QString& name, const QString& iconName);
    bool changeLanguage(Language language);
    /// Whether no export is going on, or the user agreed to end it.
    bool mayInterruptExport(const QString& action);
    void paste();
    /// A table that is opened, dropped or pasted there is scored, and never replaces the training table.
    bool scoreOnPredictPage(const TableSource& source);
    void showTitle();
    void showNotice(Tone tone, const QString& text, const Offer& offer);
    void hideNotice();
    void restorePreferences();
    void savePreferences() const;

    RecipeToCommand toCommand_;
    Document* document_;
    ProjectStore* store_;
    TrainingQueue* queue_;
    FileCommands* files_;
    Sidebar* sidebar_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    PageId current_ = PageId::Start;
    Banner* notice_ = nullptr; ///< The banner that shows the last word on a file.
    std::map<PageId, Page*> pages_;
};

} // namespace tabscope::ui
