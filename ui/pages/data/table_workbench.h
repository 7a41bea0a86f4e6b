#pragma once

#include "engine/preparation/steps.h"

#include <QWidget>

class QLineEdit;

namespace tabscope::ui {

class Document;
class SegmentedControl;
class StepButtons;
class StepEditor;
class StepList;
class TableOverview;

/// The open table: its preparation steps, and below them either its columns and rows or the look before training.
class TableWorkbench : public QWidget {
    Q_OBJECT

public:
    explicit TableWorkbench(Document& document);

    /// Brings it up to date with the document.
    void showTable();

signals:
    void typeChosen(int column, tabscope::ColumnType type);
    void failed(const QString& message);

private:
    QLayout* makeToolBar();
    void addStep(PreparationStep step);
    void removeStep(int place);
    void showWhetherBusy();

    Document& document_;
    StepEditor* editor_;
    SegmentedControl* views_;
    QLineEdit* search_;
    QWidget* busy_;
    StepButtons* buttons_;
    StepList* steps_;
    TableOverview* overview_;
};

} // namespace tabscope::ui
