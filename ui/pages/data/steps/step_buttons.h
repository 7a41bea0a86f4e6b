#pragma once

#include "engine/preparation/steps.h"

#include <QWidget>

class QToolButton;

namespace tabscope::ui {

class Document;

/// The menu that adds a preparation step, with Undo and Redo once there is something to undo.
class StepButtons : public QWidget {
    Q_OBJECT

public:
    explicit StepButtons(Document& document);

signals:
    /// The step has only its kind.
    void stepWanted(const tabscope::PreparationStep& step);

private:
    void follow();

    Document& document_;
    QToolButton* undo_;
    QToolButton* redo_;
};

} // namespace tabscope::ui
