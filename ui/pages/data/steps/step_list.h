#pragma once

#include "engine/workflows/prepare/prepare.h"
#include "ui/controls/card.h"

class QScrollArea;

namespace tabscope::ui {

/// A line for each step, with what it did and buttons to change or remove it. It is hidden while there is none.
class StepList : public Card {
    Q_OBJECT

public:
    StepList();

    void setSteps(const SharedPreparedTable& prepared);

signals:
    void changeWanted(int place);
    void removalWanted(int place);

private:
    QWidget* makeLine(int place);

    SharedPreparedTable prepared_;
    QScrollArea* area_;
};

} // namespace tabscope::ui
