#pragma once

#include "engine/project/recipe.h"
#include "ui/controls/card.h"

class QAction;
class QStandardItemModel;
class QTableView;

namespace tabscope::ui {

class Document;

/// Every run with its scores. The row under the cursor is the document's current run.
class RunList : public Card {
    Q_OBJECT
public:
    RunList(Document& document, RecipeToCommand toCommand);

signals:
    void noted(const QString& text);

private:
    void addActions();
    void showRuns();
    void showCurrent();
    void rename(int row);
    void copyCommand();
    void remove();

    Document& document_;
    RecipeToCommand toCommand_;
    QStandardItemModel* rows_;
    QTableView* view_;
    QAction* reuse_ = nullptr;
    QAction* copy_ = nullptr;
    bool filling_ = false;
};

} // namespace tabscope::ui
